"""The retraining flow: take in the inbox, then let DVC run what is due."""

from collections import Counter

from prefect import flow
from prefect.artifacts import create_markdown_artifact
from prefect.states import Completed, Failed, State

from tonguetip import console
from tonguetip.consent import inbox
from tonguetip.errors import UserError
from tonguetip.releasing import history
from tonguetip.releasing.summary import summary
from tonguetip.startup import prepare_process
from tonguetip.storage import paths
from tonguetip.storage.files import digest, files_in
from tonguetip.storage.locking import Busy, locked
from tonguetip.workspace import Workspace, scaffold
from tonguetip_flows.runner.tasks import Stopped, concealed, revealed, step
from tonguetip_flows.running import reproduce


@flow(persist_result=False)
def retrain() -> State:
    """For a caller that has locked the workspace."""
    return concealed(_retrain)


@flow(name="retrain", persist_result=False)
def scheduled() -> State:
    """What `tonguetip watch` serves, each time in a new process."""
    prepare_process()
    try:
        with locked(Workspace.here().root), revealed():
            return _retrain()
    except Busy:
        return Completed(name="Skipped", message="Another run is using the workspace.")
    except UserError as error:
        console.say(f"tonguetip: {error}")
    return Failed(message=str(Stopped()))  # an exception would print a trace


def _retrain() -> State:
    workspace = Workspace.here()
    root = workspace.root
    if not workspace.settings.demo:
        scaffold.stamp(root)
    outcomes = step("take in the inbox", inbox.empty, workspace)
    for outcome in outcomes:
        console.say(str(outcome))
    sources = digest(files_in(root / paths.SOURCES))
    with history.noting(root) as decisions:
        reproduce()
    has_read = sources != digest(files_in(root / paths.SOURCES))
    # Counts and reasons only: a file's name may be a person's.
    fates = Counter(outcome.fate for outcome in outcomes)
    lines = [f"Files {fate}: {count}" for fate, count in fates.items()]
    lines += [f"{decision.title}. {decision.reason}" for decision in decisions]
    if lines:
        create_markdown_artifact("\n\n".join(lines), description="Summary")
    console.say(summary(root, decisions, root) if decisions or has_read else "Nothing new.")
    name = decisions[-1].title if decisions else "Nothing new"
    return Completed(name=name, message=" ".join(lines) or None)
