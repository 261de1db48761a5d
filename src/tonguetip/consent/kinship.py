"""How a file that is given stands to the sources: a correction, a copy, or a copy cut short."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from pathlib import PurePosixPath

from tonguetip.consent.giving import Donation
from tonguetip.consent.register import Source
from tonguetip.consent.store import Entry, Store, stem
from tonguetip.consent.versions import (
    Version,
    are_versions,
    breaks_off,
    is_cut_short,
    loss,
    only_corrects,
)
from tonguetip.corpus.readers import Reading
from tonguetip.corpus.readers.file import File

_COMPARED = 10  # of the sources that share a file's name, or its opening, or its ending


@dataclass(frozen=True)
class Offer:
    """A file that is being given, once it has been read."""

    file: File
    content: str  # its hash
    donation: Donation
    reading: Reading
    version: Version

    @property
    def is_chat(self) -> bool:
        return self.reading.kind == "chat"


class Kin:
    """The sources that hold another version of an offered file's text."""

    def __init__(self, store: Store, offer: Offer) -> None:
        self._offer, self._new, self._donation = offer, offer.version, offer.donation
        self._in_place = store.given_from(offer.file)
        whole, *edges = self._new.marks.split()
        lookups = [store.marked(whole), store.named(offer.file.name), *map(store.marked, edges)]
        likely = chain.from_iterable(islice(found, _COMPARED) for found in lookups)
        self.entries = [  # the likeliest first
            entry
            for entry in dict.fromkeys([*self._in_place, *likely])
            if self._is_related(entry, store.version(entry))
        ]

    @cached_property
    def replaced(self) -> Entry | None:
        """Find the source whose place the file is meant to take."""
        return next(filter(self._is_replaced, self.entries), None)

    @property
    def twin(self) -> Entry | None:
        """Find the source that the file only repeats, in another format or from another hand."""
        return None if self.replaced else next(filter(self._is_twin, self.entries), None)

    @property
    def needs_screening(self) -> bool:
        """Say whether the file brings new text. Versions of the owner's files are not screened."""
        if not self.replaced:
            return True
        old = self.replaced.version
        is_correction = old and only_corrects(old, self._new)
        return bool(self.replaced.source.contributor) and not is_correction

    def doubt(self) -> tuple[Source, str] | None:
        """Find a source that the file falls short of, and say how."""
        for entry in [self.replaced] if self.replaced else self.entries:
            source, old, new = entry.source, entry.version, self._new
            if not old:
                continue
            if entry is self.replaced:
                edited = entry in self._in_place and not self._donation.unattended
                if reason := doubt(source, old, new, edited=edited):
                    return source, reason
            elif is_cut_short(old, new) if self._is_akin(source) else breaks_off(old, new):
                return source, loss(old, new, edited=False)
        return None

    def _is_related(self, entry: Entry, old: Version | None) -> bool:
        # The owner edits files in place, but a volunteer may send new text under an old name.
        if entry in self._in_place and not self._donation.name and not self._offer.is_chat:
            return True
        new = self._new
        if not old or old.has_letters_of(new):
            return bool(old)
        # Files that come together often share a name or a heading, and do not correct each other.
        may_leak = entry.source.consent == "private" and self._donation.consent != "private"
        if entry.is_current and not may_leak:
            is_part = old.text.startswith(new.text) or new.text.startswith(old.text)
            return is_part or breaks_off(old, new)
        return are_versions(old, new)

    def _is_replaced(self, entry: Entry) -> bool:
        source, old, new, donation = entry.source, entry.version, self._new, self._donation
        if not may_change(source, donation):
            return False
        if not old or entry in self._in_place:
            return True
        is_namesake = PurePosixPath(source.name).name == PurePosixPath(self._offer.file.name).name
        if old.text == new.text:  # its other tiers may have been corrected
            return is_namesake and not entry.is_current and donation.is_by(source.contributor)
        if old.kind != new.kind or (old.speakers and not new.speakers):
            return False
        if entry.is_current and not new.text.startswith(old.text):
            return False
        if is_namesake or old.has_letters_of(new):
            return True
        is_theirs = not donation.name or donation.is_by(*source.givers)
        return is_theirs and (self._is_akin(source) or breaks_off(new, old))

    def _is_twin(self, entry: Entry) -> bool:
        old, new, donation = entry.version, self._new, self._donation
        if not old or not old.has_letters_of(new):
            return False
        if old.speakers and new.speakers and old.speakers != new.speakers:
            return False
        is_claim = not donation.unattended and not donation.is_by(entry.source.contributor)
        return old.text == new.text or is_claim

    def _is_akin(self, source: Source) -> bool:
        """Say whether one name is the other with an addition, as `story (1)` or `story v2` is."""
        shorter, longer = sorted((stem(source.name), stem(self._offer.file.name)), key=len)
        return bool(re.search(rf"(?<![^\W_]){re.escape(shorter)}(?![^\W\d_])", longer))


def doubt(source: Source, old: Version, new: Version, *, edited: bool) -> str:
    """Give the reason, if there is one, to ask a person before a file replaces a source."""
    if source.contributor and edited and not are_versions(old, new):
        return f"it is other text than {source.contributor} gave"
    return loss(old, new, edited=edited)


def may_change(source: Source, donation: Donation) -> bool:
    """Say whether a giver may replace a source's text. From the inbox, only its contributor may."""
    if donation.unattended:
        return donation.is_by(source.contributor)
    return not donation.name or not source.contributor or donation.is_by(*source.givers)
