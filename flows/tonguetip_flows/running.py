"""Running one stage of dvc.yaml, or all that are due. Prefect is loaded for the first flow."""

import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tonguetip import console
from tonguetip.errors import Unfit, UserError
from tonguetip.storage import paths
from tonguetip.workspace import Workspace
from tonguetip_flows.runner.prefect_server import prefect_server

FLOWS = ("validate", "tune", "select", "package")
# Each has a section of params.yaml with `enabled`, and a package whose stage.py writes build/NAME.
OPTIONAL = ("morphology", "open_vocabulary", "tagging", "proofreading")


def reproduce() -> None:
    """Bring the workspace in the current folder up to date. The caller has locked it."""
    from tonguetip.releasing.announcing import switch
    from tonguetip_flows.runner import dvc as pipeline

    finish_withdrawal()
    with ExitStack() as server:
        pipeline.reproduce(Workspace.here().root, lambda *stage: run_stage(server, *stage))
    switch(Workspace.here().root)  # in case release/ was deleted or edited


def retrain(root: Path) -> None:
    """One run of the retraining flow. The caller has locked the workspace."""
    with console.noise_to(root / paths.log("retrain")), prefect_server(root):
        from tonguetip_flows import retraining
        from tonguetip_flows.runner.tasks import call

        call(retraining.retrain, root)


def finish_withdrawal() -> None:

    workspace = Workspace.here()
    if (workspace.root / paths.UNFINISHED_PURGE).exists():
        from tonguetip_flows.purge import purge
        from tonguetip_flows.runner.prefect_erasing import erase_flow_runs

        console.say("Purging the withdrawn text and all that was made from it")
        with _logged(workspace, "purge"):
            purge(workspace)
            erase_flow_runs(workspace.root)
        (workspace.root / paths.UNFINISHED_PURGE).unlink()


def run_stage(server: ExitStack, name: str, family: str = "") -> None:
    """`server` keeps Prefect's server for the stages that follow."""
    workspace = Workspace.here()
    with _logged(workspace, f"{name}-{family}".rstrip("-")):
        if name in OPTIONAL:
            (workspace.root / paths.BUILD / name).mkdir(parents=True, exist_ok=True)
            if getattr(workspace.settings, name).enabled:
                _flow(server, workspace, "optional", name)
        elif name not in FLOWS:
            _plain(workspace, name)
        elif not family:
            _flow(server, workspace, name)
        elif not _leave_out(workspace, family):
            _flow(server, workspace, name, family)


@contextmanager
def _logged(workspace: Workspace, name: str) -> Iterator[None]:
    log = workspace.root / paths.LOGS / f"{name}.log"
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


def _plain(workspace: Workspace, name: str) -> None:
    root, settings = workspace.root, workspace.settings
    if name == "collect":
        from tonguetip.corpus.demo import write_demo

        (root / paths.RELATED).mkdir(parents=True, exist_ok=True)
        if settings.demo:
            write_demo(root / paths.RAW)
    elif name == "ingest":
        from tonguetip_flows.stages.ingest import ingest

        console.say("Reading the sources")
        ingest(root, settings.corpus, settings.orthography)
    elif name == "split":
        from tonguetip_flows.stages.split import run

        run(workspace)
    elif name == "layout":
        from tonguetip.keyboard.layout.choices import describe_keys

        is_first, keys = not (root / paths.LAYOUT).exists(), describe_keys(workspace)
        if is_first:
            console.say(keys)
    elif name == "plan":
        from tonguetip.releasing.plan import plan

        plan(workspace)
    elif name == "promote":
        from tonguetip.releasing.promotion import promote

        promote(workspace)
    else:
        raise UserError(f"dvc.yaml has no stage called {name}.")


def _leave_out(workspace: Workspace, family: str) -> bool:
    from tonguetip.tuning.results import skipped_family

    if entrant := skipped_family(workspace, family):
        if not entrant.skipped:
            console.say(f"Leaving out the {family}: {entrant.left_out}")
        entrant.save(workspace.root / paths.FAMILIES / family)
    return bool(entrant)


def _flow(server: ExitStack, workspace: Workspace, name: str, *arguments: str) -> None:
    server.enter_context(prefect_server(workspace.root))
    from tonguetip_flows import flows as stages
    from tonguetip_flows.runner.tasks import call

    try:
        call(getattr(stages, name), workspace.root, *arguments)
    except Unfit as error:
        from tonguetip.releasing.promotion import refuse

        refuse(workspace, " ".join(str(error).split()))
        raise
