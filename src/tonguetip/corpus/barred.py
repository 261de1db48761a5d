"""The files outside the corpus that nothing may learn from: private ones, and withdrawn ones.

Ingest lists them, so that a change of consent makes every stage that reads such files run again.
"""

from collections.abc import Iterable
from pathlib import Path

from tonguetip import console
from tonguetip.corpus.readers.file import File
from tonguetip.storage import paths
from tonguetip.storage.files import content_hash, read_json, write_json


def write_barred(root: Path, hashes: Iterable[str], files: Iterable[str]) -> None:
    """List the barred files, by their content and by their paths as the register has them."""
    files = sorted(files)
    copies = (content_hash(root / file) for file in files if (root / file).is_file())
    write_json(root / paths.BARRED, {"hashes": sorted({*hashes, *copies}), "files": files})


def usable(root: Path, files: list[File]) -> list[File]:
    """Leave out the barred files and those that lie in a barred archive, and say so."""
    if not (root / paths.BARRED).exists():
        return files
    barred = read_json(root / paths.BARRED)
    hashes, places = set(barred["hashes"]), {(root / file).resolve() for file in barred["files"]}
    kept = []
    for file in files:
        origin = Path(file.origin).resolve()
        if places.isdisjoint([origin, *origin.parents]) and content_hash(file.path) not in hashes:
            kept.append(file)
        else:
            console.say(console.printable(f"{file.name} is private or withdrawn, and is not used."))
    return kept
