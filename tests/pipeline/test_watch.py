"""The schedule, against a real Prefect server."""

import signal
import time

import httpx
import psutil

HTML = {"accept": "text/html"}


def test_it_catches_up_and_then_keeps_to_the_schedule(workspace, more):
    workspace.edit(lambda params: params["retraining"].update(schedule="* * * * *"))
    workspace("add", "--contributor", "Quelmira", "--consent", "publish")
    workspace.write("data/inbox/Quelmira/more.txt", more)
    with workspace.start("tonguetip", "watch") as watch:
        try:
            address = next(line for line in watch.stdout if "http" in line).split()[-1]
            assert address.startswith("http://127.0.0.1:")
            password = (workspace.root / "mlruns/prefect/password").read_text("utf-8").split(":")
            server = httpx.Client(base_url=address, auth=tuple(password), timeout=60)
            assert httpx.post(f"{address}/api/flow_runs/filter").status_code == 401
            assert "already" in workspace("watch", check=False).stderr
            deadline, ended = time.monotonic() + 600, []
            while len(ended) < 2:
                assert time.monotonic() < deadline
                time.sleep(2)
                runs = server.post("/api/flow_runs/filter", json={"sort": "START_TIME_ASC"}).json()
                ended = [run for run in runs if run["deployment_id"] and run["end_time"]]
            summaries = [found["data"] for found in server.post("/api/artifacts/filter").json()]
            assert "<title>Prefect" in server.get("/", follow_redirects=True, headers=HTML).text
        finally:
            started = psutil.Process(watch.pid).children(recursive=True)
            watch.send_signal(signal.SIGTERM)  # as a service manager stops it
            watch.communicate(timeout=120)
    assert psutil.wait_procs(started, timeout=60)[1] == []
    assert [(run["auto_scheduled"], run["state_name"]) for run in ended[:2]] == [
        (False, "Promoted"),
        (True, "Nothing new"),
    ]
    first, second = workspace.decisions
    assert sorted(summaries) == [f"Files added: 1\n\n{second}", str(first)]
    assert "zorvakim" in workspace.offers("fa baruti zo")
    assert workspace.holding(["zorvakim", "Quelmira"], "mlruns/prefect", "logs") == []
