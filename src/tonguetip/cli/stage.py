"""`tonguetip stage`: the commands of dvc.yaml."""

import argparse
import sys
from contextlib import ExitStack

from tonguetip.storage import paths
from tonguetip_flows.runner import relay


def run(args: argparse.Namespace) -> None:
    if (passed := relay.ask([args.name, args.family])) is not None:
        sys.exit(0 if passed else 1)
    from tonguetip.errors import UserError
    from tonguetip.releasing import history
    from tonguetip.releasing.summary import summary
    from tonguetip.storage.locking import locked
    from tonguetip.workspace import Workspace
    from tonguetip_flows.running import run_stage

    root = Workspace.here().root
    if (root / paths.UNFINISHED_PURGE).exists():
        raise UserError("A withdrawal was interrupted. Run `tonguetip retrain` to finish it.")
    with locked(root), ExitStack() as server:
        with history.noting(root) as decisions:
            run_stage(server, args.name, args.family)
        if decisions:
            print(summary(root, decisions, root))
