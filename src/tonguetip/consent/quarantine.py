"""Files that were not taken: data/quarantine/CONTRIBUTOR/HASH/FILE, with the reason in HASH.txt."""

import shutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from tonguetip.consent.folders import folder_name, owner
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.gathering import portable
from tonguetip.storage import paths
from tonguetip.storage.files import content_hash, remove, write_whole

NOBODY = "unknown"


@dataclass(frozen=True)
class Held:
    path: Path

    @property
    def contributor(self) -> str:
        return owner(self.path.parents[1])

    @property
    def reason(self) -> str:
        note = self.path.parent.with_suffix(".txt")
        return note.read_text(encoding="utf-8", errors="replace").strip() if note.exists() else ""

    def discard(self) -> None:
        remove(self.path.parent, self.path.parent.with_suffix(".txt"))


def place(root: Path, file: File, contributor: str) -> Path:
    """Give the path at which a file is held."""
    folder = root / paths.QUARANTINE / folder_name(contributor or NOBODY) / content_hash(file.path)
    return folder / portable(PurePosixPath(file.name).name)


def hold(root: Path, file: File, contributor: str, reason: str) -> None:
    """Copy a file into quarantine, with the reason beside it."""
    path = place(root, file, contributor)
    write_whole(path.parent.with_suffix(".txt"), reason + "\n")
    path.parent.mkdir(exist_ok=True)
    if not file.path.is_relative_to(path.parent.resolve()):
        shutil.copyfile(file.path, path)


def held(root: Path) -> list[Held]:
    return [
        Held(path) for path in sorted((root / paths.QUARANTINE).glob("*/*/*")) if path.is_file()
    ]


def parts_of(root: Path, contents: Iterable[Callable[[], bytes]]) -> list[Held]:
    """Find the held files that are a copy of one of some files, whole or cut short."""

    def bare(content: bytes) -> bytes:
        return content.replace(b"\r", b"").rstrip(b"\0\n")  # a stalled copy may end in zeros

    left = {file: part for file in held(root) if (part := bare(file.path.read_bytes()))}
    found: list[Held] = []
    for content in contents if left else ():
        whole = bare(content())
        found += [file for file, part in left.items() if whole.startswith(part)]
    return found
