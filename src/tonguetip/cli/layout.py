"""`tonguetip layout`: make layout.txt and translations.txt if they are missing, and check them."""

import argparse

from tonguetip.errors import UserError
from tonguetip.keyboard.layout.choices import describe_keys
from tonguetip.storage import paths
from tonguetip.workspace import Workspace


def run(args: argparse.Namespace) -> None:
    workspace = Workspace.here()
    if not (workspace.root / paths.SPLIT).is_dir():
        raise UserError(f"{workspace.root} has no text yet. Run `tonguetip build` first.")
    print(describe_keys(workspace))
