"""`tonguetip status`: the sources, the quarantine, the champion and its history."""

import argparse

from tonguetip.admission.status import status
from tonguetip.workspace import Workspace


def run(args: argparse.Namespace) -> None:
    print(status(Workspace.here()))
