"""`tonguetip retrain`: one run of the retraining flow, now."""

import argparse

from tonguetip import console
from tonguetip.locking import alone
from tonguetip.workspace import Workspace
from tonguetip_flows.server import prefect_server, workspace_tag


def run(args: argparse.Namespace) -> None:
    workspace = Workspace.here()
    with alone(workspace.root):
        retrain(workspace)


def retrain(workspace: Workspace) -> None:
    root = workspace.root
    with console.noise_to(root / "logs/retrain.log"), prefect_server(root):
        from prefect import tags

        from tonguetip_flows import retraining
        from tonguetip_flows.steps import revealed

        with revealed(), tags(workspace_tag(root)):
            retraining.retrain()
