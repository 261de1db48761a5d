"""Running a workspace's dvc.yaml from a command."""

import logging
import os
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from tonguetip.errors import UserError
from tonguetip.releasing.promotion import promote
from tonguetip.releasing.summary import summary


@contextmanager
def alone(root: Path) -> Iterator[None]:
    """Hold the workspace. The system lets go of the lock if the process dies."""
    root.mkdir(parents=True, exist_ok=True)
    lock = FileLock(root / ".lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise UserError(f"Another run is using {root}. Try again when it has ended.") from None
    try:
        yield
    finally:
        lock.release()


def reproduce(root: Path) -> None:
    """`dvc repro`, without DVC's chatter. The stages show their own progress and errors."""
    from dvc.exceptions import DvcException
    from dvc.repo import Repo
    from dvc.stage.exceptions import StageCmdFailedError

    logging.getLogger("dvc").setLevel(logging.ERROR)
    # The stages call `tonguetip`, even when its environment was never activated.
    os.environ["PATH"] = os.pathsep.join(
        [sysconfig.get_path("scripts"), os.environ.get("PATH", "")]
    )
    os.environ["TONGUETIP_CALLED_FROM"] = str(Path.cwd())
    try:
        with chdir(root), Repo() as repo:
            ran = repo.reproduce("dvc.yaml")
    except DvcException as error:
        if isinstance(error.__cause__, StageCmdFailedError):
            sys.exit(1)
        raise UserError(f"DVC stopped: {error.__cause__ or error}") from error
    if not any(stage.name == "promote" for stage in ran):
        promote(root)  # in case release/ was deleted or edited
        print("Nothing has changed.\n\n" + summary(root, Path.cwd()))
