"""data/inbox and data/quarantine have a folder for each contributor."""

import re
from pathlib import Path
from urllib.parse import quote, unquote

from tonguetip.corpus.gathering import legible
from tonguetip.corpus.register import plain

INBOX, QUARANTINE = "data/inbox", "data/quarantine"


def folder_name(contributor: str) -> str:
    """`A/B` gives `A%2FB`: any name makes one folder, on any system."""
    unsafe = r'[<>:"/\\|?*%\x00-\x1f]|^\.|\.$'
    return re.sub(unsafe, lambda c: quote(c[0], safe="").replace(".", "%2E"), contributor)


def owner(folder: Path) -> str:
    return unquote(legible(folder.name))


def folders_of(root: Path, contributor: str) -> list[Path]:
    found = (path for top in (INBOX, QUARANTINE) for path in (root / top).glob("*"))
    return [path for path in found if path.is_dir() and plain(owner(path)) == plain(contributor)]
