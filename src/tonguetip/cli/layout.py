"""`tonguetip layout`: make layout.txt and translations.txt if they are missing, and check them."""

import argparse

from tonguetip.errors import UserError
from tonguetip.keyboard.choices import keyboard_of
from tonguetip.keyboard.layout import shown
from tonguetip.workspace import Workspace


def run(args: argparse.Namespace) -> None:
    workspace = Workspace.here()
    if not (workspace.root / "data/split").is_dir():
        raise UserError(f"{workspace.root} has no text yet. Run `tonguetip build` first.")
    keyboard = keyboard_of(workspace)
    print("The keys, which layout.txt changes:")
    for row in keyboard.layout.letters:
        print("  " + " ".join(map(shown, row)))
    if keyboard.added:
        letters = " ".join(map(shown, sorted(keyboard.added)))
        print(f"In the text but not in layout.txt, so put on long presses: {letters}")
