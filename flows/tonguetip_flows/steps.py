"""Tasks whose errors reach the user but not Prefect, since they may quote the corpus."""

from collections.abc import Callable
from typing import Any, TypeVar

from prefect import task
from prefect.cache_policies import NONE

from tonguetip.errors import UserError

Result = TypeVar("Result")


class Stopped(Exception):
    """All that Prefect and the log hear of a `UserError`."""

    def __init__(self, reason: str = "") -> None:
        super().__init__("stopped by a fault in the input, which the terminal names")
        self.reason = reason


def step(name: str, work: Callable[..., Result], *arguments: Any) -> Result:
    """Run `work` as a task. Its arguments stay out of Prefect's sight."""

    @task(name=name, cache_policy=NONE, persist_result=False)
    def run() -> Result:
        try:
            return work(*arguments)
        except UserError as error:
            reason = str(error)
        raise Stopped(reason)

    return run()
