"""`tonguetip compare`: the MLflow UI on this workspace's runs, for this computer only."""

import argparse
import json
import os
import socket
import webbrowser
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from tonguetip import console
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.workspace import Workspace

_METRICS = ("valid_bits_per_word", "estimated_size_mb", "estimated_latency_ms", "valid_keys_saved")
_COLUMNS = [*(f"metrics.`{name}`" for name in _METRICS), "tags.`verdict`"]
# MLflow's scripts name other sites, such as the one that holds its editor's code.
_POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:"


def run(args: argparse.Namespace) -> None:
    root = Workspace.here().root
    if not (root / paths.MLRUNS).is_dir():
        raise UserError(f"{root} has no runs yet. Run `tonguetip build` or `dvc repro` first.")
    try:
        listener = socket.create_server(("127.0.0.1", args.port))
    except (OSError, OverflowError) as error:
        raise UserError(f"Port {args.port} cannot be used ({error}). Leave out --port.") from error
    with console.noise_to(root / paths.log("compare")):
        _serve(root, listener, opens_browser=not args.no_browser)


def _serve(root: Path, listener: socket.socket, opens_browser: bool) -> None:
    import uvicorn

    from tonguetip.tracking.runs import Tracker

    tracker = Tracker(root)
    # What `mlflow server` hands to its workers. Served from this process, none can be left behind.
    os.environ.update(
        _MLFLOW_SERVER_FILE_STORE=tracker.stores.mlflow,
        _MLFLOW_SERVER_REGISTRY_STORE=tracker.stores.mlflow,
        _MLFLOW_SERVER_ARTIFACT_ROOT=tracker.artifacts,
        MLFLOW_ENABLE_AI_GATEWAY="false",
        MLFLOW_SERVER_ENABLE_JOB_EXECUTION="false",
    )
    app, headers = _app(tracker.experiment), [("Content-Security-Policy", _POLICY)]
    address = (
        f"http://127.0.0.1:{listener.getsockname()[1]}/#/experiments/{tracker.experiment}/runs"
    )
    console.say(f"The runs are at {address}\nPress Ctrl-C to stop.")
    if opens_browser:
        webbrowser.open(address)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(uvicorn.Config(app, log_level="warning", headers=headers)).run([listener])


def _app(experiment: str) -> Any:
    """Make MLflow's server without its assistant, which MLflow has no switch for.

    The assistant sends what it reads to an AI provider, and runs commands for any local user.
    """
    from mlflow.server import app as files
    from mlflow.server.fastapi_app import app
    from starlette.requests import Request
    from starlette.responses import HTMLResponse, Response

    page = Path(str(files.static_folder), "index.html").read_text(encoding="utf-8")
    page = page.replace("<head>", f"<head>{_first_view(experiment)}", 1)

    @app.middleware("http")
    async def answer(request: Request, mlflow: Callable[..., Awaitable[Response]]) -> Response:
        if "/mlflow/assistant" in request.scope["path"]:
            return Response(status_code=404)
        return HTMLResponse(page) if request.scope["path"] == "/" else await mlflow(request)

    return app


def _first_view(experiment: str) -> str:
    """Write a script that opens the UI on the figures, with no adverts.

    A browser keeps such choices by port, and so would lose them each time.
    """
    choices = {
        f'MLflowLocalStorage-1.1-ExperimentPage-["{experiment}"]-ReactComponentState': {
            "selectedColumns": _COLUMNS
        },
        "mlflow.workflowType_v1": "machine_learning",
        "mlflow.assistant.fab.autoOpenedOnFirstLoad_v1": True,
        "_mlflow_model_registry_promo_modal_dismissed_v1": True,
    }
    return (
        f"<script>for (const [key, value] of Object.entries({json.dumps(choices)}))"
        " localStorage[key] ??= JSON.stringify(value)</script>"
        "<style>button[data-assistant-ui] { display: none }</style>"
    )
