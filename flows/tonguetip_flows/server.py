"""The Prefect server that a stage's flow reports to."""

import os
import secrets
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def prefect_server(workspace: Path) -> Iterator[None]:
    """Use the server that PREFECT_API_URL names, or run one on loopback for as long as needed.

    It is a thread of this process, which starts faster than Prefect's temporary server and
    cannot outlive a killed run. Enter this before importing Prefect, which reads settings once.
    """
    home = workspace / "mlruns/prefect"
    home.mkdir(parents=True, exist_ok=True)
    os.environ["PREFECT_HOME"] = str(home)
    if os.environ.get("PREFECT_API_URL"):
        yield
        return
    listener = socket.create_server(("127.0.0.1", 0))
    os.environ["PREFECT_API_URL"] = f"http://127.0.0.1:{listener.getsockname()[1]}/api"
    os.environ["PREFECT_UI_ENABLED"] = "false"
    # Other programs on this computer, and pages in its browser, can reach loopback too.
    password = f"tonguetip:{secrets.token_hex()}"
    os.environ["PREFECT_SERVER_API_AUTH_STRING"] = os.environ["PREFECT_API_AUTH_STRING"] = password
    import uvicorn
    from prefect.events.worker import EventsWorker
    from prefect.logging.handlers import APILogWorker
    from prefect.server.api.server import create_app

    server = uvicorn.Server(
        uvicorn.Config(create_app(ephemeral=True, final=True), log_level="error")
    )
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    try:
        yield
    finally:
        APILogWorker.drain_all(timeout=10)
        EventsWorker.drain_all(timeout=10)
        server.should_exit = True
        thread.join(10)
