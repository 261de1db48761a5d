"""The MLflow store in mlruns/. Only figures, hashes and settings go in: never text or names."""

import sqlite3
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from mlflow import MlflowClient
from mlflow.entities import Metric, Param

import tonguetip

EXPERIMENT = MODEL = "tonguetip"
ALIAS = "champion"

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
    def __init__(self, workspace: Path) -> None:
        folder = workspace.resolve() / "mlruns"
        folder.mkdir(exist_ok=True)
        self.uri = f"sqlite:///{(folder / 'mlflow.db').as_posix()}"
        self.client = MlflowClient(self.uri, self.uri)
        home = (folder / "artifacts").as_uri()
        if found := self.client.get_experiment_by_name(EXPERIMENT):
            self.experiment = found.experiment_id
            if found.artifact_location != home:
                _rehome(folder / "mlflow.db", found.artifact_location, home)
        else:
            kind = {"mlflow.experimentKind": "custom_model_development"}  # opens on the runs
            self.experiment = self.client.create_experiment(EXPERIMENT, home, kind)
        self._origin = {"version": version("tonguetip"), "mlflow.source.git.commit": _commit()}

    @contextmanager
    def run(self, name: str, tags: Mapping[str, str]) -> Iterator[Run]:
        tags = {key: value for key, value in {**self._origin, **tags}.items() if value}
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

    def close_abandoned(self, family: str) -> None:
        """Mark the runs that a killed process left open."""
        query = f"attributes.status = 'RUNNING' and tags.family = '{family}'"
        for run in self.client.search_runs([self.experiment], query):
            self.client.set_terminated(run.info.run_id, "KILLED")

    def crown(
        self, release: Path, name: str, figures: Mapping[str, float], tags: Mapping[str, str]
    ) -> None:
        """Give a release the `champion` alias, registering it first if it is new."""
        if not self.client.search_registered_models(f"name = '{MODEL}'"):
            self.client.create_registered_model(MODEL)
        query = f"name = '{MODEL}' and tags.release = '{name}'"
        known = list(self.client.search_model_versions(query))
        if not known:
            with self.run(f"release {name}", {**tags, "release": name}) as run:
                run.metrics(figures)
                for file in ("model.tflite", "manifest.json", "metrics.json", "report.html"):
                    self.client.log_artifact(run.id, str(release / file), "release")
            source = f"{self.client.get_run(run.id).info.artifact_uri}/release"
            known = [self.client.create_model_version(MODEL, source, run.id, {"release": name})]
        self.client.set_registered_model_alias(MODEL, ALIAS, known[0].version)


def _rehome(database: Path, old: str, new: str) -> None:
    with closing(sqlite3.connect(database, timeout=60)) as connection, connection:
        for table, column in _PATHS:
            connection.execute(f"UPDATE {table} SET {column} = replace({column}, ?, ?)", (old, new))


def _commit() -> str:
    """The commit of the code that runs, if it runs from a checkout."""
    checkout = Path(tonguetip.__file__).parents[2]
    if not (checkout / ".git").exists():
        return ""
    command = ["git", "rev-parse", "HEAD"]
    return subprocess.run(command, cwd=checkout, capture_output=True, text=True).stdout.strip()
