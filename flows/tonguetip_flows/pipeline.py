"""One run of the whole pipeline: DVC says which stages are due, and they run in this process."""

from pathlib import Path

from tonguetip.errors import TryAgain, Unfit
from tonguetip.releasing.announcing import restore_figures
from tonguetip.releasing.switching import switch_release
from tonguetip.storage import paths
from tonguetip.workspace import Workspace
from tonguetip_flows.purge import finish_withdrawal
from tonguetip_flows.runner import dvc
from tonguetip_flows.runner.stage import run_stage, skip_if_idle, title
from tonguetip_flows.runner.tasks import as_task, unredacted
from tonguetip_flows.stages import collect


def run_what_is_due() -> None:
    """Bring the workspace's outputs and its release up to date."""
    workspace = Workspace.here()
    root = workspace.root
    finish_withdrawal(workspace)
    if not all((root / pointer).exists() for pointer in paths.POINTERS.values()):
        collect.run(workspace)  # DVC reads the pointers before it runs any stage
    # This stops at a damaged release before DVC would take it for a new version. After an
    # experiment, it also makes `promote` due.
    restore_figures(root)
    try:
        _reproduce(root)
    except TryAgain:
        _reproduce(root)
    switch_release(root)  # in case release/ was deleted or edited


def _reproduce(root: Path) -> None:
    try:
        dvc.reproduce(root, _run_as_task)
    except Unfit:
        # `promote` did not run, but the history has grown.
        dvc.version_outputs(root, paths.RELEASES)
        raise


def _run_as_task(name: str, family: str = "") -> None:
    if not skip_if_idle(name, family):
        with unredacted():
            as_task(title(name, family), run_stage, name, family)
