"""`tonguetip watch`: retrain on the schedule in params.yaml, until stopped."""

import argparse
import asyncio
import os

from tonguetip import console
from tonguetip.storage import paths
from tonguetip.storage.locking import locked
from tonguetip.workspace import Workspace
from tonguetip_flows.runner.prefect_server import prefect_server, where_the_runs_are


def run(args: argparse.Namespace) -> None:
    workspace = Workspace.here()
    root, schedule = workspace.root, workspace.settings.retraining.schedule
    is_ours = not os.environ.get("PREFECT_API_URL")

    def ready() -> None:
        console.say(f"Retraining now, and then on the schedule {schedule}")
        console.say(f"{where_the_runs_are(root, is_ours)}\nPress Ctrl-C to stop.")

    refusal = "`tonguetip watch` is running in this workspace already."
    with (
        locked(root / paths.PREFECT_HOME, refusal=refusal),
        prefect_server(root, ui=True, scheduler=True, port=args.port),
    ):
        from tonguetip_flows.runner.schedule import serve

        asyncio.run(serve(workspace, ready))
