"""`tonguetip runs`: Prefect's UI on this workspace's builds. It starts no run."""

import argparse
import os
import time
import webbrowser
from contextlib import suppress

from tonguetip import console
from tonguetip.storage import paths
from tonguetip.workspace import Workspace
from tonguetip_flows.runner.prefect_server import prefect_server, where_the_runs_are


def run(args: argparse.Namespace) -> None:
    root = Workspace.here().root
    if os.environ.get("PREFECT_API_URL"):
        print(where_the_runs_are(root, is_ours=False))
        return
    with console.noise_to(root / paths.log("runs")), prefect_server(root, ui=True, port=args.port):
        console.say(f"{where_the_runs_are(root, is_ours=True)}\nPress Ctrl-C to stop.")
        if not args.no_browser:
            webbrowser.open(os.environ["PREFECT_UI_URL"])
        with suppress(KeyboardInterrupt):
            while True:
                time.sleep(60)
