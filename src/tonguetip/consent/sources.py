"""Bring a user's files into a workspace."""

import hashlib
import os
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path, PurePosixPath

from tonguetip.consent.register import STORE, Source, load_register, name_hash, plain, save_register
from tonguetip.corpus.account import Consent
from tonguetip.corpus.readers import Reading, check_patterns_were_used, read_file, remainder
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.gathering import gathered, portable
from tonguetip.corpus.repeats import sentence_key
from tonguetip.errors import UserError
from tonguetip.storage.files import content_hash, remove, write_whole


class Withdrawn(UserError):
    """The file is one that was withdrawn."""


@dataclass(frozen=True)
class Donation:
    """Who gives some files, and how. With no `consent`, a chat is private and the rest is not."""

    contributor: str = ""
    consent: Consent | None = None
    terms: str = ""
    tiers: Sequence[str] = ()


def add_sources(
    raw: Path, paths: Sequence[Path], donation: Donation, default_tiers: Sequence[str] = ()
) -> None:
    """Add every file or, if one cannot be read, none."""
    sources, offered = Sources(raw, default_tiers), {}
    with gathered(paths, donation.tiers) as files:
        sources.expect(files)
        for file in files:
            offered[file.name] = sources.add(file, donation).offered
        check_patterns_were_used(donation.tiers, offered)
        sources.save()


def text_hash(reading: Reading) -> str:
    """Hash a file's text, so that it is known again in another format or with other line ends."""
    return sentence_key("".join(passage.text for passage in reading.passages))


def speakers_in(reading: Reading) -> set[str]:
    """Name everyone who speaks in a file, even in a tier that was not read."""
    unread = (passage for tier in reading.offered for passage in tier.passages)
    return {passage.speaker for passage in (*reading.passages, *unread)} - {""}


def without(speakers: Collection[str], source: Source, reading: Reading) -> tuple[Source, bytes]:
    """Take some speakers out of a source. Give the rest, and its content: empty if none is left."""
    passages = [passage for passage in reading.passages if passage.speaker not in speakers]
    content = remainder.written(passages, reading.kind).encode() if passages else b""
    file = f"{STORE}/{hashlib.sha256(content).hexdigest()[:16]}-{source.origin}{remainder.ENDING}"
    name = re.sub(rf"\b({'|'.join(map(re.escape, speakers))})\b", "…", source.name, flags=re.I)
    changes = {"file": file, "name": name, "tiers": (), "earlier": ()}
    return source.model_copy(update=changes), content


