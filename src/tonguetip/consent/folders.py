"""data/inbox and data/quarantine have a folder for each contributor."""

import re
from pathlib import Path
from urllib.parse import quote, unquote

from tonguetip.consent.register import plain
from tonguetip.corpus.readers.gathering import legible
from tonguetip.storage import paths


def folder_name(contributor: str) -> str:
    """Turn any name into the name of one folder, on any system: `A/B` gives `A%2FB`."""
    unsafe = r'[<>:"/\\|?*%\x00-\x1f]|^\.|\.$'
    return re.sub(unsafe, lambda c: quote(c[0], safe="").replace(".", "%2E"), contributor)


def owner(folder: Path) -> str:
    """Give the name of the contributor whose folder this is."""
    return unquote(legible(folder.name))


def folders_of(root: Path, contributor: str) -> list[Path]:
    found = (path for top in (paths.INBOX, paths.QUARANTINE) for path in (root / top).glob("*"))
    return [path for path in found if path.is_dir() and plain(owner(path)) == plain(contributor)]
