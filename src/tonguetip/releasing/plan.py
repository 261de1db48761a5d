"""The plan stage: fine-tune the champion, or tune every family afresh.

To fine-tune, build/plan/start holds the champion's inputs.
"""

import shutil

from tonguetip import console
from tonguetip.releasing import history
from tonguetip.releasing.stored import Stored, search_of, text_of, words_of
from tonguetip.storage import paths
from tonguetip.storage.files import digest, files_in, read_json, remove, write_json, write_whole
from tonguetip.storage.paths import START
from tonguetip.workspace import Workspace


def plan(workspace: Workspace) -> None:
    root = workspace.root
    start, note = root / START, root / paths.PLAN
    names = [paths.PART["train"], paths.PART["valid"], paths.EXTRAS]
    texts = files_in(*(root / name for name in (*names, paths.ORTHOGRAPHY)))
    search = search_of(workspace)
    given = digest(texts, search, workspace.settings.retraining.growth)
    if note.exists() and read_json(note)["given"] == given:
        return  # another setting changed. The champion may be this plan's own result by now
    remove(note, start)
    champion = history.champion(root)
    reason = champion and _reason_to_tune(workspace, champion, search)
    if champion and not reason:
        shutil.copytree(champion.inputs.root, start, copy_function=shutil.copyfile)
    else:
        write_whole(start / "none", "")  # `dvc pull` would not restore an empty folder
    if champion:
        console.say(f"Tuning afresh, since {reason}" if reason else "Fine-tuning the champion")
    write_json(note, {"given": given})


def _reason_to_tune(workspace: Workspace, champion: Stored, search: str) -> str:
    if champion.lineage.search != search:
        return "the settings or Tonguetip itself have changed"
    if not text_of(champion.inputs) <= text_of(workspace):
        return "the champion learned text that is no longer in the corpus"
    judged = (decision.judged for decision in history.decisions(workspace.root))
    tuned = [j.words for j in judged if j and j.search == search and not j.fine_tuned]
    growth = words_of(workspace) / max(tuned[-1] if tuned else champion.lineage.words, 1) - 1
    if max(growth, 0) >= workspace.settings.retraining.growth:
        return f"the corpus has grown by {growth:.0%} since it was last tuned"
    return ""
