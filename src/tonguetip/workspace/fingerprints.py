"""The one answer to "what changed?", for DVC, the plan, the studies and the gate.

A fingerprint is a short hash. A stage's code is all that its file imports, and its settings are
those that dvc.yaml lists for it. The other fingerprints are made of these two and the text.
"""

from functools import reduce
from operator import getitem
from pathlib import PurePath
from typing import Any

from tonguetip.corpus.related_text import related_files
from tonguetip.models.families import FAMILIES
from tonguetip.storage import paths
from tonguetip.storage.files import digest, files_in, read_json
from tonguetip.workspace import Workspace, code, pipeline_file

CHOICES = (paths.BLOCKLIST, paths.LAYOUT, paths.TRANSLATIONS)
ABOUT = {"language", "name", "credit", "licence"}  # the keys of `corpus` that a keyboard shows
_OUR_CODE = (paths.STAMP, PurePath("src/tonguetip"))


def stage_code(workspace: Workspace, stage: str, family: str = "") -> str:
    """Hash the code that a stage runs, and any of the user's that the `code` setting names."""
    named = PurePath(workspace.settings.code)
    theirs = [] if named in _OUR_CODE else files_in(workspace.root / named)
    trained = [family] if family else FAMILIES if stage in ("tune", "open_vocabulary") else []
    unavailable = [name for name in trained if FAMILIES[name].why_unavailable]
    return digest(theirs, code.of(f"tonguetip_flows.stages.{stage}", family), unavailable)


def stage_settings(workspace: Workspace, stage: str, family: str = "") -> dict[str, Any]:
    """Give the value of each setting that a stage depends on, by its key."""
    values = workspace.settings.model_dump(mode="json")
    keys = (key.replace("${item}", family) for key in pipeline_file.settings_of(stage))
    return {key: reduce(getitem, key.split("."), values) for key in keys}


def tuning_text(workspace: Workspace) -> str:
    """Hash the text that a study learns from and is scored on. The test text is no part of it."""
    names = [paths.PART["train"], paths.PART["valid"], paths.EXTRAS, paths.RELATED_SENTENCES]
    return digest(files_in(*(workspace.root / name for name in (*names, paths.ORTHOGRAPHY))))


def study(objective: str, *given: object, family: str = "") -> str:
    """Hash what a study's trials depend on: the `objective` module's code, and JSON values."""
    return digest([], code.of(objective, family), *given)


def search(workspace: Workspace) -> str:
    """Hash all but the corpus that would change what tuning every family afresh finds."""
    settings = {
        key: value
        for family in workspace.settings.families
        for key, value in stage_settings(workspace, "tune", family).items()
        if not key.startswith("retraining.")  # these are for fine-tuning
    }
    related = related_files(workspace.root / paths.RELATED)
    return digest(related, settings, stage_code(workspace, "tune"))


def packaging(workspace: Workspace) -> str:
    """Hash the community's choices: the block list, word review, layout, translations and credit.

    Choices that are not in use add nothing, so an upgrade that brings one is no change of mind.
    """
    about, decided = workspace.settings.corpus.model_dump(include=ABOUT), paths.DECIDED_WORDS
    review = read_json(workspace.root / decided) if (workspace.root / decided).exists() else {}
    review |= workspace.settings.words.model_dump()
    about |= {key: value for key, value in review.items() if value}
    return digest(files_in(*(workspace.root / name for name in CHOICES)), about)
