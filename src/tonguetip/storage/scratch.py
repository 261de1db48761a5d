"""Temporary folders for users' text. What a killed process leaves in one is found and deleted."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from filelock import FileLock

from tonguetip.storage import paths
from tonguetip.storage.files import remove

_PREFIX, _IN_USE = "tonguetip-", "in-use.lock"
_homes: list[Path] = []  # of the workspaces that this process has locked


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Give an empty folder for the block: in the locked workspace, or else among the system's."""
    home = _homes[-1] if _homes else Path(gettempdir())
    home.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=_PREFIX, dir=home) as outer, FileLock(Path(outer, _IN_USE)):
        (folder := Path(outer, "files")).mkdir()
        yield folder


@contextmanager
def kept_inside(root: Path) -> Iterator[None]:
    """Make scratch folders in a workspace during the block, once those of a killed run are gone."""
    _homes.append(home := root.absolute() / paths.SCRATCH)
    try:
        remove(home)
        yield
    finally:
        _homes.remove(home)


def remove_abandoned() -> None:
    """Delete the system's scratch folders whose process has died, as that of `read` may."""
    for mark in Path(gettempdir()).glob(f"{_PREFIX}*/{_IN_USE}"):
        with suppress(OSError):  # it is in use, or another user's
            with FileLock(mark, timeout=0):
                pass
            remove(mark.parent)
