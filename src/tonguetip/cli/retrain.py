"""`tonguetip retrain`: one run of the retraining flow, now."""

import argparse

from tonguetip.storage.locking import locked
from tonguetip.workspace import Workspace
from tonguetip_flows.running import retrain


def run(args: argparse.Namespace) -> None:
    workspace = Workspace.here()
    with locked(workspace.root):
        retrain(workspace.root)
