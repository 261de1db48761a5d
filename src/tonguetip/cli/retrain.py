"""`tonguetip retrain`: one run of the retraining flow, now."""

import argparse

from tonguetip.admission.summary import summarised
from tonguetip.storage.locking import locked
from tonguetip.workspace import Workspace
from tonguetip.workspace.upgrade import bring_up_to_date
from tonguetip_flows.runner.launch import launch


def run(args: argparse.Namespace) -> None:
    root = Workspace.here().root
    with locked(root), summarised(root, root):
        bring_up_to_date(root)
        launch(root, "retrain")
