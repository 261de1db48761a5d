"""Taking a contributor's or a speaker's text out of the sources. The purge does the rest."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath

from tonguetip.consent import inbox, quarantine
from tonguetip.consent.folders import folders_of
from tonguetip.consent.register import (
    STORE,
    Source,
    load_register,
    loose,
    name_hash,
    plain,
    save_register,
)
from tonguetip.consent.sources import Donation, add_sources, speakers_in, text_hash, without
from tonguetip.corpus.readers import Reading, read_file, remainder
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.gathering import gathered
from tonguetip.errors import UserError
from tonguetip.storage import formats, paths
from tonguetip.storage.files import content_hash, files_in, remove, write_whole
from tonguetip.workspace import Workspace


@dataclass
class Withdrawal:
    """All that a workspace holds of one person."""

    workspace: Workspace
    name: str
    given: list[Source] = field(default_factory=list)  # deleted
    spoken_in: list[Source] = field(default_factory=list)  # the others' passages stay
    unregistered: list[Path] = field(default_factory=list)  # in data/raw, with their text
    waiting: list[Path] = field(default_factory=list)  # in the inbox or quarantine; deleted
    unreadable: list[Source] = field(default_factory=list)

    @classmethod
    def of(cls, workspace: Workspace, name: str) -> "Withdrawal":
        """Find every file that the person gave or speaks in. Nothing is changed yet."""
        found, root = cls(workspace, name), workspace.root
        register = load_register(root / paths.RAW)
        for source in register.sources:
            if plain(source.contributor) == plain(name):
                found.given.append(source)
            elif not (reading := found._read(source)):
                found.unreadable.append(source)
            elif found._spellings(reading):
                found.spoken_in.append(source)
        hashes = {digest for source in found.given for digest in _versions(source)}
        found.unregistered = [p for p in loose(root / paths.RAW) if found._is_in(p, hashes)]
        theirs = found._theirs
        others = [*inbox.waiting(root), *(held.path for held in quarantine.held(root))]
        found.waiting = [p for p in others if p in theirs or found._is_in(p, hashes)]
        if not name.strip() or not (
            found.changes_the_corpus or theirs or found.waiting or register.contributor(name)
        ):
            raise UserError(
                "No contributor or speaker has that name. `tonguetip status` lists them."
            )
        return found

    @property
    def changes_the_corpus(self) -> bool:
        return bool(self.given or self.spoken_in or self.unregistered)

    def carry_out(self) -> None:
        """Remove the person's sources from the register, and mark the workspace for purging.

        If this is stopped before the register is saved, the same command starts again. After
        that, any run finishes the purge.
        """
        root, raw = self.workspace.root, self.workspace.root / paths.RAW
        refused = {content_hash(path) for path in self.waiting if path in self._theirs}
        self._register_loose_files()
        self._clear_waiting()
        register = load_register(raw)
        sources: list[Source] = []
        for source in register.sources:
            if source not in (*self.given, *self.spoken_in):
                sources.append(source)
                continue
            reading = self._read(source)
            refused |= {*_versions(source), *([text_hash(reading)] if reading else [])}
            if reading and source in self.spoken_in:
                sources += self._remainder(source, reading)
        # What was built from unaffected sources alone can stay. An earlier version of a file
        # may have had the speaker in it, and cannot be read any more.
        spoke = bool(self.spoken_in)
        versions = (_versions(s)[: 1 if spoke else None] for s in sources if s in register.sources)
        with gathered(loose(raw), not_read=str) as files:
            unaffected = [content_hash(file.path) for file in files]
        unaffected += [digest for found in versions for digest in found]
        if spoke:
            refused.add(name_hash(self.name))
        if self.changes_the_corpus:
            formats.UNFINISHED_PURGE.write(
                root / paths.UNFINISHED_PURGE, {"unaffected": unaffected}
            )
        changes = {
            "sources": tuple(sources),
            "contributors": {n: c for n, c in register.contributors.items() if not self._is(n)},
            "exclude_speakers": tuple(n for n in register.exclude_speakers if not self._is(n)),
            "withdrawn": tuple(sorted({*register.withdrawn, *refused} - set(unaffected))),
        }
        save_register(raw, register.model_copy(update=changes))

    def _register_loose_files(self) -> None:
        """Register the files put straight in data/raw, so that others' text in them can stay."""
        if self.unregistered:
            raw, tiers = self.workspace.root / paths.RAW, self.workspace.settings.corpus.tiers
            add_sources(raw, self.unregistered, Donation(), tiers)
            remove(*self.unregistered)
            again = Withdrawal.of(self.workspace, self.name)
            self.given, self.spoken_in = again.given, again.spoken_in

    def _clear_waiting(self) -> None:
        """Delete the person's text from the inbox and quarantine, keeping other speakers'."""
        root = self.workspace.root
        for path in self.waiting:
            with suppress(UserError):
                reading = read_file(File(path, path.name))
                if path not in self._theirs and (names := self._spellings(reading)):
                    source = Source(name=path.stem, consent="private", file=f"{STORE}/waiting")
                    source, rest = without(names, source, reading)
                    if rest:
                        write_whole(path.with_name(source.name + remainder.ENDING), rest)
        hashes = {content_hash(path) for path in self.waiting}
        remove(*self.waiting, *folders_of(root, self.name))
        quarantine.forget_reasons(root, hashes)

    def _remainder(self, source: Source, reading: Reading) -> list[Source]:
        """Store what the other speakers of a file say as a source, if they say anything."""
        source, rest = without(self._spellings(reading), source, reading)
        if rest:
            write_whole(self.workspace.root / paths.RAW / source.file, rest)
        return [source] if rest else []

    @cached_property
    def _theirs(self) -> list[Path]:
        return files_in(*folders_of(self.workspace.root, self.name))

    def _is(self, name: str) -> bool:
        return plain(name) == plain(self.name)

    def _spellings(self, reading: Reading) -> set[str]:
        """Give the person's name as a file spells it, if they speak there."""
        return set(filter(self._is, speakers_in(reading)))

    def _read(self, source: Source) -> Reading | None:
        tiers = source.tiers or self.workspace.settings.corpus.tiers
        with suppress(UserError):
            return read_file(File(self.workspace.root / paths.RAW / source.file, "", tiers))
        return None

    def _is_in(self, path: Path, hashes: set[str]) -> bool:
        """Say whether a file has the person's text. An unreadable one does if it names them."""
        with suppress(UserError), gathered([path], not_read=str) as files:
            for file in files:
                try:
                    if content_hash(file.path) in hashes or self._spellings(read_file(file)):
                        return True
                except UserError:
                    text = file.path.read_text(encoding="utf-8", errors="replace")
                    if re.search(rf"\b{re.escape(plain(self.name))}\b", plain(text)):
                        return True
        return False


def _versions(source: Source) -> list[str]:
    return [PurePosixPath(source.file).name[:16], *source.earlier]
