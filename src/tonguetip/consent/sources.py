"""Bring a user's files into a workspace: as new sources, as corrections, or as claims."""

import hashlib
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path, PurePosixPath

from tonguetip.consent import quarantine
from tonguetip.consent.giving import Donation, given_again, standing
from tonguetip.consent.outcomes import Fate, Outcome, add_command, giver_options
from tonguetip.consent.register import STORE, Register, Source, plain
from tonguetip.consent.remainders import speakers_in
from tonguetip.consent.store import Entry, Store, new_source, stem
from tonguetip.consent.versions import (
    Version,
    are_versions,
    breaks_off,
    is_cut_short,
    loss,
    only_corrects,
)
from tonguetip.consent.writers import still_private
from tonguetip.corpus.readers import Reading, check_patterns_were_used, read_file, remainder
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.gathering import gathered
from tonguetip.corpus.repeats import sentence_key
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import content_hash

__all__ = ["Donation", "Sources", "Withdrawn", "add_sources", "speakers_in", "text_hash", "without"]

Screening = Callable[[Reading, Source | None], object]
_COMPARED = 10  # of the sources that share a file's name, or its opening, or its ending


class Withdrawn(UserError):
    """The file is one that was withdrawn."""


def add_sources(
    raw: Path, paths: Sequence[Path], donation: Donation, default_tiers: Sequence[str] = ()
) -> list[Outcome]:
    """Add every file or, if one cannot be read, none."""
    sources, offered = Sources(raw, default_tiers), {}
    with gathered(paths, donation.tiers) as files:
        sources.expect(files)
        for file in files:
            offered[file.name] = sources.add(file, donation).offered
        check_patterns_were_used(donation.tiers, offered)
        sources.save()
    return sources.outcomes


def text_hash(reading: Reading) -> str:
    """Hash a file's text, so that it is known again in another format or with other line ends."""
    return sentence_key("".join(passage.text for passage in reading.passages))


def without(speakers: Collection[str], source: Source, reading: Reading) -> tuple[Source, bytes]:
    """Take some speakers out of a source. Give the rest, and its content: empty if none is left."""
    passages = [passage for passage in reading.passages if passage.speaker not in speakers]
    content = remainder.written(passages, reading.kind).encode() if passages else b""
    file = f"{STORE}/{hashlib.sha256(content).hexdigest()[:16]}-{source.origin}{remainder.ENDING}"
    name = re.sub(rf"\b({'|'.join(map(re.escape, speakers))})\b", "…", source.name, flags=re.I)
    changes = {"file": file, "name": name, "tiers": (), "earlier": (), "originals": (), "marks": ""}
    return source.model_copy(update=changes), content


def doubt(source: Source, old: Version, new: Version, *, edited: bool) -> str:
    """Give the reason, if there is one, to ask a person before a file replaces a source."""
    if source.contributor and edited and not are_versions(old, new):
        return f"it is other text than {source.contributor} gave"
    return loss(old, new, edited=edited)


