"""data/inbox/NAME/: files that arrive while nobody is there."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

from tonguetip.consent.folders import owner
from tonguetip.consent.giving import Donation
from tonguetip.consent.intake import Intake
from tonguetip.consent.outcomes import Outcome, add_command, giver_options
from tonguetip.consent.register import Register, load_register, name_hash, plain, save_register
from tonguetip.consent.store import origin_hash
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.gathering import CLUTTER, attachments, legible
from tonguetip.storage import paths
from tonguetip.workspace import Workspace

# What browsers and programs that synchronise folders call a file until it is whole.
_UNFINISHED = re.compile(r".*\.(part|partial|crdownload|download|filepart|tmp|!sync)|~.*", re.I)


def waiting(root: Path) -> list[Path]:
    """List the files in the inbox, and in the linked folders that `accept_link` has recorded."""
    return sorted(path for path, is_link in _contents(root) if not is_link)


def ignored(root: Path) -> list[str]:
    """Say which links in the inbox are not followed, and what to do about each.

    Whoever can write in the inbox must not be able to bring in other files, or have them deleted.
    """
    links = sorted(path for path, is_link in _contents(root) if is_link)
    register = load_register(root / paths.RAW) if links else Register()
    said = []
    for link in links:
        head = (
            f"{legible(str(link.relative_to(root)))} is a link to {legible(os.path.realpath(link))}"
        )
        if link.parent != root / paths.INBOX or link.is_file():
            said.append(f"{head}, and is not followed. Put a copy in its place.")
        elif why := _unfit(root, link):
            said.append(f"{head}, and is not followed, since {why}.")
        else:
            name = register.contributor(owner(link)) or owner(link)
            command = add_command(
                root, *giver_options(name, register.contributors.get(name, "private"))
            )
            said.append(
                f"{head}, and is not followed until you accept it. To have each run take the "
                f"files there as {name}'s, and remove them from there, run:\n{command}"
            )
    return said


def accept_link(root: Path, name: str) -> Path | None:
    """Record the folder that a person's inbox is a link to, if it is one, and give that folder."""
    tops = (path for path in (root / paths.INBOX).glob("*") if plain(owner(path)) == plain(name))
    link = next((top for top in tops if _is_link(top) and not _unfit(root, top)), None)
    if not link:
        return None
    register = load_register(root / paths.RAW)
    links = {**register.links, name_hash(name): origin_hash(os.path.realpath(link))}
    save_register(root / paths.RAW, register.model_copy(update={"links": links}))
    return link.resolve()


def empty(workspace: Workspace) -> list[Outcome]:
    """Move every whole file into the corpus or the quarantine. It is deleted only once there."""
    inbox = workspace.root / paths.INBOX
    unread = [Outcome("unread", says) for says in ignored(workspace.root)]
    whole = _whole(waiting(workspace.root), workspace.settings.retraining.settle_seconds)
    if not whole:
        return unread
    with Intake(workspace, unattended=True) as intake:
        register = intake.sources.register
        for top in sorted({inbox / path.relative_to(inbox).parts[0] for path in whole}):
            theirs = [File(p, legible(p.name)) for p in whole if p.is_relative_to(top)]
            name = owner(top) if top.is_dir() else ""
            known = register.contributor(name)
            unwanted = attachments(theirs) if known else theirs
            for file in unwanted:
                intake.sources.hold(file, name, f"{file.name}: {_why_not(name, bool(known))}")
            if known:
                given = [file.path for file in theirs if file not in unwanted]
                intake.take(given, Donation(known, register.contributors[known]))
    for path, state in whole.items():
        if _state(path) == state:
            with suppress(PermissionError):  # a folder may be shared for reading only
                path.unlink()
    return [*unread, *intake.outcomes]


def _contents(root: Path) -> Iterator[tuple[Path, bool]]:
    """List the inbox's files and the links that are not followed, and say which are links."""
    inbox = root / paths.INBOX
    for folder, folders, names in os.walk(inbox, followlinks=True):
        found = [Path(folder, name) for name in (*folders, *names) if not CLUTTER.fullmatch(name)]
        links = {path for path in found if _is_link(path) and not _is_accepted(root, path)}
        folders[:] = [path.name for path in found if path not in links and path.is_dir()]
        yield from ((path, path in links) for path in found if path in links or path.is_file())


def _is_link(path: Path) -> bool:
    """Know a symbolic link, and also a Windows junction, which `is_symlink` does not."""
    place = Path(os.path.realpath(path.parent), path.name)
    return path.is_symlink() or Path(os.path.realpath(path)) != place


def _is_accepted(root: Path, link: Path) -> bool:
    if link.parent != root / paths.INBOX or _unfit(root, link):
        return False
    register, name = load_register(root / paths.RAW), owner(link)
    is_same = register.links.get(name_hash(name)) == origin_hash(os.path.realpath(link))
    return is_same and bool(register.contributor(name))


def _unfit(root: Path, link: Path) -> str:
    """Say why a linked folder cannot be an inbox, whose files are deleted as they are taken."""
    target, root = Path(os.path.realpath(link)), root.resolve()
    if not target.is_dir():
        return "that folder is not there"
    if target.is_relative_to(root) or any(p.is_relative_to(target) for p in (root, Path.home())):
        return "that folder is in the workspace, or holds it or your home folder"
    return ""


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
