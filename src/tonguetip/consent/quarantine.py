"""Files that were not taken: data/quarantine/CONTRIBUTOR/HASH/FILE, with the reason in HASH.txt."""

import shutil
from collections.abc import Collection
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


def hold(root: Path, file: File, contributor: str, reason: str) -> None:
    """Copy a file into quarantine, with the reason beside it."""
    folder = root / paths.QUARANTINE / folder_name(contributor or NOBODY) / content_hash(file.path)
    write_whole(folder.with_suffix(".txt"), reason + "\n")
    folder.mkdir(exist_ok=True)
    if not file.path.is_relative_to(folder.resolve()):
        shutil.copyfile(file.path, folder / portable(PurePosixPath(file.name).name))


def held(root: Path) -> list[Held]:
    return [
        Held(path) for path in sorted((root / paths.QUARANTINE).glob("*/*/*")) if path.is_file()
    ]


def release(root: Path, hashes: Collection[str]) -> None:
    """Drop the copies of files that have since been added."""
    for file in held(root):
        if file.path.parent.name in hashes:
            file.discard()


def forget_reasons(root: Path, hashes: Collection[str]) -> None:
    """Delete the reasons for holding some files, since one may quote its file or name a speaker."""
    remove(*(note for note in (root / paths.QUARANTINE).glob("*/*.txt") if note.stem in hashes))
