"""The one answer to "what changed?", for DVC, the plan, the studies and the gate."""

from tonguetip.storage import paths
from tonguetip.storage.files import digest, files_in
from tonguetip.workspace import Workspace, code


def tuning_text(workspace: Workspace) -> str:
    """Hash the text that a study learns from and is scored on. The test text is no part of it."""
    names = [paths.PART["train"], paths.PART["valid"], paths.EXTRAS, paths.RELATED_SENTENCES]
    return digest(files_in(*(workspace.root / name for name in (*names, paths.ORTHOGRAPHY))))


def study(objective: str, *given: object, family: str = "") -> str:
    """Hash what a study's trials depend on: the `objective` module's code, and JSON values."""
    return digest([], code.of(objective, family), *given)
