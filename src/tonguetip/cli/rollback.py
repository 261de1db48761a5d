"""`tonguetip rollback`: go back to the release before the champion."""

import argparse

from tonguetip import console
from tonguetip.releasing import history
from tonguetip.releasing.promotion import roll_back
from tonguetip.storage import paths
from tonguetip.storage.locking import locked
from tonguetip.workspace import Workspace
from tonguetip.workspace.upgrade import bring_up_to_date
from tonguetip_flows.runner.dvc import version_outputs


def run(args: argparse.Namespace) -> None:
    workspace = Workspace.here()
    root = workspace.root
    with locked(root, wait=True), console.noise_to(root / paths.log("rollback")):
        bring_up_to_date(root)
        with history.noting(root) as decisions:
            roll_back(workspace)
        version_outputs(root, paths.RELEASES, paths.METRICS, paths.MENU_PLOT, paths.FAMILY_PLOT)
    for decision in decisions:
        print(f"{decision.reason} The champion is now {decision.release}.")
    print("What was rolled back will not be promoted again. Its text stays in the corpus.")
