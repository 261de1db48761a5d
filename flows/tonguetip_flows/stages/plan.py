"""The plan stage: decide whether to fine-tune the champion, tune afresh, or leave it unchallenged.

Unless every family is tuned afresh, build/plan/start holds the champion's inputs.
"""

from pathlib import Path

from tonguetip import console
from tonguetip.admission.challenge import Challenge
from tonguetip.releasing import history
from tonguetip.releasing.stored import Stored, text_of, words_of
from tonguetip.storage import paths
from tonguetip.storage.files import copy, digest, read_json, remove, write_json, write_whole
from tonguetip.tuning.selection import overruns
from tonguetip.workspace import Workspace, fingerprints
from tonguetip_flows.runner.experiments import is_experiment


def run(workspace: Workspace) -> None:
    root, settings = workspace.root, workspace.settings
    text, search = fingerprints.tuning_text(workspace), fingerprints.search(workspace)
    write_whole(root / paths.TUNING_TEXT, f"{text}\n")
    champion = history.champion(root)
    given = digest([], text, search, settings.retraining.growth)
    is_planned = (root / paths.PLAN).exists() and read_json(root / paths.PLAN)["given"] == given
    if is_planned and not (champion and overruns(champion.figures["shipped"], settings.budget)):
        return  # another setting changed. The champion may be this plan's own result by now
    remove(root / paths.PLAN)
    if not champion:
        tune_afresh(root)
    elif not (is_experiment() or Challenge(workspace).is_open):
        _start_from(champion, root)
        write_whole(root / paths.NO_CHALLENGER, "")
        return  # with no plan on record, so that any change is looked at again
    elif reason := _reason_to_tune_afresh(workspace, champion, search):
        tune_afresh(root, reason)
    else:
        console.say("Fine-tuning the champion")
        _start_from(champion, root)
    write_json(root / paths.PLAN, {"given": given})


def tune_afresh(root: Path, reason: str = "") -> None:
    """Make it the plan to tune every family."""
    if reason:
        console.say(f"Tuning afresh, since {reason}")
    remove(root / paths.START)
    write_whole(root / paths.START / "none", "")  # `dvc pull` would not restore an empty folder


def _start_from(champion: Stored, root: Path) -> None:
    remove(root / paths.START)
    copy(champion.inputs.root, root / paths.START)


def _reason_to_tune_afresh(workspace: Workspace, champion: Stored, search: str) -> str:
    """Say why the champion cannot be fine-tuned, if it cannot."""
    contests = (d for d in history.decisions(workspace.root) if d.kind == "challenger")
    tunings = (d.lineage for d in contests if d.lineage and d.outcome != "rolled back")
    tuned = [champion.lineage, *(found for found in tunings if not found.fine_tuned)][-1]
    is_same_code = champion.lineage.code == fingerprints.stage_code(workspace, "package")
    if tuned.search != search or not is_same_code:
        return "the settings or Tonguetip itself have changed"
    if overruns(champion.figures["shipped"], workspace.settings.budget):
        return "the champion is outside the budget"
    if not text_of(champion.inputs) <= text_of(workspace):
        return "the champion learned text that is no longer in the corpus"
    growth = words_of(workspace) / max(tuned.words, 1) - 1
    if max(growth, 0) >= workspace.settings.retraining.growth:
        return f"the corpus has grown by {growth:.0%} since it was last tuned"
    return ""
