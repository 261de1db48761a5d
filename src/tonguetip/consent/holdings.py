"""Every file in a workspace that people gave or wrote, as against what a run makes."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tonguetip.consent.register import Register, Source
from tonguetip.corpus.readers import Reading, read_file
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.gathering import CLUTTER, gathered
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import content_hash, files_in
from tonguetip.workspace import Workspace

# These hold no text of their own, or the purge sees to them.
_PASSED_OVER = (
    *paths.living(paths.Life.MADE),
    *(paths.ADDED, paths.WITHDRAWN_TEXT, paths.STAGED, paths.UNFINISHED_PURGE, paths.ASSIGNMENTS),
    *(paths.RELEASE, paths.RELEASES, paths.MLRUNS, paths.SIGNING_KEY, paths.RUN_LOCK),
    *(paths.PIPELINE, paths.PIPELINE_BACKUP, paths.EXPECTATIONS, paths.STAMP),
)
_DATA = paths.RAW.parent
_FOLDERS = (_DATA, paths.RAW, paths.RELATED, paths.INBOX, paths.QUARANTINE)  # each may be a link
_READ = (paths.RAW, paths.RELATED, paths.WITHHELD)
_HASH = "[0-9a-f]" * 16
_REASON = f"{paths.QUARANTINE}/*/{_HASH}.txt"


class Part(NamedTuple):
    """A file, or one member of an archive."""

    name: str
    digest: str
    reading: Reading | None  # if it can be read


@dataclass(frozen=True, eq=False)
class Holding:
    """One file, with its entry in the register if it has one."""

    root: Path
    path: Path
    tiers: tuple[str, ...]
    source: Source | None = None
    is_analysed: bool = False  # whether the morphology or tagging stage reads it

    def is_in(self, *places: os.PathLike[str]) -> bool:
        return any(self.path.is_relative_to(self.root / place) for place in places)

    @property
    def shown(self) -> str:
        return self.path.relative_to(self.root).as_posix()

    @property
    def top(self) -> Path:
        """The innermost folder above it that is Tonguetip's own, such as a contributor's inbox."""
        depths = {
            paths.INBOX: 1,
            paths.QUARANTINE: 2,
            paths.ADDED: 0,
            paths.RAW: 0,
            paths.RELATED: 0,
        }
        parts = self.path.parent.relative_to(self.root).parts
        tops = (parts[: len(place.parts) + n] for place, n in depths.items() if self.is_in(place))
        return self.root.joinpath(*next(tops, ()))

    @property
    def name(self) -> str:
        """Its name and folders as people chose them, without the hashes that Tonguetip adds."""
        return self.source.name if self.source else re.sub(_HASH, "", self.shown)

    @property
    def is_waiting(self) -> bool:
        """Whether it was sent in, and is not in the corpus."""
        return self.is_in(paths.INBOX, paths.QUARANTINE) and not self.is_a_note

    @property
    def is_a_note(self) -> bool:
        """Whether it is only about the text: a setting, a word review, a quarantine's reason."""
        notes = (paths.REGISTER, paths.BLOCKLIST, paths.REVIEW, *paths.living(paths.Life.SETTING))
        return self.is_in(*notes) or self.path.match(_REASON)

    @property
    def is_text(self) -> bool:
        """Whether the keyboard learns from it, or may come to."""
        is_read = self.is_waiting or (self.is_in(*_READ) and not self.is_a_note)
        return is_read and not CLUTTER.fullmatch(self.path.name)

    @cached_property
    def digest(self) -> str:
        """The hash of its content, or nothing if it cannot be opened."""
        with suppress(OSError):
            return content_hash(self.path)
        return ""

    @cached_property
    def parts(self) -> list[Part]:
        with suppress(UserError, OSError), gathered([self.path], self.tiers, str) as files:
            return [Part(file.name, content_hash(file.path), _read(file)) for file in files]
        return [Part(self.path.name, self.digest, None)]

    @property
    def readings(self) -> list[Reading]:
        return [part.reading for part in self.parts if part.reading]


def holdings(workspace: Workspace, register: Register) -> list[Holding]:
    """List the registered sources, and then all else, the owner's own files too."""
    root, tiers = workspace.root, workspace.settings.corpus.tiers
    found = [
        Holding(root, root / paths.RAW / s.file, s.tiers or tiers, s) for s in register.sources
    ]
    if workspace.settings.demo:  # the rest of the checkout is the program
        others = [*_files(root, root / _DATA), *files_in(root / paths.BLOCKLIST)]
    else:
        others = list(_files(root, root))
    analysed = set(files_in(*analyses_of(workspace).values()))
    return found + [Holding(root, path, tiers, is_analysed=path in analysed) for path in others]


def analyses_of(workspace: Workspace) -> dict[tuple[str, str], Path]:
    """Give the files or folders of analysed words that params.yaml names, by section and key."""
    root, settings = workspace.root, workspace.settings
    named = {
        ("morphology", "analyses"): root / settings.morphology.analyses,
        ("tagging", "text"): root / settings.tagging.text,
    }
    return {key: path for key, path in named.items() if path != root / paths.RAW}


def _files(root: Path, folder: Path) -> Iterator[Path]:
    """List a folder's files. What a link leads to is not the workspace's to search or delete."""
    for path in sorted(folder.glob("*")):
        place = PurePosixPath(path.relative_to(root).as_posix())
        is_link = path.resolve() != folder.resolve() / path.name  # a Windows junction too
        if place in _PASSED_OVER:
            continue
        if path.is_file():
            # A run reads through a link among the sources, and deleting it leaves its target.
            if (
                not is_link
                or place.is_relative_to(paths.RAW)
                or place.is_relative_to(paths.RELATED)
            ):
                yield path
        elif place in _FOLDERS or not (is_link or str(place).startswith(".")):
            yield from _files(root, path)


def _read(file: File) -> Reading | None:
    with suppress(UserError):
        return read_file(file)
    return None
