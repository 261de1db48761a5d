"""Prefect tasks whose errors reach the user but not Prefect, since they may quote the corpus."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from prefect import task
from prefect.cache_policies import NONE

from tonguetip.errors import UserError

Result = TypeVar("Result")


class RedactedError(Exception):
    """All that Prefect and the log hear of a `UserError`."""

    def __init__(self, error: UserError | None = None) -> None:
        super().__init__("stopped by a fault in the input, which `tonguetip retrain` names")
        self.error = error


def redacted(work: Callable[..., Result], *arguments: Any) -> Result:
    """Call `work`, and raise any `UserError` as a `RedactedError`, with no chain back to it."""
    try:
        return work(*arguments)
    except UserError as error:
        hidden = error
    raise RedactedError(hidden)


@contextmanager
def unredacted() -> Iterator[None]:
    """Raise the `UserError` behind a `RedactedError` from the block."""
    try:
        yield
    except RedactedError as stopped:
        raise stopped.error or stopped from None


def as_task(name: str, work: Callable[..., Result], *arguments: Any) -> Result:
    """Run `work` as a task. Its arguments stay out of Prefect's sight."""

    @task(name=name, task_run_name=name, cache_policy=NONE, persist_result=False)
    def run() -> Result:
        return redacted(work, *arguments)

    return run()
