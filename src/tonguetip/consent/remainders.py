"""What may stay of a file that has withdrawn people's turns or sentences in it."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path, PurePosixPath

import regex

from tonguetip.consent.names import Name
from tonguetip.consent.raw_text import raw_text
from tonguetip.consent.register import STORE, Register, Source, name_hash
from tonguetip.corpus.readers import Reading, read_file, remainder
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.withdrawn_text import WithdrawnText
from tonguetip.errors import UserError
from tonguetip.storage.scratch import scratch_folder

_NAME_WORD = regex.compile(r"\p{Lu}[\p{Ll}\p{M}]+|[\p{L}\p{M}]+")


def speakers_in(reading: Reading) -> set[str]:
    """Name everyone who speaks in a file, even in a tier that was not read."""
    unread = (passage for tier in reading.offered for passage in tier.passages)
    return {passage.speaker for passage in (*reading.passages, *unread)} - {""}


@dataclass(frozen=True)
class Remainder:
    """The other people's passages in a file. There may be none."""

    reading: Reading
    names: tuple[Name, ...]  # of the withdrawn people, where the file or its name has them

    @property
    def content(self) -> bytes:
        passages = self.reading.passages
        return remainder.written(passages, self.reading.kind).encode() if passages else b""

    def unnamed(self, text: str) -> str:
        for name in self.names:
            text = name.removed_from(text)
        return text

    def file_name(self, old: str) -> str:
        """Name the file that holds it: `Ana_talk.eaf` gives `…_talk.eaf.remainder`."""
        name = PurePosixPath(old).name.removesuffix(remainder.ENDING)
        return self.unnamed(name) + remainder.ENDING

    def in_place_of(self, source: Source) -> Source:
        """Give the register's entry for it. Its `file` is still to be written, with `content`."""
        digest = hashlib.sha256(self.content).hexdigest()[:16]
        file = f"{STORE}/{digest}-{source.origin}{remainder.ENDING}"
        kept = source.model_dump(exclude={"tiers", "earlier", "originals", "marks"})
        return Source.model_validate(kept | {"file": file, "name": self.unnamed(source.name)})


@dataclass(frozen=True)
class Sieve:
    """Takes withdrawn speakers' turns, and copies of withdrawn text, out of files."""

    hashes: frozenset[str]  # of the withdrawn files and names
    text: WithdrawnText

    @classmethod
    def of(cls, raw: Path, register: Register) -> "Sieve":
        return cls(frozenset(register.withdrawn), WithdrawnText.load(raw))

    def remainder(self, reading: Reading, file_name: str) -> Remainder | None:
        """Give what may stay of a file, or None if all of it may."""
        gone = {speaker for speaker in speakers_in(reading) if name_hash(speaker) in self.hashes}
        passages = [passage for passage in reading.passages if passage.speaker not in gone]
        left = self.text.left_of(passages, word_list=reading.kind == "words")
        if not gone and left == passages:
            return None
        found = Remainder(reading, tuple(map(Name, sorted({*gone, *self._names_in(file_name)}))))
        unnamed = cache(found.unnamed)
        left = [p._replace(document=unnamed(p.document), place=unnamed(p.place)) for p in left]
        return replace(found, reading=replace(reading, passages=left, offered=[]))

    @contextmanager
    def fit_to_keep(self, file: File) -> Iterator[File | None]:
        """Give a file that did not go in, or its remainder, or None if neither may be kept."""
        try:
            found = self.remainder(read_file(file), file.name)
        except UserError:
            lines = raw_text(file.path).lines if self.text.blocks else []
            yield None if self.text.first_copy(lines) else file
            return
        if not found or not found.content:
            yield None if found else file
            return
        with scratch_folder() as folder:
            (path := folder / f"left{remainder.ENDING}").write_bytes(found.content)
            yield File(path, found.file_name(file.name))

    def _names_in(self, text: str) -> Iterator[str]:
        """Find the withdrawn people's names in a file's name, though only hashes are known."""
        words = _NAME_WORD.findall(text)
        runs = (" ".join(words[i : i + n]) for n in range(1, 5) for i in range(len(words)))
        return (run for run in runs if name_hash(run) in self.hashes)
