"""Optuna studies, on real Optuna and MLflow stores."""

import shutil
from dataclasses import asdict

import pytest

from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.records import Sentence, write_records
from tonguetip.settings.domains import Options
from tonguetip.storage.files import write_json
from tonguetip.tracking.runs import Tracker
from tonguetip.tuning.search import FamilySearch
from tonguetip.tuning.study import Study
from tonguetip.workspace import Workspace, scaffold


@pytest.fixture
def root(tmp_path, sentences):
    root = tmp_path / "first"
    scaffold.prepare(root, "und", "quick")
    write_json(root / "data/clean/orthography.json", asdict(Orthography()))
    for part, lines in {"train": sentences(200), "valid": sentences(40, 1), "extras": []}.items():
        records = [Sentence(line, "", "", "", "") for line in lines]
        write_records(root / f"data/split/{part}.jsonl", records)
    return root


def run(root, trials, family="ngram"):
    search = FamilySearch(Workspace(root), family)
    for number in search.study.resume():
        if number < trials:
            search.study.attempt(number, search.objective, lambda done: None)
    return search.study


def test_an_interrupted_study_ends_like_one_that_was_not(root):
    copy = shutil.copytree(root, root.with_name("second"))
    run(copy, 2).optuna.ask()  # left running, as by a kill
    whole, resumed = run(root, 5), run(copy, 5)
    assert [(t.params, t.value) for t in resumed.ended.values()] == [
        (t.params, t.value) for t in whole.ended.values()
    ]
    assert len({str(trial.params) for trial in whole.ended.values()}) > 2


def test_a_trial_that_diverges_fails_alone(root):
    params = root / "params.yaml"
    text = params.read_text("utf-8").replace(
        "{first: 0.02, low: 0.01, high: 0.03, log: true}", "1.0e+30"
    )
    params.write_text(text.replace("{quick: 0, standard: 3", "{quick: 1, standard: 3"), "utf-8")
    search = run(root, 1, "rnn")
    assert search.best() is None
    (logged,) = search.tracker.client.search_runs([search.tracker.experiment])
    assert logged.info.status == "FAILED"


def test_artifacts_follow_a_moved_workspace(root):
    with Tracker(root).run("trial", {}) as logged:
        logged.client.log_text(logged.id, "figure", "note.txt")
    moved = root.rename(root.with_name("más allá"))
    assert [found.path for found in Tracker(moved).client.list_artifacts(logged.id)] == ["note.txt"]


def test_a_crash_or_a_nan_fails_one_trial_and_the_others_go_on(root):
    def objective(trial):
        return [lambda: 1 / 0, lambda: float("nan"), lambda: 7.0][trial.seed]()

    study = Study(
        root, "any", {"size": Options((1, 2))}, trials=3, seed=0, given="", measure="loss"
    )
    assert study.run(objective).loss == 7
    assert study.resume() == []
