"""The MLflow store in mlruns/. Only figures, hashes and settings go in: never text or names."""

import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import urlparse
from urllib.request import url2pathname

from mlflow import MlflowClient
from mlflow.entities import Metric, Param, ViewType
from mlflow.entities import Run as Record
from sqlalchemy import create_engine, text

import tonguetip
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import read_json
from tonguetip.tracking.stores import Stores

LONGEST_TAG = 17 * 290 - 8  # under MLflow's limit; a list of sources is cut within a hash

# MLflow stores these as absolute paths, and finds nothing once a workspace has moved.
_PATHS = [
    ("experiments", "artifact_location"),
    ("runs", "artifact_uri"),
    ("model_versions", "source"),
    ("model_versions", "storage_location"),
]


@dataclass(frozen=True)
class Run:
    client: MlflowClient
    id: str

    def params(self, values: Mapping[str, Any]) -> None:
        self.client.log_batch(self.id, params=[Param(k, str(v)) for k, v in values.items()])

    def metrics(self, values: Mapping[str, float], step: int = 0) -> None:
        now = int(time.time() * 1000)
        self.client.log_batch(self.id, [Metric(k, v, now, step) for k, v in values.items()])

    def tag(self, key: str, value: str) -> None:
        self.client.set_tag(self.id, key, value)


class Tracker:
    def __init__(self, workspace: Path, stores: Stores | None = None) -> None:
        self.stores, self._root = stores or Stores.of(workspace), workspace
        self.artifacts = (workspace.resolve() / paths.MLFLOW_ARTIFACTS).as_uri()
        self.client = MlflowClient(self.stores.mlflow, self.stores.mlflow)
        if found := self.client.get_experiment_by_name(self.stores.name):
            self.experiment = found.experiment_id
            if found.artifact_location != self.artifacts:
                self._rehome(found.artifact_location)
        else:
            kind = {"mlflow.experimentKind": "custom_model_development"}  # opens on the runs
            self.experiment = self.client.create_experiment(self.stores.name, self.artifacts, kind)
        self._origin = {"version": version("tonguetip"), "mlflow.source.git.commit": _commit()}

    @contextmanager
    def run(self, name: str, tags: Mapping[str, str]) -> Iterator[Run]:
        """A withdrawal erases each run whose `sources` tag has one of the person's, or is cut."""
        tags = {**self._origin, "sources": self._sources(), **tags}
        tags = {key: value[: LONGEST_TAG - 1] for key, value in tags.items() if value}
        run = Run(
            self.client,
            self.client.create_run(self.experiment, tags=tags, run_name=name).info.run_id,
        )
        status = "FAILED"
        try:
            yield run
            status = "FINISHED"
        finally:
            self.client.set_terminated(run.id, status)

    def runs(self, query: str = "", view: int = ViewType.ACTIVE_ONLY) -> list[Record]:
        return self.client.search_runs([self.experiment], query, view, max_results=50_000)

    def close_abandoned(self, family: str) -> None:
        """Mark the runs that a killed process left open."""
        query = f"attributes.status = 'RUNNING' and tags.family = '{family}'"
        for run in self.runs(query):
            self.client.set_terminated(run.info.run_id, "KILLED")

    def _sources(self) -> str:
        path = self._root / paths.SOURCES
        return " ".join(source["id"] for source in read_json(path)) if path.exists() else ""

    def _rehome(self, old: str) -> None:
        engine = create_engine(self.stores.mlflow)
        if engine.name != "sqlite" and Path(url2pathname(urlparse(old).path)).parent.exists():
            raise UserError(
                "params.yaml: cluster.name is another workspace's. Give this one its own name."
            )
        with engine.begin() as connection:
            for table, column in _PATHS:
                change = f"UPDATE {table} SET {column} = replace({column}, :old, :new)"
                connection.execute(text(change), {"old": old, "new": self.artifacts})
        engine.dispose()


def _commit() -> str:
    """The commit of the code that runs, if it runs from a checkout."""
    checkout = Path(tonguetip.__file__).parents[2]
    if not (checkout / paths.GIT).exists():
        return ""
    command = ["git", "rev-parse", "HEAD"]
    return subprocess.run(command, cwd=checkout, capture_output=True, text=True).stdout.strip()
