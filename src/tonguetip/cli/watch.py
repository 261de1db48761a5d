"""`tonguetip watch`: retrain on the schedule in params.yaml, until stopped."""

import argparse
import asyncio
import os

from tonguetip import console
from tonguetip.storage.locking import locked
from tonguetip.workspace import Workspace
from tonguetip_flows.runner.prefect_server import HOME, prefect_server


def run(args: argparse.Namespace) -> None:
    workspace = Workspace.here()
    root, schedule = workspace.root, workspace.settings.retraining.schedule
    is_ours = not os.environ.get("PREFECT_API_URL")

    def ready() -> None:
        if is_ours:
            where = f"{os.environ['PREFECT_UI_URL']}\nIts password is in {root / HOME / 'password'}"
        else:
            where = "the server that PREFECT_API_URL names."
        console.say(f"Retraining now, and then on the schedule {schedule}\nThe runs are at {where}")
        console.say("Press Ctrl-C to stop.")

    with (
        locked(root / HOME, refusal="`tonguetip watch` is running in this workspace already."),
        prefect_server(root, lasting=True, port=args.port),
    ):
        from tonguetip_flows.runner.schedule import serve

        asyncio.run(serve(workspace, ready))
