"""A workspace's MLflow runs. Only figures, hashes and settings go in: never text or names."""

import json
import subprocess
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlparse
from urllib.request import url2pathname

from mlflow import MlflowClient, entities
from mlflow.entities import DatasetInput, InputTag, LifecycleStage, Metric, Param, ViewType
from sqlalchemy import create_engine, text

import tonguetip
from tonguetip import console
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import digest, read_json
from tonguetip.tracking.stores import Stores

LONGEST_TAG = 17 * 290 - 8  # under MLflow's limit; a list of sources is cut within a hash

# MLflow stores these as absolute paths, and finds nothing once a workspace has moved.
_PATHS = [
    ("experiments", "artifact_location"),
    ("runs", "artifact_uri"),
    ("logged_models", "artifact_location"),
    ("model_versions", "source"),
    ("model_versions", "storage_location"),
]


@dataclass(frozen=True)
class DatasetSummary:
    """All that MLflow is told of some data."""

    name: str
    use: str  # such as training or validation
    digest: str
    counts: Mapping[str, int]

    @classmethod
    def of(cls, name: str, use: str, content: object, **counts: int) -> Self:
        """Sum up `content`, which is anything that JSON can hold. Only its hash is kept."""
        return cls(name, use, digest([], content), counts)

    @classmethod
    def of_sentences(cls, name: str, use: str, lines: Sequence[str]) -> Self:
        return cls.of(name, use, lines, sentences=len(lines), characters=sum(map(len, lines)))


@dataclass(frozen=True)
class Run:
    """One MLflow run, to log to."""

    client: MlflowClient
    id: str

    def params(self, values: Mapping[str, Any]) -> None:
        self.client.log_batch(self.id, params=[Param(k, str(v)) for k, v in values.items()])

    def metrics(self, values: Mapping[str, float], step: int = 0) -> None:
        now = int(time.time() * 1000)
        self.client.log_batch(self.id, [Metric(k, v, now, step) for k, v in values.items()])

    def tag(self, key: str, value: str) -> None:
        self.client.set_tag(self.id, key, value)

    def describe(self, markdown: str) -> None:
        """Set the description that the UI shows at the top of the run's page."""
        self.tag("mlflow.note.content", markdown)

    def inputs(self, datasets: Iterable[DatasetSummary]) -> None:
        """Log the run's datasets. Their source is given as "code", which names no file."""
        logged = []
        for data in datasets:
            profile = json.dumps(dict(data.counts))
            dataset = entities.Dataset(
                data.name, data.digest, "code", '{"tags": {}}', None, profile
            )
            logged.append(DatasetInput(dataset, [InputTag("mlflow.data.context", data.use)]))
        self.client.log_inputs(self.id, logged)

    @contextmanager
    def running(self) -> Iterator[Self]:
        """Show the run as running, even if it had ended, and then as finished or failed."""
        self.client.update_run(self.id, "RUNNING")
        status = "FAILED"
        try:
            yield self
            status = "FINISHED"
        finally:
            self.client.set_terminated(self.id, status)


class Tracker:
    """A workspace's MLflow experiment, which is made, restored or rehomed as need be."""

    def __init__(self, workspace: Path, stores: Stores | None = None) -> None:
        self.stores, self._root = stores or Stores.of(workspace), workspace
        self.artifacts = (workspace.resolve() / paths.MLFLOW_ARTIFACTS).as_uri()
        self.client = MlflowClient(self.stores.mlflow, self.stores.mlflow)
        self.experiment = self._open_experiment()
        self._origin = {"version": version("tonguetip"), "mlflow.source.git.commit": _commit()}

    def create(self, name: str, tags: Mapping[str, str]) -> Run:
        """Make a run, tagged with the version of the code and the hashes of the corpus's sources.

        A withdrawal erases each run whose `sources` tag has one of the person's, or is cut.
        """
        tags = {**self._origin, "sources": self._sources(), **tags}
        tags = {key: value[: LONGEST_TAG - 1] for key, value in tags.items() if value}
        created = self.client.create_run(self.experiment, tags=tags, run_name=name)
        return Run(self.client, created.info.run_id)

    @contextmanager
    def run(self, name: str, tags: Mapping[str, str]) -> Iterator[Run]:
        """Make a run that ends with the block."""
        with self.create(name, tags).running() as run:
            yield run

    def runs(self, query: str = "", view: int = ViewType.ACTIVE_ONLY) -> list[entities.Run]:
        """Search the runs in MLflow's query language. The newest comes first."""
        return self.client.search_runs([self.experiment], query, view, max_results=50_000)

    def find(self, query: str) -> Run | None:
        """Give the newest run that matches a query, to log more to it."""
        found = self.runs(query)
        return Run(self.client, found[0].info.run_id) if found else None

    def link(self, label: str, run_id: str) -> str:
        """Write a Markdown link to a run's page in the UI."""
        return f"[{label}](#/experiments/{self.experiment}/runs/{run_id})"

    def close_abandoned(self, family: str) -> None:
        """Mark the runs that a killed process left open."""
        query = f"attributes.status = 'RUNNING' and tags.family = '{family}'"
        for run in self.runs(query):
            self.client.set_terminated(run.info.run_id, "KILLED")

    def _open_experiment(self) -> str:
        name = self.stores.name
        if not (found := self.client.get_experiment_by_name(name)):
            kind = {"mlflow.experimentKind": "custom_model_development"}  # opens on the runs
            return self.client.create_experiment(name, self.artifacts, kind)
        if found.artifact_location != self.artifacts:
            self._rehome(found.artifact_location)
        if found.lifecycle_stage == LifecycleStage.DELETED:
            # MLflow only hides it, and lets no other take its name.
            self.client.restore_experiment(found.experiment_id)
            console.say(f"Restored the MLflow experiment '{name}', which had been deleted.")
        return found.experiment_id

    def _sources(self) -> str:
        path = self._root / paths.SOURCES
        return " ".join(source["id"] for source in read_json(path)) if path.exists() else ""

    def _rehome(self, old: str) -> None:
        """Point the stored paths at a workspace that has moved. MLflow has no call for this."""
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
    """Give the commit of the code that runs, if it runs from a checkout."""
    checkout = Path(tonguetip.__file__).parents[2]
    if not (checkout / paths.GIT).exists():
        return ""
    command = ["git", "rev-parse", "HEAD"]
    return subprocess.run(command, cwd=checkout, capture_output=True, text=True).stdout.strip()
