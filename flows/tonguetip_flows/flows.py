"""The Prefect flows. A run has a task for each stage that was due, and ends with the decision."""

from collections import Counter
from collections.abc import Sequence

from prefect import flow
from prefect.artifacts import create_markdown_artifact
from prefect.states import Completed, Failed, State

from tonguetip import console
from tonguetip.admission.summary import summarised
from tonguetip.consent import inbox
from tonguetip.errors import UserError
from tonguetip.releasing import history
from tonguetip.startup import prepare_process
from tonguetip.storage.locking import Busy, locked
from tonguetip.workspace import Workspace
from tonguetip.workspace.upgrade import bring_up_to_date
from tonguetip_flows.pipeline import run_what_is_due
from tonguetip_flows.runner.stage import run_stage
from tonguetip_flows.runner.tasks import RedactedError, as_task, redacted, unredacted


@flow(persist_result=False)
def build() -> State:
    """Run the stages that are due."""
    return redacted(_run_pipeline)


@flow(persist_result=False)
def retrain() -> State:
    """Take in the inbox, and then run the stages that are due."""
    return redacted(_take_in_and_run)


@flow(persist_result=False)
def amend() -> State:
    """Give the champion today's decisions, and tune no challenger."""
    return redacted(_run_pipeline, (), "amend")


@flow(name="retrain", persist_result=False)
def scheduled() -> State:
    """Lock the workspace and retrain. `tonguetip watch` starts this in a new process each time."""
    prepare_process()
    try:
        root = Workspace.here().root
        with locked(root), summarised(root, root), unredacted():
            bring_up_to_date(root)
            return _take_in_and_run()
    except Busy:
        return Completed(name="Skipped", message="Another run is using the workspace.")
    except UserError as error:
        console.say(f"tonguetip: {error}")
    return Failed(message=str(RedactedError()))  # an exception would print a trace


@flow(name="stage", flow_run_name="{name} {family}", persist_result=False)
def one_stage(name: str, family: str) -> None:
    """Run a stage for `dvc repro` or `dvc exp run`, which start a process for each."""
    redacted(run_stage, name, family)


def _take_in_and_run() -> State:
    outcomes = as_task("take in the inbox", inbox.empty, Workspace.here())
    for outcome in outcomes:
        console.say(str(outcome))
    fates = Counter(outcome.fate for outcome in outcomes)  # a file's name may be a person's
    return _run_pipeline([f"Files {fate}: {count}" for fate, count in fates.items()])


def _run_pipeline(notes: Sequence[str] = (), last_stage: str = "") -> State:
    """Run the stages as tasks, and name the run's last state after the gate's decision."""
    decisions: list[history.Decision] = []
    try:
        with history.noting(Workspace.here().root) as decisions:
            run_what_is_due(last_stage)
    finally:
        if lines := [*notes, *map(str, decisions)]:
            create_markdown_artifact("\n\n".join(lines), description="Summary")
    name = decisions[-1].title if decisions else "Nothing new"
    return Completed(name=name, message=" ".join(lines) or None)
