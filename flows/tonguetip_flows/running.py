"""Running one stage of dvc.yaml, or all that are due. Prefect is loaded for the first flow."""

import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tonguetip import console
from tonguetip.errors import Unfit, UserError
from tonguetip.workspace import RELATED, Workspace
from tonguetip_flows.server import prefect_server

FLOWS = ("validate", "tune", "select", "package")
# Each has a section of params.yaml with `enabled`, and a package whose stage.py writes build/NAME.
OPTIONAL = ("morphology", "open_vocabulary", "tagging", "proofreading")


def reproduce() -> None:
    """Bring the workspace in the current folder up to date. The caller has locked it."""
    from tonguetip import pipeline
    from tonguetip.releasing.announcing import switch

    finish_withdrawal()
    with ExitStack() as server:
        pipeline.reproduce(Workspace.here().root, lambda *stage: run_stage(server, *stage))
    switch(Workspace.here().root)  # in case release/ was deleted or edited


def retrain(root: Path) -> None:
    """One run of the retraining flow. The caller has locked the workspace."""
    with console.noise_to(root / "logs/retrain.log"), prefect_server(root):
        from tonguetip_flows import retraining
        from tonguetip_flows.steps import call

        call(retraining.retrain, root)


def finish_withdrawal() -> None:
    from tonguetip.contributions.withdrawal import UNFINISHED

    workspace = Workspace.here()
    if (workspace.root / UNFINISHED).exists():
        from tonguetip.contributions.purge import purge
        from tonguetip_flows.erasing import erase_flow_runs

        console.say("Purging the withdrawn text and all that was made from it")
        with _logged(workspace, "purge"):
            purge(workspace)
            erase_flow_runs(workspace.root)
        (workspace.root / UNFINISHED).unlink()


def run_stage(server: ExitStack, name: str, family: str = "") -> None:
    """`server` keeps Prefect's server for the stages that follow."""
    workspace = Workspace.here()
    with _logged(workspace, f"{name}-{family}".rstrip("-")):
        if name in OPTIONAL:
            (workspace.root / "build" / name).mkdir(parents=True, exist_ok=True)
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
    log = workspace.root / "logs" / f"{name}.log"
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

        (root / RELATED).mkdir(parents=True, exist_ok=True)
        if settings.demo:
            write_demo(root / "data/raw")
    elif name == "ingest":
        from tonguetip.corpus.ingest import ingest

        console.say("Reading the sources")
        ingest(root, settings.corpus, settings.orthography)
    elif name == "split":
        from tonguetip.corpus.splits import split

        split(root, settings.split)
    elif name == "layout":
        from tonguetip.keyboard.choices import describe_keys

        is_first, keys = not (root / "layout.txt").exists(), describe_keys(workspace)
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
    from tonguetip.tuning.entrants import absentee

    if entrant := absentee(workspace, family):
        if not entrant.resting:
            console.say(f"Leaving out the {family}: {entrant.left_out}")
        entrant.save(workspace.root / "build" / family)
    return bool(entrant)


def _flow(server: ExitStack, workspace: Workspace, name: str, *arguments: str) -> None:
    server.enter_context(prefect_server(workspace.root))
    from tonguetip_flows import stages
    from tonguetip_flows.steps import call

    try:
        call(getattr(stages, name), workspace.root, *arguments)
    except Unfit as error:
        from tonguetip.releasing.promotion import refuse

        refuse(workspace, " ".join(str(error).split()))
        raise
