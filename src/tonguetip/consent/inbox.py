"""data/inbox/NAME/: files that arrive while nobody is there."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path

import psutil

from tonguetip.consent.folders import owner
from tonguetip.consent.intake import Intake, Outcome
from tonguetip.consent.sources import Donation
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.gathering import CLUTTER, attachments, legible
from tonguetip.storage import paths
from tonguetip.workspace import Workspace

# What browsers and programs that synchronise folders call a file until it is whole.
_UNFINISHED = re.compile(r".*\.(part|partial|crdownload|download|filepart|tmp|!sync)|~.*", re.I)


def waiting(root: Path) -> list[Path]:
    """List the files in the inbox.

    Links are not followed, since whoever can write here must not bring in other files.
    """
    found = []
    for folder, folders, names in os.walk(root / paths.INBOX):
        folders[:] = [name for name in folders if not CLUTTER.fullmatch(name)]
        found += [Path(folder, name) for name in names if not CLUTTER.fullmatch(name)]
    return sorted(path for path in found if path.is_file() and not path.is_symlink())


def empty(workspace: Workspace) -> list[Outcome]:
    """Move every whole file into the corpus or the quarantine. It is deleted only once there."""
    inbox = workspace.root / paths.INBOX
    whole = _whole(waiting(workspace.root), workspace.settings.retraining.settle_seconds)
    if not whole:
        return []
    with Intake(workspace, unattended=True) as intake:
        register = intake.sources.register
        for top in sorted({inbox / path.relative_to(inbox).parts[0] for path in whole}):
            theirs = [File(p, legible(p.name)) for p in whole if p.is_relative_to(top)]
            name = owner(top) if top.is_dir() else ""
            known = register.contributor(name)
            unwanted = attachments(theirs) if known else theirs
            for file in unwanted:
                intake.hold(file, name, f"{file.name}: {_why_not(name, bool(known))}")
            if known:
                given = [file.path for file in theirs if file not in unwanted]
                intake.take(given, Donation(known, register.contributors[known]))
    for path, state in whole.items():
        if _state(path) == state:
            path.unlink()
    return intake.outcomes


def _why_not(name: str, has_consented: bool) -> str:
    if has_consented:
        return "it was sent in a chat. If it is theirs to give, `tonguetip add` it."
    lacking = "no consent is recorded for its folder's name" if name else "it is in nobody's folder"
    return f"{lacking}. If its writer agrees, `tonguetip add` it with --contributor and --consent."


def _whole(given: list[Path], settle: float) -> dict[Path, tuple[int, float]]:
    """Find the files that stay unchanged for `settle` seconds, and that no program is writing."""
    states = {p: state for p in given if not _UNFINISHED.fullmatch(p.name) and (state := _state(p))}
    if not states:
        return {}
    quiet = time.time() - max(changed for _, changed in states.values())
    time.sleep(min(max(settle - quiet, 0), settle))
    busy = _open_for_writing()
    return {p: s for p, s in states.items() if _state(p) == s and p.resolve() not in busy}


def _state(path: Path) -> tuple[int, float] | None:
    """Give a file's size and the time of its last change, or None if it cannot be opened.

    Windows will not open a file that is being copied. A copy may keep an old `st_mtime`.
    """
    try:
        with path.open("rb") as file:
            stat = os.fstat(file.fileno())
    except OSError:
        return None
    return stat.st_size, max(stat.st_mtime, stat.st_ctime)


def _open_for_writing() -> set[Path]:
    found = set()
    for process in psutil.process_iter() if os.name != "nt" else ():
        with suppress(psutil.Error):
            found |= {Path(f.path) for f in process.open_files() if getattr(f, "mode", "") != "r"}
    return found
