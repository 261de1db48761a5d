"""Bring a user's files into a workspace: as new sources, as corrections, or as claims."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath

from tonguetip.consent import quarantine
from tonguetip.consent.giving import Donation, given_again, standing
from tonguetip.consent.kinship import Kin, Offer, may_change
from tonguetip.consent.outcomes import Fate, Outcome, add_command, giver_options
from tonguetip.consent.register import Register, Source
from tonguetip.consent.store import Entry, Store, new_source
from tonguetip.consent.versions import Version
from tonguetip.consent.writers import still_private
from tonguetip.corpus.readers import Reading, check_patterns_were_used, read_file
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.gathering import gathered
from tonguetip.corpus.repeats import sentence_key
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import content_hash

__all__ = ["Donation", "Sources", "Withdrawn", "add_sources", "text_hash"]

Screening = Callable[[Reading, Source | None], object]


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

    def expect(self, files: Sequence[File]) -> None:
        """Note the sources that are given again unchanged, so that no namesake replaces them."""
        for file in files:
            if entry := self._store.holding(_readable_hash(file)):
                entry.is_current = True

    def add(self, file: File, donation: Donation, screen: Screening = lambda *_: None) -> Reading:
        """Read a file and list it, as a new source or in place of the one that it corrects.

        Text that is there already gains a giver, and a file that would replace a longer one goes
        to quarantine. `screen` sees new text and the source that it would replace, and may refuse.
        """
        store, content = self._store, _readable_hash(file)
        self._refuse_withdrawn(file, content)
        known = store.holding(content)
        reading = self._read(file, known, donation)
        self._refuse_withdrawn(file, text_hash(reading))
        offer = Offer(file, content, donation, reading, Version(reading, file.path.read_bytes))
        new = self._described(offer)
        if known:
            self._join(known, offer, new)
        elif not (donation.trust or donation.tiers) and (same := store.unchanged(file, content)):
            self._join(same, offer)
        elif donation.unattended and (later := store.having_replaced(content)):
            reason = "this is an earlier version of it"
            self._hold(offer, later.source, reason, replacing=may_change(later.source, donation))
        else:
            self._admit(*self._sieved(offer, new), screen)
        return reading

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
            says = reason(path) if callable(reason) else reason
            says = says.replace(f"{file.name}:", f"{kept.name}:")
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

    def _read(self, file: File, known: Entry | None, donation: Donation) -> Reading:
        defaults = self._default_tiers
        if not known:
            return read_file(file, [*reversed(self._answers), defaults])
        own = known.source.tiers
        patterns = donation.tiers if donation.tiers and may_change(known.source, donation) else own
        return read_file(replace(file, patterns=patterns), [own, defaults])

    def _described(self, offer: Offer) -> Source:
        """Describe a file as a new source."""
        donation, defaults = offer.donation, self._default_tiers
        tiers = tuple(p for p in offer.reading.patterns if p in donation.tiers or p not in defaults)
        source = new_source(offer.file, offer.content, offer.version)
        source = source.model_copy(update={"contributor": donation.name, "tiers": tiers})
        return given_again(source, donation, is_chat=offer.is_chat)

    def _sieved(self, offer: Offer, new: Source) -> tuple[Offer, Source]:
        """Take any withdrawn text out of a file."""
        file = offer.file
        if not (left := self._store.sieve.remainder(offer.reading, file.name)):
            return offer, new
        if not left.content:
            raise Withdrawn(f"{file.name}: all its text was withdrawn, so it cannot be added.")
        self.outcomes.append(Outcome("noted", f"{file.name}: withdrawn text is left out of it."))
        if left.unnamed(file.origin) != file.origin:
            file = replace(file, origin="")  # so that the name is not recorded
        version = Version(left.reading, partial(bytes, left.content))
        new = left.in_place_of(new).model_copy(update={"marks": version.marks})
        return replace(offer, file=file, reading=left.reading, version=version), new

    def _admit(self, offer: Offer, new: Source, screen: Screening) -> None:
        """Take a file with new bytes as a copy, a correction or new text, or else hold it."""
        kin, donation = Kin(self._store, offer), offer.donation
        if twin := kin.twin:
            self._join(twin, offer)
            return
        replaced, is_in = kin.replaced, False
        for other in kin.entries:
            if other is not replaced:
                new = self._share_privacy(other, offer, new)
        try:
            if not donation.trust and (doubt := kin.doubt()):
                self._hold(offer, *doubt, replacing=bool(replaced))
                return
            if kin.needs_screening:
                screen(offer.reading, replaced.source if replaced else None)
            self._list(replaced, offer, new)
            is_in = True
        finally:  # privacy does not wait for the text
            if replaced and not is_in and donation.consent == "private" and not donation.unattended:
                self._give(replaced, donation, "It keeps its text.")

    def _share_privacy(self, other: Entry, offer: Offer, new: Source) -> Source:
        """Keep a text private in both of two people's versions, if it is private in either."""
        source, old, donation = other.source, other.version, offer.donation
        if not old or old.kind == "chat" or offer.is_chat:
            return new
        if donation.consent and donation.is_by(source.contributor):
            return new  # they may publish one version of their own and not another
        growth = len(offer.version.text) / len(old.text)
        if source.consent == "private" and new.consent == "publish" and growth < 2:
            says = f"{new.name} is mostly the text of {source.name}, which is private."
            self.outcomes.append(Outcome("noted", says))
            keepers = (n for n in source.withheld_by or source.givers[:1] if not donation.is_by(n))
            return new.model_copy(update={"consent": "private", "withheld_by": tuple(keepers)})
        is_asked = donation.consent == "private" and not donation.unattended
        if is_asked and source.consent == "publish" and growth > 1 / 2:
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

    def _join(self, entry: Entry, offer: Offer, reread: Source | None = None) -> None:
        """Record that a source's text was given again. `reread` has the tiers that were read."""
        before, file, donation = entry.source, offer.file, offer.donation
        if donation.unattended and donation.is_by(before.contributor):
            donation = replace(donation, consent=None)  # a copy does not undo what `add` decided
        now = given_again(before, donation, is_chat=offer.is_chat)
        said = standing(before, now, donation, is_chat=offer.is_chat)
        if reread and reread.tiers != now.tiers:
            now = now.model_copy(update={"tiers": reread.tiers, "marks": reread.marks})
            entry.version = None
            said.append(f"Its tiers are now: {', '.join(offer.reading.tiers)}.")
        elif donation.tiers and offer.reading.offered and not may_change(before, donation):
            said.append(f"Only {before.contributor} can change its tiers.")
        head = f"{file.name} is in the corpus already"
        if PurePosixPath(now.name).name != PurePosixPath(file.name).name:
            head += f", as {now.name}"
        if offer.content in now.earlier and not reread:
            command = add_command(self._store.root, file.origin, "--trust")
            said.append(f"A later version stays in its place. To go back, run: {command}")
        entry.source, decided = now, {"contributor", "consent", "agreed", "tiers"}
        is_changed = now.model_dump(include=decided) != before.model_dump(include=decided)
        self._took(entry, offer, "changed" if is_changed else "known", head, said)
        # An older version of Tonguetip listed each format of a text as a source of its own.
        for twin in [] if offer.is_chat else list(self._store.marked(now.marks.partition(" ")[0])):
            if twin is not entry:
                self._give(twin, donation, f"It has the same text as {file.name}.")

    def _list(self, entry: Entry | None, offer: Offer, new: Source) -> None:
        """List a source that is new, or a new version of `entry`."""
        head, said, donation = offer.file.name, [], offer.donation
        if entry:
            before = old = entry.source
            if entry.version:
                self._taken.append(entry.version.content)
            if offer.is_chat and not (entry.version and entry.version.text == offer.version.text):
                # A longer export holds messages that nobody has reviewed.
                old = old.model_copy(update={"consent": "private", "agreed": ()})
            changes = new.model_dump(include={"file", "tiers", "marks", "origin"})
            changes["earlier"] = tuple(c for c in (*old.earlier, old.content) if c != new.content)
            if PurePosixPath(old.name).name != PurePosixPath(new.name).name:
                changes["name"] = new.name
            new = given_again(old, donation, is_chat=offer.is_chat).model_copy(update=changes)
            said = standing(before, new, donation, is_chat=offer.is_chat)
            head += f" in place of {before.name if 'name' in changes else 'its earlier version'}"
        entry = entry or Entry(new)
        entry.source, entry.version = new, offer.version
        self._store.put(entry, new.content, offer.version.content)
        head += f", from {new.contributor}" if new.contributor else ""
        self._took(entry, offer, "added", f"{head}, with consent: {new.consent}", said)

    def _took(self, entry: Entry, offer: Offer, fate: Fate, head: str, said: list[str]) -> None:
        """Note that a file's text is in a source, and say so."""
        entry.is_listed = entry.is_current = True
        if not offer.donation.unattended:
            self._store.note_original(entry, offer.file, offer.content)
        if entry.source.exclude:
            said = [f"It is not used, since {paths.REGISTER} has `exclude: true` for it.", *said]
        if waiting := still_private(offer.reading, entry.source):
            said = [*said, waiting]
        self._taken.append(offer.file.path.read_bytes)
        is_new = fate == "added" and not entry.source.earlier
        is_plain = not said and (is_new or head.endswith("already"))
        self.outcomes.append(Outcome(fate, " ".join([f"{head}.", *said]), is_plain))

    def _hold(self, offer: Offer, kept: Source, reason: str, *, replacing: bool) -> None:
        """Put a doubtful version of a source in quarantine, with the command that lets it in."""
        file, donation = offer.file, offer.donation
        consent = donation.consent or ("private" if offer.is_chat else kept.consent)
        # The command may be run much later, and must not bring back a consent that has changed.
        is_kept = replacing and consent == kept.consent and not offer.is_chat
        giver = giver_options(donation.name, "" if is_kept else consent)

        def says(held: Path) -> str:
            path = str(held) if donation.unattended else file.origin or str(held)
            return (
                f"{file.name}: the corpus keeps {kept.name} as it was, since {reason}. "
                f"If this is meant, run:\n{add_command(self._store.root, path, *giver, '--trust')}"
            )

        self.hold(file, donation.name, says)

    def _refuse_withdrawn(self, file: File, digest: str) -> None:
        if digest in self.register.withdrawn:
            raise Withdrawn(f"{file.name}: this text was withdrawn, so it cannot be added again.")


def _readable_hash(file: File) -> str:
    try:
        return content_hash(file.path)
    except OSError as error:
        raise UserError(f"{file.name}: {error.strerror}. Check that it can be opened.") from error
