"""Tasks whose errors reach the user but not Prefect, since they may quote the corpus."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from prefect import tags, task
from prefect.cache_policies import NONE

from tonguetip.errors import UserError
from tonguetip_flows.runner.prefect_server import workspace_tag

Result = TypeVar("Result")


class Stopped(Exception):
    """All that Prefect and the log hear of a `UserError`."""

    def __init__(self, error: UserError | None = None) -> None:
        super().__init__("stopped by a fault in the input, which `tonguetip retrain` names")
        self.error = error


def concealed(work: Callable[..., Result], *arguments: Any) -> Result:
    try:
        return work(*arguments)
    except UserError as error:
        hidden = error
    raise Stopped(hidden)


@contextmanager
def revealed() -> Iterator[None]:
    """Around a flow's call: raise the error that was concealed in it."""
    try:
        yield
    except Stopped as stopped:
        raise stopped.error or stopped from None


def call(flow: Callable[..., object], root: Path, *arguments: str) -> None:
    """Run a flow, tagged as this workspace's."""
    with revealed(), tags(workspace_tag(root)):
        flow(*arguments)


def step(name: str, work: Callable[..., Result], *arguments: Any) -> Result:
    """Run `work` as a task. Its arguments stay out of Prefect's sight."""

    @task(name=name, cache_policy=NONE, persist_result=False)
    def run() -> Result:
        return concealed(work, *arguments)

    return run()
