"""A workspace's sources while files are added to them, and the ways to look one up."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from tonguetip.consent.register import (
    STORE,
    Original,
    Source,
    kept_path,
    load_register,
    loose,
    plain,
    root_of,
    save_register,
)
from tonguetip.consent.remainders import Sieve
from tonguetip.consent.versions import Version
from tonguetip.corpus.readers import READERS, read_file
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.gathering import gathered, legible, portable
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import content_hash, remove, write_whole


@dataclass(eq=False)
class Entry:
    """One source."""

    source: Source
    version: Version | None = None  # once it has been read
    is_listed: bool = True  # a file put straight in data/raw is not, until someone gives it
    is_current: bool = False  # it was given in this very command, so no other file corrects it


class Store:
    """Finds sources by content, place, name and text. Nothing is written before `save`."""

    def __init__(self, raw: Path, default_tiers: Sequence[str]) -> None:
        self.root, self._raw, self._default_tiers = root_of(raw), raw, default_tiers
        self.register = load_register(raw)
        self.sieve = Sieve.of(raw, self.register)
        self._index: dict[str, dict[Entry, None]] = defaultdict(dict)
        self._copies: dict[str, Callable[[], bytes]] = {}
        for source in self.register.sources:
            entry = Entry(source)
            if not source.marks and (version := self.version(entry)):
                entry.source = source.model_copy(update={"marks": version.marks})
            path = raw / source.file
            self.put(entry, content_hash(path) if path.exists() else "")
        with suppress(UserError), gathered(loose(raw), default_tiers, str) as files:
            for file in files:
                self._put_loose(file)

    def entries(self) -> list[Entry]:
        return list(self._index["all"])

    def holding(self, content: str) -> Entry | None:
        """Find the source that has these bytes."""
        return next(self._find(f"content {content}"), None)

    def having_replaced(self, content: str) -> Entry | None:
        """Find the source of which these bytes were an earlier version."""
        return next(self._find(f"earlier {content}"), None)

    def given_from(self, file: File) -> list[Entry]:
        """Find the sources that were given from where a file is."""
        path, origin = kept_path(self.root, file.origin), origin_hash(file.origin)
        found = [*self._find(f"path {path}"), *self._find(f"origin {origin}")]
        return [
            entry
            for entry in dict.fromkeys(found if file.origin else ())
            if entry.source.origin == origin or path in (o.path for o in entry.source.originals)
        ]

    def unchanged(self, file: File, content: str) -> Entry | None:
        """Find the source of which a file is an original that is still as it was given."""
        given = (kept_path(self.root, file.origin), content)
        for entry in self.given_from(file):
            if given in ((o.path, o.content) for o in entry.source.originals):
                return entry if self.version(entry) else None
        return None

    def named(self, name: str) -> Iterator[Entry]:
        """Find the sources with the same name, in any folder or format, the latest first."""
        return self._find(f"name {stem(name)}")

    def marked(self, mark: str) -> Iterator[Entry]:
        """Find the sources whose text has one of `Version.marks`."""
        return (entry for entry in self._find(f"mark {mark}") if mark in entry.source.marks)

    def version(self, entry: Entry) -> Version | None:
        """Read a source's text, if it can be read."""
        if not entry.version:
            path, tiers = self._raw / entry.source.file, entry.source.tiers or self._default_tiers
            with suppress(UserError):
                entry.version = Version(read_file(File(path, "", tiers)), path.read_bytes)
        return entry.version

    def put(self, entry: Entry, content: str, copy: Callable[[], bytes] | None = None) -> None:
        """Index a new or changed source, and note the bytes to store for it."""
        source = entry.source
        keys = ["all", f"content {content}", f"origin {source.origin}", f"name {stem(source.name)}"]
        keys += [f"path {original.path}" for original in source.originals]
        keys += [f"mark {mark}" for mark in source.marks.split()]
        keys += [f"earlier {content}" for content in source.earlier]
        for key in keys:
            self._index[key][entry] = None
        for earlier in {*source.earlier} - {content}:
            self._index[f"content {earlier}"].pop(entry, None)
        if copy:
            self._copies[source.file] = copy

    def note_original(self, entry: Entry, file: File, content: str) -> None:
        """Record that a file is an original of one source, and no longer of any other."""
        path = kept_path(self.root, file.origin)
        is_ours = any(map(PurePosixPath(path).is_relative_to, (paths.ADDED, paths.QUARANTINE)))
        if is_ours or not file.origin or legible(path) != path:
            return
        for other in self.given_from(file):
            if other is not entry:
                rest = tuple(o for o in other.source.originals if o.path != path)
                other.source = other.source.model_copy(update={"originals": rest, "origin": ""})
        originals = {original.path: original for original in entry.source.originals}
        if path not in originals or originals[path].content != content:
            originals[path] = Original(path=path, content=content, stamp=stamp(self.root / path))
        entry.source = entry.source.model_copy(update={"originals": tuple(originals.values())})
        self._index[f"path {path}"][entry] = None

    def save(self) -> None:
        """Store the files, and then the register, so that an interruption adds nothing."""
        raw, before = self._raw, self.register
        sources = tuple(entry.source for entry in self.entries() if entry.is_listed)
        register = before.model_copy(update={"sources": sources})
        files = {source.file for source in sources}
        copies = {raw / name: copy for name, copy in self._copies.items() if name in files}
        if sources == before.sources and not copies:
            return
        new = [path for path in copies if not path.exists()]
        try:
            for path, copy in copies.items():
                write_whole(path, copy())
            save_register(raw, register)
        except OSError as error:
            remove(*new)
            raise UserError(f"{raw}: {error.strerror}. Nothing was added.") from error
        self.register, self._copies = register, {}
        remove(*(raw / source.file for source in before.sources if source.file not in files))

    def _find(self, key: str) -> Iterator[Entry]:
        return reversed(self._index.get(key, {}))

    def _put_loose(self, file: File) -> None:
        content = content_hash(file.path)
        if self.holding(content) or self.given_from(file) or content in self.register.withdrawn:
            return
        if READERS.get(file.path.suffix.lower(), ("",))[0] == "image":
            return  # slow to read; given as it is, it is known by its bytes when it is ingested
        with suppress(UserError):  # ingest reports it
            reading = read_file(file)
            if self.sieve.remainder(reading, file.name):
                return  # it may be listed only as its remainder
            is_unpacked = file.path != Path(file.origin)  # and so about to be deleted
            copy = partial(bytes, file.path.read_bytes()) if is_unpacked else file.path.read_bytes
            version = Version(reading, copy)
            entry = Entry(new_source(file, content, version), version, is_listed=False)
            self.note_original(entry, file, content)
            self.put(entry, content, copy)


def new_source(file: File, content: str, version: Version) -> Source:
    """Describe a file as the owner's, with the consent that its kind has by default."""
    return Source(
        name=file.name,
        consent="private" if version.kind == "chat" else "publish",
        file=f"{STORE}/{content}-{portable(PurePosixPath(file.name).name)}",
        origin=origin_hash(file.origin),
        marks=version.marks,
    )


def stem(name: str) -> str:
    return plain(PurePosixPath(name).stem)


def origin_hash(origin: str) -> str:
    return hashlib.sha256(os.fsencode(origin)).hexdigest()[:16]


def outermost(path: Path) -> Path | None:
    """Give the file at a path, or the archive that the path leads through, if it is there."""
    found = next((place for place in (path, *path.parents) if place.exists()), path)
    return found if found.is_file() and (found == path or found.suffix.lower() == ".zip") else None


def stamp(path: Path) -> str:
    """Give the size and time of a file or of its archive, or nothing if it is not there."""
    file = outermost(path)
    return f"{(stat := file.stat()).st_size}-{stat.st_mtime_ns}" if file else ""
