"""The same flows on a two-worker Ray cluster, with Optuna and MLflow on a real PostgreSQL."""

import os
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
from tonguetip.tuning.erasing import erase
from tonguetip.tuning.tracking import Tracker


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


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
    """A head that runs no trials, and two workers with one core each."""
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # which means loopback only
    monkeypatch.setenv("RAY_TMPDIR", str(scratch))
    # Without this file the head asks cloud providers' addresses where it is running.
    folder(scratch).write("ray_bootstrap_config.yaml", ["{}"])
    port, nodes = free_port(), []
    head = ["--head", f"--port={port}", "--num-cpus=0", "--include-dashboard=false"]
    worker = [f"--address=127.0.0.1:{port}", "--num-cpus=1"]
    common = ["start", "--block", "--disable-usage-stats", "--object-store-memory=100000000"]
    try:
        for role in (head, worker, worker):
            ports = [
                "--min-worker-port=0",
                "--max-worker-port=0",
                "--dashboard-agent-listen-port=0",
            ]
            home = {"HOME": str(scratch), "PYTHONUNBUFFERED": "1"}
            node = folder(scratch).start(
                "ray", *common, *role, *ports, environment=home, stderr=subprocess.STDOUT
            )
            nodes.append(node)
            assert any("Ray runtime started" in line for line in node.stdout)
        yield f"127.0.0.1:{port}"
    finally:
        started = [psutil.Process(node.pid) for node in nodes]
        for process in [*started, *(c for p in started for c in p.children(recursive=True))]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        for node in nodes:
            node.communicate()


def test_trials_run_on_ray_and_are_kept_in_postgres(ray, postgres, unbuilt, sentences, tmp_path):
    home = unbuilt(tmp_path / "first")
    home.edit(lambda params: params["cluster"].update(ray=ray, postgres=postgres, name="first"))
    home.edit(lambda params: params["ngram"]["trials"].update(quick=4))
    home("build", home.write("text.txt", sentences(100)), "--language", "und", "--out", ".")
    assert home.offers("ye baren ")[0] == "wu"
    assert not list(home.root.glob("mlruns/*.db"))
    tracker = Tracker(home.root)
    trials = tracker.runs("attributes.run_name LIKE '%trial%' and attributes.status = 'FINISHED'")
    assert len(trials) == 4
    champion = tracker.client.get_model_version_by_alias("first", "champion")
    assert champion.tags["release"] == home.release

    # Another language on the same server is kept apart, even from a withdrawal's erasing.
    other = home.copy(tmp_path / "second")
    with pytest.raises(UserError, match="its own name"):
        Tracker(other.root)
    other.edit(lambda params: params["cluster"].update(name="second"))
    erase(other.root, set())
    assert len(optuna.get_all_study_names(tracker.stores.optuna)) == 1
    erase(home.root, set())
    assert (tracker.runs(), optuna.get_all_study_names(tracker.stores.optuna)) == ([], [])
