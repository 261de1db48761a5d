"""Running a stage when the user has called DVC themselves, as with `dvc repro`."""

from tonguetip.admission.summary import summary
from tonguetip.errors import UserError
from tonguetip.releasing import history
from tonguetip.storage import paths
from tonguetip.storage.files import digest
from tonguetip.storage.locking import locked
from tonguetip.workspace import Workspace
from tonguetip.workspace.upgrade import bring_up_to_date
from tonguetip_flows.runner.launch import launch
from tonguetip_flows.runner.stage import run_stage, skip_if_idle
from tonguetip_flows.stages import STAGES


def run_for_dvc(name: str, family: str) -> None:
    """Lock the workspace and run one stage, as a Prefect flow if it is a long one."""
    root = Workspace.here().root
    if (root / paths.UNFINISHED_PURGE).exists():
        raise UserError("A withdrawal was interrupted. Run `tonguetip retrain` to finish it.")
    with locked(root):
        pipeline = digest([root / paths.PIPELINE])
        is_upgrade = bring_up_to_date(root) and name != "fingerprint"
        if is_upgrade or pipeline != digest([root / paths.PIPELINE]):
            raise UserError(
                "Tonguetip has changed since this workspace last ran, so more may be due. "
                "Run `dvc repro` again, or `tonguetip retrain`."
            )
        if skip_if_idle(name, family):
            return
        with history.noting(root) as decisions:
            if STAGES[name].brief:
                run_stage(name, family)
            else:
                launch(root, "one_stage", name, family)
        if decisions:
            print(summary(root, decisions, root))
