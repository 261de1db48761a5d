"""`tonguetip rollback`: go back to the model before the champion's, keeping people's decisions."""

import argparse

from tonguetip import console
from tonguetip.admission.deciding import roll_back
from tonguetip.admission.summary import outstanding, told
from tonguetip.releasing import history
from tonguetip.storage import paths
from tonguetip.storage.locking import locked
from tonguetip.workspace import Workspace
from tonguetip.workspace.upgrade import bring_up_to_date
from tonguetip_flows.runner.launch import launch


def run(args: argparse.Namespace) -> None:
    workspace = Workspace.here()
    root = workspace.root
    with locked(root, wait=True):
        bring_up_to_date(root)
        with history.noting(root) as decisions:
            if not roll_back(workspace):
                console.say(
                    "Nothing was rolled back: there is no earlier model, and people's decisions "
                    f"stay. To undo one, edit {paths.BLOCKLIST}, {paths.REVIEW}, {paths.LAYOUT} "
                    f"or {paths.REGISTER} and run `tonguetip retrain`."
                )
                return
            launch(root, "amend")
        lines = [
            *told(root, decisions),
            f"The champion is now {history.decisions(root)[-1].release}.",
        ]
        print("\n".join([*lines, *outstanding(root)]))
