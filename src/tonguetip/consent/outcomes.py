"""What became of each file that was given, and the command that gives one again."""

import os
import shlex
import subprocess
from pathlib import Path
from typing import Literal, NamedTuple

from tonguetip.console import printable

# `changed` is for a known file whose consent, contributor or tiers are new.
Fate = Literal["added", "changed", "known", "quarantined", "withdrawn", "unread", "noted"]
_HEADS = {"added": "Added ", "quarantined": "In quarantine: ", "unread": "Not read: "}


class Outcome(NamedTuple):
    fate: Fate
    says: str
    is_plain: bool = False  # whether it only says that the file is in, as was asked

    def __str__(self) -> str:
        return "\n  ".join(map(printable, f"{_HEADS.get(self.fate, '')}{self.says}".splitlines()))


def giver_options(contributor: str, consent: str) -> list[str]:
    """Write the options for a name and a consent, leaving out whichever is empty."""
    options = ["--consent", consent] if consent else []
    if contributor.startswith("-"):  # which would be read as another option
        return [f"--contributor={contributor}", *options]
    return ["--contributor", contributor, *options] if contributor else options


def add_command(root: Path, *arguments: str) -> str:
    """Write a `tonguetip add` command that works as it stands in the present folder."""
    place = [] if root.resolve() == Path.cwd().resolve() else ["--workspace", str(root.resolve())]
    words = ["tonguetip", "add", *arguments, *place]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
