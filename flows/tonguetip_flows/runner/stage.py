"""Running one stage: skipping it if it is idle, logging its noise, and explaining its failure."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

from tonguetip import console
from tonguetip.errors import TryAgain, Unfit, UserError
from tonguetip.storage import paths
from tonguetip.storage.files import write_whole
from tonguetip.tuning.results import champion_to_fine_tune, skipped_family
from tonguetip.workspace import Workspace
from tonguetip_flows.runner.experiments import is_experiment
from tonguetip_flows.stages import STAGES


def title(name: str, family: str) -> str:
    return f"{name}-{family}" if family else name


def skip_if_idle(name: str, family: str) -> bool:
    """Write the outputs of a stage that has no work, and say whether it has none."""
    workspace = Workspace.here()
    families = list(workspace.settings.families) if name == "tune" else [""]
    if name not in STAGES or family not in families:
        raise UserError(f"Tonguetip has no stage called {title(name, family)}.")
    if STAGES[name].optional and not getattr(workspace.settings, name).enabled:
        note = f"Set {name}.enabled in params.yaml to run this stage.\n"
        write_whole(workspace.root / paths.BUILD / name / "disabled.txt", note)
        return True
    if family and (result := skipped_family(workspace, family)):
        if not result.skipped:
            console.say(f"Leaving out the {family}: {result.left_out}")
        result.save(workspace.root / paths.family(family))
        return True
    return False


def run_stage(name: str, family: str) -> None:
    """Call `run` in the stage's file, on the workspace that is the current folder."""
    workspace = Workspace.here()
    arguments = [family] if family else []
    with logged(workspace, title(name, family)):
        try:
            import_module(f"tonguetip_flows.stages.{name}").run(workspace, *arguments)
        except Unfit as error:
            _go_on_without_a_challenger(workspace, error)
            raise


@contextmanager
def logged(workspace: Workspace, name: str) -> Iterator[None]:
    """Send the libraries' output to a log, and turn a crash into a message that names the log."""
    log = workspace.root / paths.log(name)
    with console.noise_to(log):
        try:
            yield
        except (UserError, OSError):
            raise
        except Exception as error:
            with suppress(OSError):
                traceback.print_exc()
            raise UserError(
                f"The {name} stage failed with {type(error).__name__}. {log} has the details."
            ) from None


def _go_on_without_a_challenger(workspace: Workspace, error: Unfit) -> None:
    """After fine-tuning, let the other families try. Otherwise the champion stays."""
    from tonguetip.admission.announcing import announce
    from tonguetip.admission.deciding import keep_champion
    from tonguetip_flows.stages.plan import tune_afresh

    if champion_to_fine_tune(workspace):
        tune_afresh(workspace.root, "the fine-tuned champion cannot ship")
        raise TryAgain("The plan has changed. Run the same command again.")
    if not is_experiment():
        keep_champion(workspace.root, " ".join(str(error).split()))
        announce(workspace.root)