class Sources:
    """The register while files are added to it. It is not written before `save`.

    `default_tiers` is `corpus.tiers`, which ingest applies to files with no tiers of their own.
    """

    def __init__(self, raw: Path, default_tiers: Sequence[str] = ()) -> None:
        self._store, self._default_tiers = Store(raw, default_tiers), default_tiers
        self._answers = dict.fromkeys(source.tiers for source in self.register.sources)
        self._taken: list[Callable[[], bytes]] = []
        self._held: dict[Path, tuple[int, str]] = {}  # each one's outcome and name
        self.outcomes: list[Outcome] = []

    @property
    def register(self) -> Register:
        return self._store.register

    def holding(self, file: File) -> Source | None:
        """Find the source that has the same bytes as a file."""
        entry = self._store.holding(_readable_hash(file))
        return entry.source if entry else None

    def expect(self, files: Sequence[File]) -> None:
        """Note the sources that are given again unchanged, so that no namesake replaces them."""
        for file in files:
            if entry := self._store.holding(_readable_hash(file)):
                entry.is_current = True

    def add(
        self,
        file: File,
        donation: Donation,
        screen: Screening = lambda *_: None,
    ) -> Reading:
        """Read a file and list it, as a new source or in place of the one that it corrects.

        Text that is there already gains a giver, and a file that would replace a longer one goes
        to quarantine. `screen` sees new text and the source that it would replace, and may refuse.
        """
        store, content = self._store, _readable_hash(file)
        self._refuse_withdrawn(file, content)
        known = store.holding(content)
        reading = self._read(file, known, donation)
        self._refuse_withdrawn(file, text_hash(reading))
        version = Version(reading, file.path.read_bytes)
        new = self._described(file, reading, version, donation)
        if known:
            self._join(known, file, donation, reading, new)
            return reading
        offered = reading
        if left := store.sieve.remainder(reading, file.name):
            if not left.content:
                raise Withdrawn(f"{file.name}: all its text was withdrawn, so it cannot be added.")
            reading, version = left.reading, Version(left.reading, partial(bytes, left.content))
            new = left.in_place_of(new).model_copy(update={"marks": version.marks})
            self.outcomes.append(
                Outcome("noted", f"{file.name}: withdrawn text is left out of it.")
            )
            if left.unnamed(file.origin) != file.origin:
                file = replace(file, origin="")  # so that the name is not recorded
        self._admit(file, new, version, reading, donation, screen)
        return offered

    def give_all(self, donation: Donation) -> None:
        """Apply a person's consent to every source that they gave."""
        for entry in self._store.entries():
            if donation.is_by(*entry.source.givers):
                self._give(entry, donation)

    def hold(self, file: File, contributor: str, reason: str | Callable[[Path], str]) -> None:
        """Put a file in quarantine, less any withdrawn text. The reason may name its place."""
        root = self._store.root
        with self._store.sieve.fit_to_keep(file) as kept:
            if not kept or content_hash(file.path) in self.register.withdrawn:
                self.outcomes.append(Outcome("withdrawn", f"{file.name}: this text was withdrawn."))
                return
            path = quarantine.place(root, kept, contributor)
            says = (reason(path) if callable(reason) else reason).replace(
                f"{file.name}:", f"{kept.name}:"
            )
            quarantine.hold(root, kept, contributor, says)
        self._held[path] = len(self.outcomes), file.name
        self.outcomes.append(Outcome("quarantined", says))

    def save(self, archives: Sequence[Path] = ()) -> None:
        """Write the register, and clear the quarantine of whole or cut copies of what went in.

        `archives` are those that were read whole.
        """
        taken = [*self._taken, *(archive.read_bytes for archive in archives)]
        covered = quarantine.parts_of(self._store.root, taken)
        self._store.save()
        for held in covered:
            held.discard()
            if held.path in self._held:
                at, name = self._held[held.path]
                self.outcomes[at] = Outcome("known", f"{name} is only part of a file that is in.")
        self._taken, self._held = [], {}

    def _admit(
        self,
        file: File,
        new: Source,
        version: Version,
        reading: Reading,
        donation: Donation,
        screen: Screening,
    ) -> None:
        """Decide what a file with new bytes is: new text, a correction, a copy, or in doubt."""
        store, content = self._store, content_hash(file.path)
        if (later := store.having_replaced(content)) and not donation.trust:
            if donation.unattended:
                self._hold(file, donation, later.source, "it is an earlier version of it")
                return
            if later in store.given_from(file) and _has_original(later.source, content):
                self._join(later, file, donation, reading)
                return

        kin = list(self._versions_of(file, version, donation))
        replaced = next((e for e in kin if self._replaces(e, file, version, donation)), None)
        twin = next((entry for entry in kin if _is_twin(entry, version, donation)), None)
        if twin and not replaced:
            self._join(twin, file, donation, reading)
            return
        for other in kin:
            if other is not replaced:
                new = self._share_privacy(other, new, version, donation)
        for other in [] if donation.trust else [replaced] if replaced else kin:
            if reason := self._doubt(other, file, version, donation, replacing=other is replaced):
                if other is replaced and donation.consent == "private" and not donation.unattended:
                    self._give(other, donation, "It keeps its text.")  # this need not wait
                self._hold(file, donation, other.source, reason)
                return
        if not replaced or _needs_screening(replaced, version):
            screen(reading, replaced.source if replaced else None)
        self._list(replaced, new, version, file, donation, reading)

    def _read(self, file: File, known: Entry | None, donation: Donation) -> Reading:
        defaults = self._default_tiers
        if not known:
            return read_file(file, [*reversed(self._answers), defaults])
        own = known.source.tiers
        patterns = donation.tiers if donation.tiers and _may_change(known.source, donation) else own
        return read_file(replace(file, patterns=patterns), [own, defaults])

    def _described(
        self, file: File, reading: Reading, version: Version, donation: Donation
    ) -> Source:
        """Describe a file as a new source."""
        tiers = (p for p in reading.patterns if p in donation.tiers or p not in self._default_tiers)
        changes = {"contributor": donation.name, "tiers": tuple(tiers)}
        source = new_source(file, content_hash(file.path), reading, version).model_copy(
            update=changes
        )
        return given_again(source, donation, is_chat=reading.kind == "chat")

    def _versions_of(self, file: File, new: Version, donation: Donation) -> Iterator[Entry]:
        """Find the sources that hold another version of a file's text, the likeliest first."""
        store, (whole, *edges) = self._store, new.marks.split()
        in_place = store.given_from(file)
        lookups = [store.marked(whole), store.named(file.name), *map(store.marked, edges)]
        likely = chain.from_iterable(islice(found, _COMPARED) for found in lookups)
        for entry in dict.fromkeys([*in_place, *likely]):
            # The owner edits files in place, but a volunteer may send new text under an old name.
            is_edited = entry in in_place and not donation.name and new.kind != "chat"
            if (store.version(entry) and _is_related(entry, new, donation)) or is_edited:
                yield entry

    def _replaces(self, entry: Entry, file: File, new: Version, donation: Donation) -> bool:
        """Say whether a file is meant to take the place of another version of its text."""
        source, old = entry.source, entry.version
        if not _may_change(source, donation):
            return False
        if not old or entry in self._store.given_from(file):
            return True
        is_namesake = PurePosixPath(source.name).name == PurePosixPath(file.name).name
        if old.text == new.text:
            return is_namesake and not entry.is_current and donation.is_by(source.contributor)
        if old.kind != new.kind or (old.speakers and not new.speakers):
            return False
        if entry.is_current and not new.text.startswith(old.text):
            return False
        if source.marks.split()[0] == new.marks.split()[0]:
            return True
        is_theirs = not donation.name or donation.is_by(*source.givers)
        return is_namesake or (
            is_theirs and (_akin(source.name, file.name) or breaks_off(new, old))
        )

    def _doubt(
        self, entry: Entry, file: File, new: Version, donation: Donation, *, replacing: bool
    ) -> str:
        source, old = entry.source, entry.version
        if not old:
            return ""
        if replacing:
            edited = not donation.unattended and entry in self._store.given_from(file)
            return doubt(source, old, new, edited=edited)
        is_copy = is_cut_short(old, new) if _akin(source.name, file.name) else breaks_off(old, new)
        return loss(old, new, edited=False) if is_copy else ""

    def _share_privacy(
        self, other: Entry, new: Source, version: Version, donation: Donation
    ) -> Source:
        """Keep a text private in both of two people's versions, if it is private in either."""
        source, old = other.source, other.version
        if not old or "chat" in (old.kind, version.kind):
            return new
        if donation.consent and donation.is_by(source.contributor):
            return new  # they may publish one version of their own and not another
        is_mostly_old = len(version.text) < 2 * len(old.text)
        if source.consent == "private" and new.consent == "publish" and is_mostly_old:
            says = f"{new.name} is mostly the text of {source.name}, which is private."
            self.outcomes.append(Outcome("noted", says))
            keepers = [
                name for name in source.withheld_by or source.givers[:1] if not donation.is_by(name)
            ]
            return new.model_copy(update={"consent": "private", "withheld_by": tuple(keepers)})
        is_asked = donation.consent == "private" and not donation.unattended
        if is_asked and source.consent == "publish" and len(old.text) < 2 * len(version.text):
            self._give(other, donation, f"It is mostly the text of {new.name}.")
        return new

    def _give(self, entry: Entry, donation: Donation, *notes: str) -> None:
        """Apply a donation to a source other than the file that was given, and say so."""
        before, version = entry.source, self._store.version(entry)
        is_chat = bool(version and version.kind == "chat")
        entry.source, entry.is_listed = given_again(before, donation, is_chat=is_chat), True
        if said := standing(before, entry.source, donation, is_chat=is_chat):
            head = f"{before.name} is in the corpus already."
            self.outcomes.append(Outcome("changed", " ".join([head, *notes, *said])))

    def _join(
        self,
        entry: Entry,
        file: File,
        donation: Donation,
        reading: Reading,
        reread: Source | None = None,
    ) -> None:
        """Record that a source's text was given again. `reread` has the tiers that were read."""
        before, is_chat = entry.source, reading.kind == "chat"
        if donation.unattended and donation.is_by(before.contributor):
            donation = replace(donation, consent=None)  # a copy does not undo what `add` decided
        now = given_again(before, donation, is_chat=is_chat)
        if reread and reread.content == now.content and reread.tiers != now.tiers:
            now = now.model_copy(update={"tiers": reread.tiers, "marks": reread.marks})
            entry.version = None
        entry.source = now
        said = standing(before, now, donation, is_chat=is_chat)
        if now.tiers != before.tiers:
            said.append(f"Its tiers are now: {', '.join(reading.tiers)}.")
        elif donation.tiers and reading.offered and not _may_change(before, donation):
            said.append(f"Only {before.contributor} can change its tiers.")
        head = f"{file.name} is in the corpus already"
        if content_hash(file.path) in now.earlier and not reread:
            head = f"{file.name} is an earlier version, and the corrected one stays"
            said.append(f"To go back, run: {add_command(self._store.root, file.origin, '--trust')}")
        if PurePosixPath(now.name).name != PurePosixPath(file.name).name:
            head += f", as {now.name}"
        decided = ("contributor", "consent", "agreed", "tiers")
        is_changed = any(getattr(now, key) != getattr(before, key) for key in decided)
        self._took(entry, file, donation, reading, "changed" if is_changed else "known", head, said)
        # An older version of Tonguetip listed each format of a text as a source of its own.
        for twin in [] if is_chat or not now.marks else self._store.marked(now.marks.split()[0]):
            if twin is not entry:
                self._give(twin, donation, f"It has the same text as {file.name}.")

    def _list(
        self,
        entry: Entry | None,
        new: Source,
        version: Version,
        file: File,
        donation: Donation,
        reading: Reading,
    ) -> None:
        """List a source that is new, or a new version of `entry`."""
        head, said, is_chat = file.name, [], reading.kind == "chat"
        if entry:
            before = old = entry.source
            if entry.version:
                self._taken.append(entry.version.content)
            if is_chat and not (entry.version and entry.version.text == version.text):
                # A longer export holds messages that nobody has reviewed.
                old = old.model_copy(update={"consent": "private", "agreed": ()})
            changes = new.model_dump(include={"file", "tiers", "marks", "origin"})
            changes["earlier"] = tuple(c for c in (*old.earlier, old.content) if c != new.content)
            if PurePosixPath(old.name).name != PurePosixPath(new.name).name:
                changes["name"] = new.name
            new = given_again(old, donation, is_chat=is_chat).model_copy(update=changes)
            said = standing(before, new, donation, is_chat=is_chat)
            head += f" in place of {before.name if 'name' in changes else 'its earlier version'}"
        entry = entry or Entry(new)
        entry.source, entry.version = new, version
        self._store.put(entry, new.content, version.content)
        head += f", from {new.contributor}" if new.contributor else ""
        head += f", with consent: {new.consent}"
        self._took(entry, file, donation, reading, "added", head, said)

    def _took(
        self,
        entry: Entry,
        file: File,
        donation: Donation,
        reading: Reading,
        fate: Fate,
        head: str,
        said: list[str],
    ) -> None:
        """Note that a file's text is in a source, and say so."""
        entry.is_listed = entry.is_current = True
        if not donation.unattended:
            self._store.note_original(entry, file, content_hash(file.path))
        if entry.source.exclude:
            said = [f"It is not used, since {paths.REGISTER} has `exclude: true` for it.", *said]
        said += filter(None, [still_private(reading, entry.source)])
        self._taken.append(file.path.read_bytes)
        is_plain = not said and (fate == "added" or head.endswith("already"))
        self.outcomes.append(Outcome(fate, " ".join([f"{head}.", *said]), is_plain))

    def _hold(self, file: File, donation: Donation, kept: Source, reason: str) -> None:
        """Put a doubtful version of a source in quarantine, with the command that lets it in."""
        name = donation.name
        giver = giver_options(name, donation.consent or kept.consent) if name else []

        def says(held: Path) -> str:
            path = str(held) if donation.unattended else file.origin or str(held)
            return (
                f"{file.name}: the corpus keeps {kept.name} as it was, since {reason}. "
                f"If this is meant, run:\n{add_command(self._store.root, path, *giver, '--trust')}"
            )

        self.hold(file, name, says)

    def _refuse_withdrawn(self, file: File, digest: str) -> None:
        if digest in self.register.withdrawn:
            raise Withdrawn(f"{file.name}: this text was withdrawn, so it cannot be added again.")


