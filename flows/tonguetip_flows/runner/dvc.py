"""Calling DVC on a workspace that this process has locked."""

import logging
import os
import sysconfig
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from dvc.exceptions import DvcException
from dvc.repo import Repo
from dvc.schema import COMPILED_LOCKFILE_SCHEMA
from dvc.utils import strictyaml

from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import remove
from tonguetip_flows.runner import relay


def reproduce(root: Path, run_stage: Callable[..., object]) -> None:
    """`dvc repro` in the current folder, which is `root`, without DVC's chatter."""

    def call_dvc() -> None:
        with _repository(root) as repository:
            repository.reproduce("dvc.yaml")

    # The stages call `tonguetip`, even when its environment was never activated.
    scripts = sysconfig.get_path("scripts")
    os.environ["PATH"] = os.pathsep.join([scripts, os.environ.get("PATH", "")])
    relay.serve(call_dvc, run_stage)


def version_releases(root: Path) -> None:
    """After a change to releases/ outside the pipeline, so that `dvc push` carries it."""
    with _repository(root) as repository:
        if (root / "build/candidate/lineage.json").exists():
            repository.commit("promote", force=True, data_only=False)


@contextmanager
def _repository(root: Path) -> Iterator[Repo]:
    logging.getLogger("dvc").setLevel(logging.ERROR)
    # DVC writes these two in place, so a kill or a full disk can leave half of either.
    # The first lists the processes at work, and there are none. The second is made again.
    remove(root / ".dvc/tmp/rwlock")
    if (root / paths.PIPELINE_LOCK).exists() and not _is_whole(root / paths.PIPELINE_LOCK):
        remove(root / paths.PIPELINE_LOCK)
    try:
        with Repo(str(root)) as repository:
            yield repository
    except DvcException as error:
        raise UserError(f"DVC stopped: {error.__cause__ or error}") from error


def _is_whole(lock: Path) -> bool:
    try:
        strictyaml.load(str(lock), COMPILED_LOCKFILE_SCHEMA)
    except DvcException:
        return False
    return True
