"""The plan stage: decide whether to fine-tune the champion, or to tune every family afresh.

To fine-tune, build/plan/start holds the champion's inputs.
"""

from pathlib import Path

from tonguetip import console
from tonguetip.releasing import history
from tonguetip.releasing.stored import Stored, text_of, words_of
from tonguetip.storage import paths
from tonguetip.storage.files import copy, digest, read_json, remove, write_json, write_whole
from tonguetip.tuning.selection import overruns
from tonguetip.workspace import Workspace, fingerprints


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
    elif reason := _reason_to_tune_afresh(workspace, champion, search):
        tune_afresh(root, reason)
    else:
        console.say("Fine-tuning the champion")
        remove(root / paths.START)
        copy(champion.inputs.root, root / paths.START)
    write_json(root / paths.PLAN, {"given": given})


def tune_afresh(root: Path, reason: str = "") -> None:
    """Make it the plan to tune every family."""
    if reason:
        console.say(f"Tuning afresh, since {reason}")
    remove(root / paths.START)
    write_whole(root / paths.START / "none", "")  # `dvc pull` would not restore an empty folder


def _reason_to_tune_afresh(workspace: Workspace, champion: Stored, search: str) -> str:
    """Say why the champion cannot be fine-tuned, if it cannot."""
    if champion.lineage.search != search:
        return "the settings or Tonguetip itself have changed"
    if overruns(champion.figures["shipped"], workspace.settings.budget):
        return "the champion is outside the budget"
    if not text_of(champion.inputs) <= text_of(workspace):
        return "the champion learned text that is no longer in the corpus"
    lineages = (decision.lineage for decision in history.decisions(workspace.root))
    tuned = [e.words for e in lineages if e and e.search == search and not e.fine_tuned]
    growth = words_of(workspace) / max(tuned[-1] if tuned else champion.lineage.words, 1) - 1
    if max(growth, 0) >= workspace.settings.retraining.growth:
        return f"the corpus has grown by {growth:.0%} since it was last tuned"
    return ""