def _readable_hash(file: File) -> str:
    try:
        return content_hash(file.path)
    except OSError as error:
        raise UserError(f"{file.name}: {error.strerror}. Check that it can be opened.") from error


def _may_change(source: Source, donation: Donation) -> bool:
    """Say whether a giver may replace a source's text. From the inbox, only its contributor may."""
    if donation.unattended:
        return donation.is_by(source.contributor)
    return not donation.name or not source.contributor or donation.is_by(*source.givers)


def _is_related(entry: Entry, new: Version, donation: Donation) -> bool:
    old = entry.version
    assert old
    if old.marks.split()[0] == new.marks.split()[0]:
        return True
    # Files that come together often share a name or a heading, and do not correct each other.
    if entry.is_current and (entry.source.consent == "publish" or donation.consent == "private"):
        return (
            old.text.startswith(new.text) or new.text.startswith(old.text) or breaks_off(old, new)
        )
    return are_versions(old, new)


def _is_twin(entry: Entry, new: Version, donation: Donation) -> bool:
    """Say whether a file is only a source's text again, in another format or from another hand."""
    old = entry.version
    if not old or old.marks.split()[0] != new.marks.split()[0]:
        return False
    if old.speakers and new.speakers and old.speakers != new.speakers:
        return False
    is_claim = not donation.unattended and not donation.is_by(entry.source.contributor)
    return old.text == new.text or is_claim


def _needs_screening(replaced: Entry, new: Version) -> bool:
    """The owner's files never were screened, and a correction is not new text."""
    old = replaced.version
    return bool(replaced.source.contributor) and not (old and only_corrects(old, new))


def _has_original(source: Source, content: str) -> bool:
    return any(original.content == content for original in source.originals)


def _akin(name: str, other: str) -> bool:
    """Say whether one name is the other with an addition, as `story (1)` or `story v2` is."""
    shorter, longer = sorted((stem(name), stem(other)), key=len)
    return bool(re.search(rf"(?<![^\W_]){re.escape(shorter)}(?![^\W\d_])", plain(longer)))
