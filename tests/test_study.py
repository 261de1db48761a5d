"""The study driver, on real Optuna and MLflow stores."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tonguetip
from tonguetip.errors import UserError
from tonguetip.settings.domains import Options, Range
from tonguetip.settings.params import load_settings, read_yaml, template, write_params
from tonguetip.storage import paths
from tonguetip.storage.files import remove, write_json
from tonguetip.tracking.runs import DatasetSummary, Tracker
from tonguetip.tuning.measuring import measure_best
from tonguetip.tuning.results import FIT_FILE
from tonguetip.tuning.search import FamilySearch
from tonguetip.tuning.study import EveryTrialFailed, Study
from tonguetip.workspace import Workspace

DEFAULTS = load_settings(template("params.yaml"))
LINE = {"x": Range(0.5, 0.0, 1.0)}


@pytest.fixture(scope="module")
def stores(tmp_path_factory):
    """Empty databases, which take longer to make than to copy."""
    root = tmp_path_factory.mktemp("stores")
    study_of(root)
    return root / paths.MLRUNS


@pytest.fixture
def root(tmp_path, stores, split_workspace, sentences):
    shutil.copytree(stores, tmp_path / "first" / paths.MLRUNS)
    return split_workspace(tmp_path / "first", train=sentences(200), valid=sentences(40, 1))


def study_of(root, space=LINE, title="any", **changes):
    data = [DatasetSummary.of("points", "training", [1, 2], rows=2)]
    given = dict(trials=3, seed=0, fingerprint="", datasets=data, measure="loss") | changes
    return Study(root, title, space, **given)


def search_of(root, family="ngram", trials=3, **space):
    params = read_yaml(root / paths.PARAMS)
    params[family]["trials"]["quick"] = trials
    params[family]["space"].update(space)
    write_params(params, root / paths.PARAMS)
    return FamilySearch(Workspace(root), family)


def tried(study):
    return [trial.params for trial in study.ended.values()]


def runs_of(tracker, kind):
    return tracker.runs(f"tags.kind = '{kind}'")[::-1]


def test_an_interrupted_study_ends_like_one_that_was_not_under_one_parent_run(root):
    def interrupted(trial):
        if trial.seed == 3:
            raise KeyboardInterrupt
        return search.objective(trial)

    search = search_of(root, trials=6)
    whole = search_of(shutil.copytree(root, root.with_name("second")), trials=6)
    with pytest.raises(KeyboardInterrupt):
        search.study.run(interrupted)
    resumed = search_of(root, trials=6)
    assert resumed.study.run(resumed.objective).score == whole.study.run(whole.objective).score
    assert tried(resumed.study) == tried(whole.study)
    assert len({str(choices) for choices in tried(whole.study)}) > 2

    (parent,) = runs_of(resumed.study.tracker, "study")
    children = resumed.study.tracker.runs(f"tags.mlflow.parentRunId = '{parent.info.run_id}'")
    assert sorted(run.info.status for run in children) == ["FAILED"] + ["FINISHED"] * 6
    assert parent.info.status == "FINISHED"


@pytest.mark.parametrize("family", ["ngram", "rnn", "transformer"])
def test_within_the_standard_budget_later_trials_follow_the_objective(root, family):
    section, name = DEFAULTS.families[family], "order" if family == "ngram" else "learning_rate"
    found = {}
    for sign in (1, -1):
        space, trials = section.space_for("standard"), section.trials.standard
        study = study_of(root, space, trials=trials, fingerprint=str(sign))
        study.run(lambda trial, sign=sign: sign * trial.choices[name])
        found[sign] = tried(study)
    assert found[1][:2] == found[-1][:2]  # there is nothing to compare before two scores
    assert found[1][2] != found[-1][2]
    lowered, raised = (sum(choices[name] for choices in found[sign][2:]) for sign in (1, -1))
    assert lowered < raised


def test_a_conditional_hyperparameter_is_drawn_only_where_it_counts(root):
    space = DEFAULTS.ngram.space_for("quick") | {"smoothing": Options(("none", "lidstone"))}
    study = study_of(root, space, trials=5)
    study.run(lambda trial: trial.choices.get("alpha", 1))
    drawn = {(choices["smoothing"], "alpha" in choices) for choices in tried(study)}
    assert drawn == {("none", False), ("lidstone", True)}


@pytest.mark.parametrize("maximise", [False, True])
def test_the_pruner_stops_a_trial_that_lags_and_no_other(root, maximise):
    epochs = {}

    def objective(trial):
        lag = [0, 1, 5, -1][trial.seed]
        for epoch in range(1, 7):
            epochs[trial.seed] = epoch
            trial.report(epoch, epoch / 6, {"valid_loss": lag + 1 / epoch})
        return -lag if maximise else lag

    study = study_of(root, trials=4, maximise=maximise)
    assert study.run(objective).number == 3
    assert epochs == {0: 6, 1: 6, 2: 4, 3: 6}
    (pruned,) = study.tracker.runs("tags.pruned = 'true'")
    assert (pruned.info.run_name, "loss" in pruned.data.metrics) == ("any trial 2", False)
    assert sorted(path.name for path in (root / paths.FITS / study.name).iterdir()) == ["0", "3"]


def test_a_crash_or_a_nan_fails_one_trial_and_the_others_go_on(root):
    def objective(trial):
        return [lambda: 1 / 0, lambda: float("nan"), lambda: 7.0][trial.seed]()

    study = study_of(root)
    assert study.run(objective).score == 7
    assert study.resume() == []


def test_a_study_without_a_best_trial_says_why(root):
    with pytest.raises(UserError, match="params.yaml: `trials` gives the any study none"):
        study_of(root, trials=0).tune(lambda trial: 0)
    with pytest.raises(EveryTrialFailed, match="logs/"):
        study_of(root, trials=1).tune(lambda trial: 1 / 0)


def test_a_family_whose_trials_all_diverge_is_left_out(root):
    search = search_of(root, "rnn", trials=1, learning_rate=1e30)
    assert search.study.run(search.objective) is None
    assert "every trial failed" in measure_best(search, root / "out").left_out
    assert [run.info.status for run in runs_of(search.study.tracker, "trial")] == ["FAILED"]


def test_lost_weights_are_trained_again(root):
    search = search_of(root)
    best = search.study.run(search.objective)
    weights = (best.folder / FIT_FILE).read_bytes()
    assert search.study.run(lambda trial: 1 / 0) == best  # while they are there, nothing runs
    remove(root / paths.FITS)
    again = search_of(root)
    assert again.study.run(again.objective) == best
    assert (best.folder / FIT_FILE).read_bytes() == weights


def test_trials_and_the_winner_can_be_compared_in_mlflow(root):
    write_json(root / paths.SOURCES, [{"id": "0123456789abcdef"}])
    search = search_of(root, order={"first": 1, "low": 1, "high": 4}, smoothing="kneser_ney")
    best = search.study.run(search.objective)
    result, tracker = measure_best(search, root / "out"), search.study.tracker
    winner, trial = map(tracker.client.get_run, (result.run, result.trial_run))
    assert trial.info.run_name == f"ngram trial {best.number}" and best.number > 0
    assert winner.data.params == trial.data.params
    assert winner.data.tags["trial_run"] == trial.info.run_id
    assert trial.info.run_id in winner.data.tags["mlflow.note.content"]

    shared = {"valid_bits_per_word", "estimated_size_mb", "estimated_latency_ms"}
    assert all(shared <= set(run.data.metrics) for run in runs_of(tracker, "trial"))
    assert trial.data.metrics.items() <= winner.data.metrics.items()
    measured = winner.data.metrics["valid_size_mb"]
    assert winner.data.metrics["estimated_size_mb"] == pytest.approx(measured, rel=0.3)

    (parent,) = runs_of(tracker, "study")
    inputs = {given.dataset.name: given.dataset for given in parent.inputs.dataset_inputs}
    counts = {name: json.loads(dataset.profile)["sentences"] for name, dataset in inputs.items()}
    assert counts == {"train": 200, "valid": 40}
    logged = str([dataset.to_dictionary() for dataset in inputs.values()])
    assert str(root) not in logged and "ye " not in logged.lower()
    erased_by = {(run.data.tags["sources"], run.data.tags["study"]) for run in tracker.runs()}
    assert erased_by == {("0123456789abcdef", search.study.name)}


def test_a_study_goes_on_after_its_runs_or_the_experiment_are_deleted(root, capsys):
    study = study_of(root, trials=1)
    study.run(lambda trial: trial.choices["x"])
    study.tracker.client.delete_experiment(study.tracker.experiment)
    study = study_of(root, trials=2)
    assert "Restored the MLflow experiment" in capsys.readouterr().out
    study.run(lambda trial: trial.choices["x"])
    assert len(runs_of(study.tracker, "trial")) == 2

    for run in study.tracker.runs():
        study.tracker.client.delete_run(run.info.run_id)
    study_of(root, trials=3).run(lambda trial: trial.choices["x"])
    assert [run.info.run_name for run in study.tracker.runs()] == ["any trial 2", "any study"]


def test_artifacts_follow_a_moved_workspace(root):
    with Tracker(root).run("trial", {}) as logged:
        logged.client.log_text(logged.id, "figure", "note.txt")
    moved = root.rename(root.with_name("más allá"))
    assert [found.path for found in Tracker(moved).client.list_artifacts(logged.id)] == ["note.txt"]


def test_a_study_is_renewed_by_its_text_and_space_but_not_by_test_text_or_more_trials(root):
    name = search_of(root).study.name
    (root / paths.PART["test"]).write_bytes((root / paths.PART["valid"]).read_bytes())
    assert search_of(root, trials=5).study.name == name
    narrower = search_of(root, order=2).study.name
    (root / paths.PART["train"]).write_bytes((root / paths.PART["valid"]).read_bytes())
    assert len({name, narrower, search_of(root).study.name}) == 3


def test_a_study_is_renewed_by_just_the_code_that_its_trials_run(tmp_path):
    skipped = shutil.ignore_patterns("__pycache__", "hosts")
    package = shutil.copytree(
        Path(tonguetip.__file__).parent, tmp_path / "tonguetip", ignore=skipped
    )
    script = (
        "from tonguetip.workspace.fingerprints import study\n"
        "print(*(study('tonguetip.tuning.search', family=name) for name in ('ngram', 'rnn')))"
    )

    def names():
        path = {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
        return subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | path
        ).split()

    before = names()
    for file, added, renewed in [
        ("tuning/search.py", "# a comment", [False, False]),
        ("models/families/rnn.py", "CHANGED = 1", [False, True]),
        ("corpus/orthography.py", "CHANGED = 1", [True, True]),
        ("tuning/search.py", "CHANGED = 1", [True, True]),
    ]:
        with (package / file).open("a", encoding="utf-8") as source:
            print(added, file=source)
        after = names()
        assert [old != new for old, new in zip(before, after, strict=True)] == renewed, file
        before = after
