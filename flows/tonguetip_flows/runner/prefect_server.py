"""The Prefect server that the flows report to."""

import os
import secrets
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import digest, write_whole
from tonguetip.tracking.stores import sqlite_url


def workspace_tag(workspace: Path) -> str:
    """Give the tag that tells this workspace's runs from others' on a shared server."""
    return f"tonguetip-{digest([], str(workspace.resolve()))[:8]}"


@contextmanager
def prefect_server(
    workspace: Path, *, ui: bool = False, scheduler: bool = False, port: int = 0
) -> Iterator[None]:
    """Use the server that PREFECT_API_URL names, or run one on loopback for as long as needed.

    It is a thread of this process, so it cannot outlive a killed run. Enter this before
    importing Prefect, which reads its settings once.
    """
    home = workspace / paths.PREFECT_HOME
    home.mkdir(parents=True, exist_ok=True)
    os.environ["PREFECT_HOME"] = str(home)
    if os.environ.get("PREFECT_API_URL"):
        try:
            yield
        finally:
            _flush()
        return
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except (OSError, OverflowError) as error:
        raise UserError(f"Port {port} cannot be used ({error}). Leave out --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer waits 40 ms
    address = f"http://127.0.0.1:{listener.getsockname()[1]}"
    # Other programs, and pages in a browser, reach loopback too, and the server starts programs.
    secret, database = workspace / paths.PREFECT_PASSWORD, workspace / paths.PREFECT_DATABASE
    if not secret.exists():
        write_whole(secret, f"tonguetip:{secrets.token_hex(16)}", private=True)
    password = secret.read_text(encoding="utf-8").strip()
    os.environ.update(
        PREFECT_API_URL=f"{address}/api",
        PREFECT_SERVER_DATABASE_CONNECTION_URL=sqlite_url(database, "sqlite+aiosqlite"),
        PREFECT_API_BLOCKS_REGISTER_ON_START="false",  # no flow uses one
        PREFECT_UI_URL=address,
        PREFECT_UI_ENABLED=str(ui),
        PREFECT_UI_STATIC_DIRECTORY=str(home / "ui"),  # its own folder may be read-only
        PREFECT_SERVER_API_AUTH_STRING=password,
        PREFECT_API_AUTH_STRING=password,
        PREFECT_SERVER_CORS_ALLOWED_ORIGINS=address,
    )
    import uvicorn
    from prefect.server.api.server import create_app

    app = create_app(ephemeral=not ui, webserver_only=ui and not scheduler, final=True)
    # The client keeps a connection for 25 s, and sleeps before it retries on one that was closed.
    server = uvicorn.Server(
        uvicorn.Config(app, log_level="error", timeout_keep_alive=60, timeout_graceful_shutdown=2)
    )
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    while not server.started:
        if not thread.is_alive():
            raise UserError(
                f"Prefect's server did not start. Free some disk space, or delete {home}, "
                "which holds only the record of its runs."
            )
        time.sleep(0.02)
    try:
        yield
    finally:
        _flush()
        server.should_exit = True
        thread.join(10)


def where_the_runs_are(workspace: Path, is_ours: bool) -> str:
    """Tell the user how to open the UI of the server that is running."""
    if not is_ours:
        return "The runs are on the server that PREFECT_API_URL names."
    password = workspace / paths.PREFECT_PASSWORD
    return f"The runs are at {os.environ['PREFECT_UI_URL']}\nIts password is in {password}"


def _flush() -> None:
    """Send the logs and events that are still waiting."""
    from prefect.events.worker import EventsWorker
    from prefect.logging.handlers import APILogWorker

    APILogWorker.drain_all(timeout=10)
    EventsWorker.drain_all(timeout=10)