class Sources:
    """The register while files are added to it. Nothing is written before `save`.

    `default_tiers` is `corpus.tiers`, which ingest applies to files with no tiers of their own.
    """

    def __init__(self, raw: Path, default_tiers: Sequence[str] = ()) -> None:
        self._raw, self._default_tiers = raw, default_tiers
        self.register = load_register(raw)
        self._sources = list(self.register.sources)
        self._answers = dict.fromkeys(source.tiers for source in self._sources)
        self._copies: dict[str, Callable[[], bytes]] = {}
        self._known: dict[str, int] = {}
        self._namesakes: dict[str, dict[int, Source]] = defaultdict(dict)
        for i, source in enumerate(self._sources):
            self._namesakes[PurePosixPath(source.name).name][i] = source
            if (raw / source.file).exists():
                self._known[content_hash(raw / source.file)] = i

    def holding(self, file: File) -> Source | None:
        """Find the source that has the same bytes as a file."""
        index = self._known.get(_readable_hash(file))
        return None if index is None else self._sources[index]

    def expect(self, files: Sequence[File]) -> None:
        """Note the sources that are given again unchanged, so that no namesake replaces them."""
        for file in files:
            if (index := self._known.get(_readable_hash(file))) is not None:
                self._namesakes[PurePosixPath(self._sources[index].name).name].pop(index, None)

    def add(
        self,
        file: File,
        donation: Donation,
        screen: Callable[[Reading, Source | None], object] = lambda *_: None,
    ) -> Reading:
        """Read a file and list it, as a new source or in place of the one that it corrects.

        `screen` sees a new file's text and the source that it would replace, and may refuse.
        """
        digest, name = _readable_hash(file), PurePosixPath(file.name).name
        index, defaults, consent = self._known.get(digest), self._default_tiers, donation.consent
        self._refuse_withdrawn(file, digest)
        if index is None:
            reading = read_file(file, [*reversed(self._answers), defaults])
        else:
            own = self._sources[index].tiers
            reading = read_file(replace(file, patterns=donation.tiers or own), [own, defaults])
        self._refuse_withdrawn(file, text_hash(reading))
        new = Source(
            name=file.name,
            contributor=" ".join(donation.contributor.split()),
            consent=consent or ("private" if reading.kind == "chat" else "publish"),
            terms=donation.terms,
            tiers=tuple(p for p in reading.patterns if p in donation.tiers or p not in defaults),
            file=f"{STORE}/{digest}-{portable(name)}",
            origin=hashlib.sha256(os.fsencode(file.origin)).hexdigest()[:16],
        )
        if index is not None:
            old = self._sources[index]
            self._sources[index] = _again(old, new, consent, old.file)
            return reading
        content = file.path.read_bytes
        if gone := {n for n in speakers_in(reading) if name_hash(n) in self.register.withdrawn}:
            new, rest = without(gone, new, reading)
            if not rest:
                raise Withdrawn(f"{file.name}: all who speak in it have withdrawn.")
            content = partial(bytes, rest)
        index = _corrected(self._raw, self._namesakes[name], new, reading)
        screen(reading, None if index is None else self._sources[index])
        if index is None:
            index = len(self._sources)
            self._sources.append(new)
        else:
            self._sources[index] = _again(self._namesakes[name].pop(index), new, consent, new.file)
        self._known[digest], self._copies[new.file] = index, content
        return reading

    def save(self) -> None:
        """Store the files, and then the register, so that an interruption adds nothing."""
        raw, before = self._raw, self.register
        register = before.model_copy(update={"sources": tuple(self._sources)})
        try:
            for name, content in self._copies.items():
                write_whole(raw / name, content())
            save_register(raw, register)
        except OSError as error:
            remove(*(raw / name for name in self._copies))
            raise UserError(f"{raw}: {error.strerror}. Nothing was added.") from error
        self.register, self._copies = register, {}
        replaced = {s.file for s in before.sources} - {s.file for s in register.sources}
        remove(*(raw / name for name in replaced))

    def _refuse_withdrawn(self, file: File, digest: str) -> None:
        if digest in self.register.withdrawn:
            raise Withdrawn(f"{file.name}: this text was withdrawn, so it cannot be added again.")


def _readable_hash(file: File) -> str:
    try:
        return content_hash(file.path)
    except OSError as error:
        raise UserError(f"{file.name}: {error.strerror}. Check that it can be opened.") from error


def _again(old: Source, new: Source, consent: Consent | None, file: str) -> Source:
    """Update a source that is given again. What was decided about it stays, unless changed now."""
    # Someone else who has a copy of a private file cannot publish it.
    theirs = plain(new.contributor) in ("", plain(old.contributor))
    if consent is None and file != old.file and new.consent == "private":
        consent = "private"  # a longer export of a chat holds messages that nobody has reviewed
    also_from, agreed = old.also_from, old.agreed if file == old.file else ()
    if not theirs:
        giver = next((n for n in also_from if plain(n) == plain(new.contributor)), new.contributor)
        also_from = tuple(dict.fromkeys([*also_from, giver]))
        if consent:
            agreed = tuple(n for n in also_from if (n in agreed, consent == "publish")[n == giver])
    changes = {
        "also_from": also_from,
        "agreed": agreed,
        "consent": consent if consent == "private" or (consent and theirs) else old.consent,
        "terms": new.terms if new.terms and theirs else old.terms,
        "tiers": new.tiers,
        "file": file,
        "origin": new.origin if theirs else old.origin,
        "earlier": (*old.earlier, PurePosixPath(old.file).name[:16])
        if file != old.file
        else old.earlier,
    }
    return old.model_copy(update=changes)


def _corrected(
    raw: Path, namesakes: dict[int, Source], new: Source, reading: Reading
) -> int | None:
    """Find the source that a new file corrects. A shared name, like `text.txt`, is not enough."""
    for index, old in namesakes.items():
        if plain(new.contributor) not in ("", plain(old.contributor)):
            continue
        # The owner edits files in place, but a volunteer may send new text under an old name.
        if old.origin == new.origin and not new.contributor and reading.kind != "chat":
            return index
        try:
            before = _word_pairs(read_file(File(raw / old.file, old.name, old.tiers)))
        except UserError:
            continue
        if 2 * len(before & _word_pairs(reading)) > len(before):
            return index
    return None


def _word_pairs(reading: Reading) -> set[tuple[str, str]]:
    return {pair for p in reading.passages for pair in pairwise(["", *p.text.lower().split()])}
