"""`tonguetip stage`: the commands of dvc.yaml."""

import argparse
import sys

from tonguetip_flows.runner import relay


def run(args: argparse.Namespace) -> None:
    """Hand the stage to the Tonguetip command that called DVC, or else run it here."""
    if (passed := relay.ask([args.name, args.family])) is not None:
        sys.exit(0 if passed else 1)
    from tonguetip_flows.runner.bare_dvc import run_for_dvc

    run_for_dvc(args.name, args.family)
