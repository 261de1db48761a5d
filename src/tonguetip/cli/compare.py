"""`tonguetip compare`: the MLflow UI on this workspace's runs, for this computer only."""

import argparse
import os
import socket
import webbrowser

from tonguetip import console
from tonguetip.errors import UserError
from tonguetip.workspace import Workspace


def run(args: argparse.Namespace) -> None:
    root = Workspace.here().root
    if not (root / "mlruns").is_dir():
        raise UserError(f"{root} has no runs yet. Run `tonguetip build` or `dvc repro` first.")
    listener = socket.create_server(("127.0.0.1", args.port))
    console.divert_noise(root / "logs/compare.log")
    import uvicorn

    from tonguetip.tuning.tracking import Tracker

    tracker = Tracker(root)
    # What `mlflow server` hands to its workers. Served from this process, none can be left behind.
    os.environ.update(
        _MLFLOW_SERVER_FILE_STORE=tracker.stores.mlflow,
        _MLFLOW_SERVER_REGISTRY_STORE=tracker.stores.mlflow,
        _MLFLOW_SERVER_ARTIFACT_ROOT=(root / "mlruns/artifacts").as_uri(),
        MLFLOW_ENABLE_AI_GATEWAY="false",
        MLFLOW_SERVER_ENABLE_JOB_EXECUTION="false",
    )
    from mlflow.server.fastapi_app import app

    address = (
        f"http://127.0.0.1:{listener.getsockname()[1]}/#/experiments/{tracker.experiment}/runs"
    )
    address += "?workflowType=machine_learning"
    console.say(f"The runs are at {address}\nPress Ctrl-C to stop.")
    if not args.no_browser:
        webbrowser.open(address)
    try:
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
    except KeyboardInterrupt:
        return
