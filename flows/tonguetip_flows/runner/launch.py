"""Starting a flow from a command. Prefect is imported only once its server is chosen."""

from pathlib import Path

from tonguetip import console
from tonguetip.storage import paths
from tonguetip_flows.runner.prefect_server import prefect_server, workspace_tag


def launch(root: Path, flow: str, *arguments: str) -> None:
    """Run a function of flows.py on `root`, the current folder, and raise what stopped it."""
    with console.noise_to(root / paths.log("prefect")), prefect_server(root):
        from prefect import tags

        from tonguetip_flows import flows
        from tonguetip_flows.runner.tasks import unredacted

        with unredacted(), tags(workspace_tag(root)):
            getattr(flows, flow)(*arguments)
