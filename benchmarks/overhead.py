"""What Prefect, MLflow and DVC add to a standard run, by giving them its calls and no work.

Usage: python benchmarks/overhead.py     (in a workspace that is up to date)
"""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

START = """
from pathlib import Path
from tonguetip.startup import prepare_process
prepare_process()
"""
FLOW = """
from tonguetip_flows.runner.prefect_server import prefect_server
with prefect_server(Path.cwd()):
    from prefect import flow
    from tonguetip_flows.runner.tasks import as_task
    flow(lambda: [as_task("nothing", int) for _ in range(13)], name="nothing")()
"""
TRACKING = """
from tonguetip.tracking.runs import Tracker
tracker = Tracker(Path.cwd())
for _ in range(20):
    with tracker.run("nothing", {}) as run:
        run.params({"nothing": 0})
        for epoch in range(6):
            run.metrics({"loss": 0}, epoch)
"""


def seconds(command: list, folder: str = ".") -> float:
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    with TemporaryDirectory() as empty:
        parts = {
            "Prefect, a flow of thirteen stages": seconds(
                [sys.executable, "-c", START + FLOW], empty
            ),
            "MLflow, twenty runs": seconds([sys.executable, "-c", START + TRACKING], empty),
            "DVC": seconds([Path(sys.executable).with_name("dvc"), "repro"]),
        }
    for name, took in {**parts, "together": sum(parts.values())}.items():
        print(f"{name}: {took:.1f} s")
