"""Erasing Prefect's record of past runs. It is given no text, but a crash may quote some."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from tonguetip.storage import paths
from tonguetip.tracking.erasing import vacuum
from tonguetip.tracking.stores import sqlite_url
from tonguetip_flows.runner.prefect_server import workspace_tag

# Deleting a run through the API leaves its events, and deletes its logs only later.
_TABLES = ("log", "events", "event_resources", "artifact", "artifact_collection", "task_run")


def erase_flow_runs(root: Path) -> None:
    """Delete every ended run of this workspace, with its logs, events and artifacts."""
    if os.environ.get("PREFECT_API_URL"):
        _through_the_api(root)
    path = root / paths.PREFECT_DATABASE
    if path.exists():
        with closing(sqlite3.connect(path, timeout=60)) as database, database:
            database.execute("PRAGMA foreign_keys = ON")
            for table in _TABLES:
                database.execute(f"DELETE FROM {table}")
            database.execute(
                "DELETE FROM flow_run WHERE state_type NOT IN ('SCHEDULED', 'RUNNING')"
            )
        vacuum(sqlite_url(path))


def _through_the_api(root: Path) -> None:
    from prefect import get_client
    from prefect.client.schemas.filters import FlowRunFilter

    ended = {"type": {"not_any_": ["SCHEDULED", "RUNNING"]}}
    ours = FlowRunFilter.model_validate({"tags": {"all_": [workspace_tag(root)]}, "state": ended})
    with get_client(sync_client=True) as client:
        while runs := client.read_flow_runs(flow_run_filter=ours):
            for run in runs:
                client.delete_flow_run(run.id)
