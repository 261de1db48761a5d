"""One run of the whole pipeline: DVC says which stages are due, and they run in this process."""

from tonguetip.admission.announcing import restore_figures, take_down_if_withheld
from tonguetip.errors import TryAgain, UserError
from tonguetip.releasing import history
from tonguetip.releasing.switching import switch_release
from tonguetip.storage import paths
from tonguetip.storage.files import remove
from tonguetip.workspace import Workspace
from tonguetip_flows.purge import finish_withdrawal
from tonguetip_flows.runner import dvc
from tonguetip_flows.runner.stage import run_stage, skip_if_idle, title
from tonguetip_flows.runner.tasks import as_task, unredacted
from tonguetip_flows.stages import amend, collect


def run_what_is_due(last_stage: str = "") -> None:
    """Bring the workspace's outputs and its release up to date, or those up to one stage."""
    workspace = Workspace.here()
    root = workspace.root
    finish_withdrawal(workspace)
    if not all((root / pointer).exists() for pointer in paths.POINTERS.values()):
        collect.run(workspace)  # DVC reads the pointers before it runs any stage
    # This stops at a damaged release before DVC would take it for a new version. After an
    # experiment, it also makes `promote` due.
    restore_figures(root)
    if (note := root / paths.AMENDED).exists() and note.read_text("utf-8") == amend.SKIPPED:
        remove(note)  # an experiment left the decisions unshipped
    decided = len(history.decisions(root))
    try:
        try:
            dvc.reproduce(root, _run_as_task, last_stage)
        except TryAgain:
            dvc.reproduce(root, _run_as_task, last_stage)
    except UserError:
        take_down_if_withheld(root)
        if len(history.decisions(root)) > decided:
            dvc.version_releases(root)
        raise
    if last_stage:
        dvc.version_releases(root)
    else:
        switch_release(root)  # in case release/ was deleted or edited


def _run_as_task(name: str, family: str = "") -> None:
    if not skip_if_idle(name, family):
        with unredacted():
            as_task(title(name, family), run_stage, name, family)
