"""Taking a contributor's or a speaker's text out of the sources. The purge does the rest."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from tonguetip.consent.earlier_versions import EarlierVersions
from tonguetip.consent.folders import folders_of
from tonguetip.consent.holdings import Holding, Part, analyses_of, holdings
from tonguetip.consent.names import Name
from tonguetip.consent.raw_text import raw_text
from tonguetip.consent.register import Claim, Register, load_register, name_hash
from tonguetip.consent.remainders import Remainder, Sieve, speakers_in
from tonguetip.consent.search import Search, search
from tonguetip.consent.sources import text_hash
from tonguetip.consent.staging import Changes
from tonguetip.consent.striking_off import renamed, struck_off
from tonguetip.corpus.readers import Reading
from tonguetip.corpus.readers.file import Passage
from tonguetip.corpus.withdrawn_text import WithdrawnText
from tonguetip.errors import UserError
from tonguetip.storage import journal, paths
from tonguetip.storage.files import digest
from tonguetip.workspace import Workspace


@dataclass
class Withdrawal:
    """All that a workspace holds of one person."""

    workspace: Workspace
    name: Name
    register: Register
    held: list[Holding]
    theirs: Sequence[Path] = ()  # files that the user says are the person's too
    not_theirs: Sequence[Path] = ()  # and those that the user has checked
    purge_earlier: bool = False  # whatever the search finds in earlier versions
    given: set[Holding] = field(default_factory=set)  # deleted
    shared: dict[Holding, list[Remainder | None]] = field(default_factory=dict)  # part by part
    text: WithdrawnText = field(default_factory=WithdrawnText)  # what is remembered of them

    @classmethod
    def of(
        cls,
        workspace: Workspace,
        name: str,
        theirs: Sequence[Path] = (),
        not_theirs: Sequence[Path] = (),
        *,
        earlier: bool = False,
    ) -> "Withdrawal":
        """Find every file that the person gave, speaks in or is copied in, and change none."""
        journal.finish_changes(workspace.root)
        register = load_register(workspace.root / paths.RAW)
        found = cls(
            workspace,
            Name(name),
            register,
            holdings(workspace, register),
            theirs,
            not_theirs,
            earlier,
        )
        if name.strip():
            found._find_given()
            found._find_shared()
        if not name.strip() or not (found.has_text or found.has_a_record or found._is_suspected):
            raise UserError(
                "No contributor or speaker has that name. `tonguetip status` lists them. If their "
                "text was edited out of the files already, give --earlier to purge older versions."
            )
        return found

    @property
    def has_text(self) -> bool:
        """Whether any text is known to be theirs, now or before."""
        sent = any(holding.is_text for holding in (*self.given, *self.shared))
        return sent or self.changes_the_corpus or self.withdrew_before

    @property
    def has_a_record(self) -> bool:
        return bool(self.register.contributor(self.name.typed) or self.folders)

    @property
    def withdrew_before(self) -> bool:
        return name_hash(self.name.typed) in self.register.withdrawn

    @property
    def changes_the_corpus(self) -> bool:
        """Whether a release, a run or DVC's cache may have their text."""
        is_used = any(not h.is_waiting for h in (*self.given, *self.shared, *self.misnamed))
        # A file that was listed as unsettled, and has been changed since, had their text.
        was_edited = self.withdrew_before and not self._earlier.hashes <= self._unaffected
        is_earlier = self.purge_earlier or self._earlier.have_their_text or was_edited
        return is_used or bool(self.claims) or is_earlier

    @cached_property
    def claims(self) -> list[Claim]:
        return [claim for claim in self.register.claims if any(map(self.name.is_, claim.givers))]

    @cached_property
    def folders(self) -> list[Path]:
        return folders_of(self.workspace.root, self.name.typed)

    @cached_property
    def outside(self) -> list[Path]:
        """Their files and linked folders outside the workspace, which are not ours to delete."""
        root = self.workspace.root
        named = [*(root / claim.file for claim in self.claims), *self.folders]
        places = (path.resolve() for path in named if path.exists())
        return [path for path in places if not path.is_relative_to(root.resolve())]

    @cached_property
    def settings_to_reset(self) -> list[tuple[str, str]]:
        """The sections and keys of params.yaml that would go on naming a file of theirs."""
        gone, found = {holding.path for holding in (*self.given, *self.shared)}, []
        for key, named in analyses_of(self.workspace).items():
            inside = {h.path for h in self.held if h.path.is_relative_to(named)}
            is_outside = any(path.is_relative_to(named.resolve()) for path in self.outside)
            if is_outside or (inside and inside <= gone):
                found.append(key)
        return found

    @cached_property
    def cleared(self) -> set[str]:
        """The hashes of the files that the user has checked."""
        return {holding.digest for holding in self._files(self.not_theirs)}

    @cached_property
    def misnamed(self) -> set[Holding]:
        """The sources that bear their name, though none of their text is left in them."""
        return {
            holding
            for holding in set(self.held) - self.given - self.shared.keys()
            if holding.source and holding.digest and self._search.is_in(holding.name)
            if holding.digest in self.cleared or self._earlier.spoken_in & {*_versions(holding)}
        }

    def _files(self, named: Sequence[Path]) -> set[Holding]:
        """Find the files that the user names, by their paths or as `status` lists them."""
        root, found = self.workspace.root, set[Holding]()
        ours = [root / place for place in (paths.ADDED, *(place.path for place in paths.PLACES))]
        for path in named:
            full = Path(os.path.normpath(root / path))
            matches = [h for h in self.held if h.is_in(full) and not h.is_a_note]
            sources = [h for h in self.held if h.source and h.source.name == path.as_posix()]
            is_gone = not sources and _mark(path) in self.register.withdrawn
            is_known = matches or len(sources) == 1 or is_gone
            if not is_known or any(place.is_relative_to(full) for place in ours):
                example = sources[0].shown if sources else paths.ADDED / "FILE"
                raise UserError(f"{path}: name one file of the workspace, such as {example}.")
            found.update(matches or sources)
        return found

    def carry_out(self) -> None:
        """Take the person out of the sources and the register, and leave the purge to be done.

        If this is stopped, either nothing has changed or `journal.finish_changes` completes it.
        """
        changes, touched = Changes(self.workspace.root), (*self.given, *self.shared)
        changes.delete(*self.folders)
        for holding in touched:
            changes.delete_holding(holding)
        register = struck_off(self.register, self.name, self.held, self.given, self.shared, changes)
        register = renamed(register, self.name, self.misnamed, changes)
        refused = {*register.withdrawn, *self._refused()} - self._unaffected - {""}
        register = register.model_copy(update={"withdrawn": tuple(sorted(refused))})
        changes.save_register(register, self._remembered())
        changes.reset(self.settings_to_reset)
        is_cached = self.has_a_record and self._earlier.have_their_name
        related = any(not (holding.is_in(paths.RAW) or holding.is_waiting) for holding in touched)
        changes.commit(
            unaffected=self._unaffected if self.changes_the_corpus or is_cached else None,
            related=related or bool(self.claims) or self._earlier.related or self.purge_earlier,
        )
        journal.finish_changes(self.workspace.root)

    def _find_given(self) -> None:
        """Find the files that go whole, with their originals and any copy of the same bytes."""
        places = [*self.folders, *(Path(claim.file) for claim in self.claims)]
        given = [h for h in self.held if h.is_in(*places) or self._gave_alone(h)]
        given += self._files(self.theirs)
        digests = {version for h in given for version in _versions(h, h.parts)} - {""}
        # A chat that two members exported is in the corpus as the other one's too.
        digests -= {h.digest for h in self.held if self._gave(h) and not self._gave_alone(h)}
        originals = {o.path for h in given if h.source for o in h.source.originals}
        copies = (
            h for h in self.held if h.is_text and (h.digest in digests or h.shown in originals)
        )
        self.given = {holding for holding in (*given, *copies) if not holding.is_a_note}

    def _gave(self, holding: Holding) -> bool:
        return bool(holding.source and any(map(self.name.is_, holding.source.givers)))

    def _gave_alone(self, holding: Holding) -> bool:
        """Say whether they gave a source, unless others did too and their turns can be told."""
        if not (holding.source and self._gave(holding)):
            return False
        return not holding.source.also_from or not any(map(self._speaks_in, holding.readings))

    def _find_shared(self) -> None:
        """Find other people's files that have the person's turns, or copies of their sentences."""
        others = [h for h in self.held if h.is_text and h not in self.given]
        given = [reading for h in self.held if h in self.given for reading in h.readings]
        spoken = (reading for holding in others for reading in holding.readings)
        if self.withdrew_before:  # a copy may have been put in by hand since
            self.text = WithdrawnText.load(self.workspace.root / paths.RAW)
        self.text = self.text.including(
            [*(self._turns(r, "") or r.passages for r in given), *map(self._turns, spoken)]
        )
        sieve = Sieve(frozenset([name_hash(self.name.typed)]), self.text)
        for holding in others:
            left = [self._left_of(part, sieve) for part in holding.parts]
            if any(left):
                self.shared[holding] = left
            elif self._is_unreadable_and_theirs(holding):
                self.given.add(holding)
        # With no one else's copy here, an interview that they gave stays out whole.
        if not self.shared:
            self.text = self.text.including(r.passages for r in given if r.kind != "chat")

    def _is_unreadable_and_theirs(self, holding: Holding) -> bool:
        """Say whether a file that cannot go in, or be divided, has their name as a label."""
        is_stuck = holding.is_waiting and not holding.readings
        return is_stuck and bool(self._search.labels(raw_text(holding.path).lines))

    def _left_of(self, part: Part, sieve: Sieve) -> Remainder | None:
        found = sieve.remainder(part.reading, part.name) if part.reading else None
        return replace(found, names=(self.name,)) if found else None

    def _speaks_in(self, reading: Reading) -> bool:
        return any(map(self.name.is_, speakers_in(reading)))

    def _turns(self, reading: Reading, *also: str) -> list[Passage]:
        """Give what the person says in a file, if they speak there, with what `also` say."""
        names = set(filter(self.name.is_, speakers_in(reading)))
        return [p for p in reading.passages if names and p.speaker in (*names, *also)]

    def _refused(self) -> Iterator[str]:
        """Give the hashes by which their files, and their turns in later ones, are kept out."""
        if self.has_text or self._is_suspected:
            yield name_hash(self.name.typed)
        yield from map(_mark, (*self.theirs, *self.not_theirs))
        for holding in (*self.given, *self.shared):
            left = self.shared.get(holding, holding.parts)
            parts = [part for part, is_cut in zip(holding.parts, left, strict=True) if is_cut]
            yield from _versions(holding, parts)
            yield from (text_hash(part.reading) for part in parts if part.reading)

    def _remembered(self) -> WithdrawnText:
        before = WithdrawnText.load(self.workspace.root / paths.RAW)
        readings = (r for holding in (*self.given, *self.shared) for r in holding.readings)
        spoke = {name_hash(speaker) for reading in readings for speaker in speakers_in(reading)}
        excluded = spoke & set(map(name_hash, self.register.exclude_speakers))
        return WithdrawnText(
            tuple(dict.fromkeys((*before.blocks, *self.text.blocks))),
            tuple(sorted({*before.speakers, *excluded})),
        )

    @cached_property
    def _unaffected(self) -> set[str]:
        """The hashes of the files that have none of their text. What was built on those stays."""
        # In these two cases the user may have taken out something that no search would find.
        is_told = self.purge_earlier or self.withdrew_before
        found, clean = set[str](), set[str]() if is_told else self._earlier.clean
        for holding in set(self.held) - self.given - self.shared.keys():
            if holding.is_text and not holding.is_waiting:
                found |= {holding.digest, *(part.digest for part in holding.parts)}
                found |= clean.intersection(_versions(holding))
        return found

    @cached_property
    def _search(self) -> Search:
        return Search.of(self.name, self.text, self.register)

    @cached_property
    def _earlier(self) -> EarlierVersions:
        present = {holding.digest for holding in self.held if holding.is_text}
        return EarlierVersions.of(self.workspace.root, self._search, present)

    @cached_property
    def _is_suspected(self) -> bool:
        """Whether some file looks like theirs, though no reader finds them in it."""
        findings = search(self.workspace, self.name)
        return any(finding.kind in ("label", "file name") for finding in findings)


def _versions(holding: Holding, parts: Sequence[Part] = ()) -> list[str]:
    """Give the hashes of a file, of some of its members, and of the versions that it replaced."""
    found = [holding.digest, *(part.digest for part in parts)]
    if source := holding.source:
        found += [source.content, *source.earlier]
    return found


def _mark(named: Path) -> str:
    """Hash a path that the user gave, so that the same command works once the file is gone."""
    return digest([], named.as_posix())
