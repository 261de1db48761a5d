"""Running DVC's stage commands in the process that called DVC.

Each command would otherwise spend many seconds importing TensorFlow, Prefect and MLflow again,
and would go on alone if its caller were killed. Only the standard library: the asking end is
started once for every stage.
"""

import os
import queue
import secrets
import threading
from collections.abc import Callable
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client, Connection, Listener

ADDRESS = "TONGUETIP_RELAY"


def ask(stage: list[str]) -> bool | None:
    """Have the caller run a stage, and say if it passed. None if DVC was called by hand."""
    if ADDRESS not in os.environ:
        return None
    port, key = os.environ[ADDRESS].split()
    try:
        with Client(("127.0.0.1", int(port)), authkey=key.encode()) as caller:
            caller.recv_bytes()  # to send twice running would wait 40 ms for TCP's acknowledgement
            caller.send_bytes(" ".join(stage).encode())
            return caller.recv_bytes() == b"done"
    except (EOFError, OSError, KeyboardInterrupt):
        return False  # the caller has said why


def serve(
    call_dvc: Callable[[], object], run_stage: Callable[..., object], check: Callable[[], object]
) -> None:
    """Call DVC in a thread, and run the stages here, where Ctrl-C and Prefect's context are.

    `check` is called whenever DVC has been silent for some seconds, and may raise to give it up.
    """
    events: queue.SimpleQueue[Connection | BaseException | None] = queue.SimpleQueue()
    key = secrets.token_hex()

    def accept() -> None:
        while True:
            try:
                events.put(listener.accept())
            except (AuthenticationError, EOFError, ConnectionError):
                continue
            except OSError:
                return

    def call() -> None:
        try:
            call_dvc()
            events.put(None)
        except BaseException as error:
            events.put(error)

    def next_event() -> Connection | BaseException | None:
        while True:
            try:
                return events.get(timeout=2)
            except queue.Empty:
                check()

    with Listener(("127.0.0.1", 0), authkey=key.encode()) as listener:
        os.environ[ADDRESS] = f"{listener.address[1]} {key}"
        threading.Thread(target=accept, daemon=True).start()
        dvc = threading.Thread(target=call, daemon=True)
        dvc.start()
        try:
            while isinstance(event := next_event(), Connection):
                with event:
                    event.send_bytes(b"ready")
                    run_stage(*event.recv_bytes().decode().split())
                    event.send_bytes(b"done")
        finally:
            del os.environ[ADDRESS]
            dvc.join(10)  # after a failed stage, for DVC to let go of its locks
    if event:
        raise event
