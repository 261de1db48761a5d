"""Calling DVC on a workspace that this process has locked."""

import errno
import logging
import os
import shutil
import sysconfig
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath

from dvc.env import DVC_SITE_CACHE_DIR
from dvc.exceptions import DvcException
from dvc.repo import Repo
from networkx import ancestors

from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import remove
from tonguetip_flows.runner import relay

# No run can make these outputs again, and `dvc exp run` deletes one that dvc.lock has no hash for.
LASTING = (paths.RELEASES, paths.ASSIGNMENTS)
_LEAST_ROOM = 200_000  # bytes


def reproduce(root: Path, run_stage: Callable[..., object], last_stage: str = "") -> None:
    """Do `dvc repro` in the current folder, which is `root`, with our stages in this process."""

    def call_dvc() -> None:
        with _repository(root) as repository:
            if not (root / paths.PIPELINE_LOCK).exists():
                _version(repository, LASTING)
            repository.reproduce(last_stage or str(paths.PIPELINE))

    for folder in paths.POINTERS:
        if not (root / folder).exists():
            raise UserError(
                f"{root / folder} is missing. Restore it with `dvc pull` or `dvc checkout`. "
                f"To go on without it, delete {paths.POINTERS[folder]}."
            )
    # The stages call `tonguetip`, even when its environment was never activated.
    scripts = sysconfig.get_path("scripts")
    os.environ["PATH"] = os.pathsep.join([scripts, os.environ.get("PATH", "")])
    relay.serve(call_dvc, run_stage, lambda: _check_room(root))


def version_outputs(root: Path, *outputs: PurePath) -> None:
    """Tell DVC of a change to some outputs that was made outside their stage.

    `dvc push` then carries it, and `dvc checkout` does not undo it. Unlike `dvc commit`, this
    leaves a stage due if its dependencies have changed.
    """
    with _repository(root) as repository:
        _version(repository, outputs)


def version_releases(root: Path) -> None:
    """Tell DVC of decisions that `promote`, whose outputs these are, did not make."""
    version_outputs(root, paths.RELEASES, paths.METRICS, paths.MENU_PLOT, paths.FAMILY_PLOT)


def outputs_made_from_sources(root: Path) -> list[Path]:
    """List what any stage makes from data/raw and would make again, the user's own included."""
    with _repository(root) as repository:
        graph, raw = repository.index.graph, str(root / paths.RAW)
        readers = [s for s in graph if any(Path(d.fs_path).is_relative_to(raw) for d in s.deps)]
        stages = {*readers, *(later for s in readers for later in ancestors(graph, s))}
        outputs = (out for stage in stages for out in stage.outs)
        return [Path(out.fs_path) for out in outputs if out.is_in_repo and not out.persist]


def _version(repository: Repo, outputs: Iterable[PurePath]) -> None:
    with repository.lock:
        for path in (Path(repository.root_dir, output) for output in outputs):
            if path.exists():
                (found,) = repository.find_outs_by_path(str(path))
                found.save()
                found.commit()
                found.stage.dump(update_pipeline=False)


def _check_room(root: Path) -> None:
    """Stop at a full disk, where DVC would try for ever to write to its site cache."""
    if shutil.disk_usage(root).free < _LEAST_ROOM:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@contextmanager
def _repository(root: Path) -> Iterator[Repo]:
    """Open DVC's repository, and turn its errors into ours."""
    _check_room(root)
    logging.getLogger("dvc").setLevel(logging.ERROR)
    # DVC writes these two in place, so a kill or a full disk can leave half of either.
    # The first lists the processes at work, and there are none. The second is made again.
    remove(root / paths.DVC_PROCESSES)
    site = {"core": {"site_cache_dir": str(root / paths.DVC_SITE)}}
    theirs = os.environ.pop(DVC_SITE_CACHE_DIR, None)  # it would override any setting
    try:
        with Repo(str(root), config=site) as repository:
            try:
                repository.index  # noqa: B018
            except DvcException as error:
                if Path(getattr(error, "path", "")).name != paths.PIPELINE_LOCK.name:
                    raise
                remove(root / paths.PIPELINE_LOCK)
            yield repository
    except DvcException as error:
        raise UserError(f"DVC stopped: {error.__cause__ or error}") from error
    finally:
        if theirs:
            os.environ[DVC_SITE_CACHE_DIR] = theirs
