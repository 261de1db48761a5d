"""The same flows on a two-worker Ray cluster, with Optuna and MLflow on a real PostgreSQL."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import optuna
import psutil
import pytest

from tonguetip.errors import UserError
from tonguetip.tracking.erasing import erase_runs
from tonguetip.tracking.runs import Tracker


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def family(head):
    return [psutil.Process(head.pid), *psutil.Process(head.pid).children(recursive=True)]


def listening(process):
    with suppress(psutil.NoSuchProcess):
        yield from (found for found in process.connections() if found.status == "LISTEN")


@pytest.fixture
def scratch():
    """With a short path, since Ray puts sockets in it, that another user can enter."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        Path(folder).chmod(0o777)
        yield Path(folder)


@pytest.fixture
def postgres(scratch):
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    if not found:
        pytest.skip("PostgreSQL's server is not installed")
    port = free_port()

    def run(program, *arguments):
        user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        command = [Path(found).resolve().with_name(program), *arguments]
        subprocess.run(command, user=user, cwd=scratch, check=True, stdout=subprocess.DEVNULL)

    run("initdb", "--no-sync", "--encoding=UTF8", "--username=centre", "--auth=trust", "pg")
    options = f"-h 127.0.0.1 -p {port} -k {scratch} -F"
    run("pg_ctl", "start", "--pgdata=pg", "--log=pg.log", f"--options={options}")
    try:
        for database in ("mlflow", "optuna"):
            run("createdb", "--host=127.0.0.1", f"--port={port}", "--username=centre", database)
        yield f"postgresql://centre@127.0.0.1:{port}"
    finally:
        run("pg_ctl", "stop", "--pgdata=pg", "--mode=immediate")


@pytest.fixture
def ray(scratch, folder, monkeypatch):
    """Two workers with one core each."""
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # which means loopback only
    monkeypatch.setenv("RAY_AUTH_MODE", "token")
    monkeypatch.setenv("RAY_AUTH_TOKEN", secrets.token_hex())
    monkeypatch.setenv("RAY_TMPDIR", str(scratch))
    # Without this file the head asks cloud providers' addresses where it is running.
    folder(scratch).write("ray_bootstrap_config.yaml", ["{}"])
    port = free_port()
    options = [f"--port={port}", "--num-cpus=2", "--object-store-memory=100000000"]
    options += ["--include-dashboard=false", "--disable-usage-stats"]
    options += ["--min-worker-port=0", "--max-worker-port=0", "--dashboard-agent-listen-port=0"]
    home = {"HOME": str(scratch), "PYTHONUNBUFFERED": "1"}
    head = folder(scratch).start(
        "ray", "start", "--head", "--block", *options, environment=home, stderr=subprocess.STDOUT
    )
    try:
        said = []
        assert any(said.append(line) or "runtime started" in line for line in head.stdout), said
        yield f"127.0.0.1:{port}"
        sockets = (found for process in family(head) for found in listening(process))
        assert {s.laddr.ip.removeprefix("::ffff:") for s in sockets} <= {"127.0.0.1", "::1"}
    finally:
        for process in family(head):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        head.communicate()


def test_trials_run_on_ray_and_are_kept_in_postgres(ray, postgres, unbuilt, sentences, scratch):
    home = unbuilt(scratch / "first")
    home.edit(lambda params: params["cluster"].update(ray=ray, postgres=postgres, name="first"))
    home.edit(lambda params: params["ngram"]["trials"].update(quick=4))
    home("build", home.write("text.txt", sentences(100)), "--language", "und", "--out", ".")
    assert home.offers("ye baren ")[0] == "wu"
    assert not list(home.root.glob("mlruns/*.db"))
    tracker = Tracker(home.root)
    trials = tracker.runs("attributes.run_name LIKE '%trial%' and attributes.status = 'FINISHED'")
    assert len(trials) == 4
    logs = scratch.glob("ray/session_latest/logs/worker-*.out")
    assert sum(":task_name:trial" in log.read_text("utf-8") for log in logs) >= 2
    champion = tracker.client.get_model_version_by_alias("first", "champion")
    assert champion.tags["release"] == home.release

    # Another language on the same server is kept apart, even from a withdrawal's erasing.
    other = home.copy(scratch / "second")
    with pytest.raises(UserError, match="its own name"):
        Tracker(other.root)
    other.edit(lambda params: params["cluster"].update(name="second"))
    erase_runs(other.root, set())
    assert len(optuna.get_all_study_names(tracker.stores.optuna)) == 1
    erase_runs(home.root, set())
    assert (tracker.runs(), optuna.get_all_study_names(tracker.stores.optuna)) == ([], [])
