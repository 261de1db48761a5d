"""Making a new workspace from the checkout's own files, or changing one for `tonguetip build`."""

from pathlib import Path

from pydantic import ValidationError

from tonguetip.corpus.settings import CorpusSettings
from tonguetip.errors import UserError
from tonguetip.settings.params import new_params, read_yaml, write_params
from tonguetip.storage import formats, paths
from tonguetip.workspace import block_list
from tonguetip.workspace.upgrade import bring_up_to_date

# A build adds to these, or takes them as they are, and so loses nothing in them.
_SHARED = (paths.GIT, paths.GITIGNORE, paths.RUN_LOCK, paths.BLOCKLIST)


def check(root: Path, language: str) -> None:
    """Refuse a bad tag, or a folder whose files a run would replace, before anything is written."""
    try:
        CorpusSettings(language=language)
    except ValidationError as error:
        reason = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise UserError(f"--language: {reason}") from error
    if (root / paths.STAMP).exists():
        formats.WORKSPACE.read(root / paths.STAMP)
        return
    ours = {place.path.parts[0] for place in paths.PLACES if place.path not in _SHARED}
    if taken := [name for name in sorted(ours) if (root / name).exists()]:
        raise UserError(
            f"{root} already has {taken[0]}, which a build would replace. Choose another --out."
        )


def prepare(root: Path, language: str, preset: str | None, name: str | None = None) -> None:
    """Make a workspace, or set an existing one's language, preset and name and keep all else."""
    path = root / paths.PARAMS
    if not (root / paths.STAMP).exists():  # first, so that a build that is stopped can go on
        formats.WORKSPACE.write(root / paths.STAMP, {"in_git": []})
    block_list.start(root)
    if not path.exists():
        write_params(new_params(), path)
    bring_up_to_date(root)
    params = read_yaml(path)
    corpus = params["corpus"]
    before = (corpus["language"], corpus["name"], params["preset"])
    chosen = (language, name or before[1], preset or before[2])
    if chosen != before:
        corpus["language"], corpus["name"], params["preset"] = chosen
        write_params(params, path)
