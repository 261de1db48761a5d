"""Which challengers ship, on real candidates."""

import json
import shutil

import pytest

from tonguetip.releasing import gate, history
from tonguetip.releasing.contest import contest as type_with_both
from tonguetip.releasing.gate import Action
from tonguetip.tracking.runs import Tracker
from tonguetip.tuning.results import champion_to_fine_tune
from tonguetip.workspace import Workspace
from tonguetip_flows.stages import plan


def contest(challenger, champion, copy):
    found = type_with_both(challenger, champion, Workspace(copy.root))
    return gate.decide(gate.Facts(contest=found))


@pytest.fixture
def pair(second_release, tmp_path):
    """A copy of the workspace, its champion and the release before that."""
    copy = second_release.copy(tmp_path / "copy")
    return copy, history.champion(copy.root), history.previous(copy.root)


def test_a_better_challenger_ships_and_says_why(second_release, first_release):
    root, decision = second_release.root, second_release.decisions[-1]
    assert (decision.outcome, decision.parent) == ("promoted", first_release.release)
    assert decision.lineage.fine_tuned
    assert decision.figures["challenger"] > decision.figures["champion"]
    assert "zorvakim" in second_release.offers("fa baruti zo")
    for page in ("release/report.html", "reports/history.html"):
        assert decision.reason in (root / page).read_text("utf-8")
    tracker = Tracker(root)
    (logged,) = tracker.runs("attributes.run_name = 'decision 2: promoted'")
    assert (logged.data.tags["reason"], logged.data.metrics) == (decision.reason, decision.figures)
    champion = tracker.client.get_model_version_by_alias("tonguetip", "champion")
    assert champion.tags["release"] == second_release.release


def test_a_worse_or_equal_challenger_does_not(pair):
    copy, newer, older = pair
    assert contest(older, newer, copy).action is Action.KEEP
    assert contest(newer, newer, copy).action is Action.KEEP


def test_a_lost_contest_keeps_the_release_and_its_figures(
    workspace, first_release, sentences, more
):
    text = workspace.write("../few.txt", sentences(6, seed=11))
    workspace("add", text, "--contributor", "Lumi", "--consent", "publish")
    assert "Champion kept. The challenger saves" in workspace("retrain").stdout
    assert (workspace.outcomes, workspace.release) == (["promoted", "kept"], first_release.release)
    assert workspace.dvc_metrics() == workspace.read("release/metrics.json")
    assert workspace.dvc_metrics() != workspace.read("build/candidate/release/metrics.json")
    assert "few.txt (from Lumi): 6 of its 6 sentences" in workspace("status").stdout

    # The champion just fits the budget. Fine-tuned on more words it does not, so all are tuned.
    latency = workspace.dvc_metrics()["shipped"]["p99_ms"]
    workspace.edit(lambda params: params["budget"].update(latency_ms=latency))
    workspace.write("data/raw/more.txt", more)
    done = workspace("retrain", check=False)
    assert (
        "the fine-tuned champion cannot ship" in done.stdout and "Tuning the ngram" in done.stdout
    )
    assert "No model can ship" in done.stderr


def test_a_gain_on_new_text_does_not_excuse_a_loss_on_the_old(pair, sentences):
    copy, newer, older = pair
    # The older model meets text that it has learned, so that the newer one loses on it.
    known = copy.root / "releases" / older.folder.name / "inputs/data/split"
    shutil.copyfile(known / "train.jsonl", known / "test.jsonl")
    with (copy.root / "data/split/test.jsonl").open("a", encoding="utf-8") as test:
        test.write((known / "test.jsonl").read_text("utf-8"))
        test.writelines(json.dumps([f"{s} zorvakim", *"    "]) + "\n" for s in sentences(300, 9))
    (known / "train.jsonl").write_bytes(b"")
    verdict = contest(newer, older, copy)
    assert verdict.figures["challenger"] > verdict.figures["champion"]
    assert (verdict.action, "on the older text" in verdict.reason) == (Action.KEEP, True)


def test_text_that_the_champion_learned_is_not_typed(pair):
    copy, newer, older = pair
    words = contest(newer, older, copy).figures["words"]
    with (copy.root / "data/split/test.jsonl").open("a", encoding="utf-8") as test:
        test.write((older.inputs.root / "data/split/train.jsonl").read_text("utf-8"))
    assert contest(newer, older, copy).figures["words"] == words


@pytest.mark.parametrize(
    ("change", "fine_tunes"),
    [
        (lambda copy: copy.edit(lambda params: params["retraining"].update(growth=50)), True),
        (lambda copy: copy.edit(lambda params: params["retraining"].update(growth=0.5)), False),
        (lambda copy: copy.edit(lambda params: params.update(seed=1)), False),
        (lambda copy: copy.write("data/split/valid.jsonl", []), False),
        (lambda copy: copy.edit(lambda params: params["budget"].update(latency_ms=1e-6)), False),
    ],
    ids=["grown a little", "grown much", "other settings", "text removed", "over budget"],
)
def test_the_plan_for_new_text(pair, change, fine_tunes):
    root = pair[0].root
    with (root / "data/split/train.jsonl").open("a", encoding="utf-8") as train:
        train.write(json.dumps(["Ye new.", "", "", "", "", "a key"]) + "\n")
    change(pair[0])
    plan.run(Workspace(root))
    assert bool(champion_to_fine_tune(Workspace(root))) == fine_tunes
    assert not (root / "build/plan/start/no-challenger").exists()
