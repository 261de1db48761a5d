"""The layout stage: derive the keys from the text, once. After that, check the user's edits."""

from tonguetip import console
from tonguetip.keyboard.layout.choices import describe_keys, retire_merged_keys
from tonguetip.keyboard.layout.keys import shown
from tonguetip.storage import paths
from tonguetip.workspace import Workspace


def run(workspace: Workspace) -> None:
    is_first = not (workspace.root / paths.LAYOUT).exists()
    if not is_first and (retired := retire_merged_keys(workspace)):
        console.say(f"Merged away, so taken out of layout.txt: {' '.join(map(shown, retired))}")
    keys = describe_keys(workspace)
    if is_first:
        console.say(keys)
