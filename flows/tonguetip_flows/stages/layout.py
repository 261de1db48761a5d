"""The layout stage: derive the keys from the text, once. After that, check the user's edits."""

from tonguetip import console
from tonguetip.keyboard.layout.choices import describe_keys
from tonguetip.storage import paths
from tonguetip.workspace import Workspace


def run(workspace: Workspace) -> None:
    is_first = not (workspace.root / paths.LAYOUT).exists()
    keys = describe_keys(workspace)
    if is_first:
        console.say(keys)
