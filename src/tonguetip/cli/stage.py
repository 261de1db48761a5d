"""`tonguetip stage`: the commands of dvc.yaml."""

import argparse
import sys
from contextlib import ExitStack

from tonguetip import relay


def run(args: argparse.Namespace) -> None:
    if (passed := relay.ask([args.name, args.family])) is not None:
        sys.exit(0 if passed else 1)
    from tonguetip.contributions.withdrawal import UNFINISHED
    from tonguetip.errors import UserError
    from tonguetip.locking import alone
    from tonguetip.releasing import history
    from tonguetip.releasing.summary import summary
    from tonguetip.workspace import Workspace
    from tonguetip_flows.running import run_stage

    root = Workspace.here().root
    if (root / UNFINISHED).exists():
        raise UserError("A withdrawal was interrupted. Run `tonguetip retrain` to finish it.")
    with alone(root), ExitStack() as server:
        with history.noting(root) as decisions:
            run_stage(server, args.name, args.family)
        if decisions:
            print(summary(root, decisions, root))
