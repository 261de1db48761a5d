"""`tonguetip retrain`: one run of the retraining flow, now."""

import argparse

from tonguetip.locking import alone
from tonguetip.workspace import Workspace
from tonguetip_flows.running import retrain


def run(args: argparse.Namespace) -> None:
    workspace = Workspace.here()
    with alone(workspace.root):
        retrain(workspace.root)
