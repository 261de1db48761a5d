"""A family's trials, side by side on a Ray cluster whose machines all see the workspace."""

from functools import lru_cache, partial
from importlib.util import find_spec
from pathlib import Path

from prefect import task
from prefect.cache_policies import NONE

from tonguetip.errors import UserError
from tonguetip.startup import SWITCHES, prepare_process
from tonguetip.tracking.stores import NO_EXTRA
from tonguetip.tuning.search import FamilySearch
from tonguetip.tuning.study import Progress
from tonguetip.workspace import Workspace


def run_on_ray(search: FamilySearch) -> None:
    """Run a family's study, with each of its remaining trials as a Prefect task on Ray."""
    if not find_spec("prefect_ray"):
        raise UserError(NO_EXTRA)
    search.study.run(search.objective, partial(_submit, search))


def _submit(search: FamilySearch, pending: list[int], progress: Progress) -> None:
    import ray
    from prefect_ray import RayTaskRunner
    from prefect_ray.context import remote_options

    root, study, cluster = search.workspace.root, search.study, search.workspace.settings.cluster
    try:
        # Joined here, since the task runner would start a cluster of its own if there were none.
        joined = ray.init(cluster.ray, runtime_env={"env_vars": SWITCHES}, log_to_driver=False)
    except (ConnectionError, ValueError) as error:
        raise UserError(
            f"params.yaml: cluster.ray: no cluster answers at {cluster.ray}."
        ) from error
    with (
        joined,
        RayTaskRunner() as runner,
        remote_options(num_cpus=cluster.cpus, num_gpus=cluster.gpus),
    ):
        given = {"root": str(root), "family": search.family, "study": study.name}
        futures = [runner.submit(trial, {**given, "number": number}) for number in pending]
        for done, future in enumerate(futures, study.trials - len(pending) + 1):
            future.result()
            progress(done)


@task(task_run_name="trial {number}", cache_policy=NONE, persist_result=False)
def trial(root: str, family: str, study: str, number: int) -> None:
    prepare_process()
    search = _search(root, family, study)
    search.study.attempt(number, search.objective)


@lru_cache(1)
def _search(root: str, family: str, study: str) -> FamilySearch:
    """Open the study on a worker, which reads the text once for all its trials."""
    search = FamilySearch(Workspace(Path(root)), family)
    if search.study.name != study:
        raise UserError("A Ray worker sees another workspace or another version of Tonguetip.")
    return search
