"""A family's trials, side by side on a Ray cluster whose machines all see the workspace."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from prefect import task
from prefect.cache_policies import NONE

from tonguetip import console
from tonguetip.errors import UserError
from tonguetip.startup import SWITCHES, prepare_process
from tonguetip.tracking.stores import NO_EXTRA
from tonguetip.tuning.search import FamilySearch
from tonguetip.workspace import Workspace


def run_on_ray(search: FamilySearch) -> None:
    if not find_spec("prefect_ray"):
        raise UserError(NO_EXTRA)
    import ray
    from prefect_ray import RayTaskRunner
    from prefect_ray.context import remote_options

    root, study, cluster = search.workspace.root, search.study, search.workspace.settings.cluster
    pending = study.resume()
    try:
        # Joined here, since the task runner would start a cluster of its own if there were none.
        joined = ray.init(cluster.ray, runtime_env={"env_vars": SWITCHES}, log_to_driver=False)
    except (ConnectionError, ValueError) as error:
        raise UserError(
            f"params.yaml: cluster.ray: no cluster answers at {cluster.ray}."
        ) from error
    title = f"Tuning the {study.family} on Ray, {study.trials} trials"
    with (
        joined,
        RayTaskRunner() as runner,
        remote_options(num_cpus=cluster.cpus, num_gpus=cluster.gpus),
        console.progress(title, study.trials, study.trials - len(pending)) as bar,
    ):
        given = {"root": str(root), "family": study.family, "study": study.name}
        for future in [runner.submit(trial, {**given, "number": n}) for n in pending]:
            future.result()
            bar.update()


@task(task_run_name="trial {number}", cache_policy=NONE, persist_result=False)
def trial(root: str, family: str, study: str, number: int) -> None:
    prepare_process()
    search = _search(root, family, study)
    search.study.attempt(number, search.objective, lambda done: None)


@lru_cache(1)
def _search(root: str, family: str, study: str) -> FamilySearch:
    """A worker reads the text once for all its trials of a study."""
    search = FamilySearch(Workspace(Path(root)), family)
    if search.study.name != study:
        raise UserError("A Ray worker sees another workspace or another version of Tonguetip.")
    return search
