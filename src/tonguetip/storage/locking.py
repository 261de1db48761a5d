"""One run at a time in a workspace. The system lets go of the lock if its process dies."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from tonguetip import console
from tonguetip.errors import UserError
from tonguetip.storage import journal, paths, scratch


class Busy(UserError):
    """Another run has the workspace."""


@contextmanager
def locked(root: Path, *, wait: bool = False, refusal: str = "") -> Iterator[None]:
    """Hold a folder's lock. If another process has it, wait, or raise `Busy` with `refusal`.

    What a killed withdrawal had left to change in the sources is changed first.
    """
    root.mkdir(parents=True, exist_ok=True)
    lock = FileLock(root / paths.RUN_LOCK)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        if not wait:
            busy = f"Another run is using {root}. Try again when it has ended."
            raise Busy(refusal or busy) from None
        console.say("Waiting for the run that is using this workspace")
        lock.acquire()
    try:
        journal.finish_changes(root)
        with scratch.kept_inside(root):
            yield
    finally:
        lock.release()
