"""Where each of today's sentences stands with a release: admitted, waiting or rolled back.

A release has admitted the sources that it learned, however they are now read, cleaned or spelt,
and the corrections to them. Word lists, and sources that a person approved, need no admission.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from pathlib import Path

from tonguetip.admission.learned import Admissions, Learned
from tonguetip.admission.revisions import corrections
from tonguetip.consent.register import load_register
from tonguetip.corpus.account import Account, load_account
from tonguetip.corpus.records import Sentence, read_records
from tonguetip.releasing.stored import Stored
from tonguetip.storage import paths


class Standing(Enum):
    ADMITTED = auto()
    WAITING = auto()  # for a challenger that has learned it to win
    ROLLED_BACK = auto()


ADMITTED, WAITING, ROLLED_BACK = Standing


@dataclass(frozen=True)
class Standings:
    """The clean corpus of a workspace, set against what one release has learned."""

    root: Path
    learned: Learned
    admissions: Admissions

    @classmethod
    def of(cls, root: Path, release: Stored | None) -> "Standings":
        """Compare with a release or, if there is none, with the one that a withdrawal purged."""
        admissions = Admissions.load(root)
        learned = Learned.by(release) if release else admissions.inherited or Learned()
        return cls(root, learned, admissions)

    @cached_property
    def account(self) -> Account:
        return load_account(self.root)

    @cached_property
    def ids(self) -> dict[str, str]:
        """The hash of each source, by its file."""
        return {source.file: source.id for source in self.account.sources}

    @cached_property
    def sentences(self) -> list[Sentence]:
        """Every sentence that may be published."""
        return [s.keyed() for s in read_records(self.root / paths.SENTENCES, Sentence)]

    @cached_property
    def of_sources(self) -> dict[str, Standing]:
        """The standing of each source as a whole, by its file. Its private text has this one."""
        admitted = self.learned.sources | self.admissions.approved
        found = {}
        for source in self.account.sources:
            if source.id in admitted or (source.kind, source.consent) == ("words", "publish"):
                found[source.file] = ADMITTED
            elif self.admissions.rolled_back.sources & {source.id, *self._earlier[source.file]}:
                found[source.file] = ROLLED_BACK
            else:
                found[source.file] = WAITING
        return found

    @cached_property
    def of_sentences(self) -> list[Standing]:
        """The standing of each of `sentences`."""
        found = [self.of_sources[sentence.source] for sentence in self.sentences]
        for n in self._admitted_one_by_one():
            found[n] = ADMITTED
        undone = self.admissions.rolled_back.keys
        return [
            ROLLED_BACK if standing is WAITING and sentence.key in undone else standing
            for sentence, standing in zip(self.sentences, found, strict=True)
        ]

    def _admitted_one_by_one(self) -> set[int]:
        """Find the learned sentences of sources that were revised, and the corrections to them."""
        whole = {self.ids[f] for f, standing in self.of_sources.items() if standing is ADMITTED}
        unclaimed: dict[str, list[Sentence]] = defaultdict(list)
        for old in self.learned.sentences:
            if old.source not in whole:
                unclaimed[old.key].append(old)
        others: dict[str, list[int]] = defaultdict(list)
        for n, sentence in enumerate(self.sentences):
            if self.of_sources[sentence.source] is not ADMITTED:
                others[sentence.source].append(n)
            elif (olds := unclaimed.get(sentence.key)) and not olds[-1].source:
                olds.pop()

        # For each of the other files, the source that each of its learned sentences had then.
        came_from: dict[str, dict[int, str]] = {file: {} for file in others}
        for file, numbers in others.items():
            for n in numbers:
                if olds := unclaimed.get(self.sentences[n].key):
                    came_from[file][n] = olds.pop().source
        gone: dict[str, list[str]] = defaultdict(list)
        for old in (old for olds in unclaimed.values() for old in olds if old.text):
            gone[old.source].append(old.text)

        admitted = {n for known in came_from.values() for n in known}
        for file, known in came_from.items() if gone else ():
            shared = Counter(known.values())
            # A file that was edited in data/raw has no record of its earlier versions.
            earlier = {s for s in shared if shared[s] >= min(len(gone[s]), len(others[file]) / 2)}
            replaced = [t for s in sorted(earlier | self._earlier[file]) for t in gone.pop(s, [])]
            new = [n for n in others[file] if n not in known]
            admitted |= {
                new[i] for i in corrections(replaced, [self.sentences[n].text for n in new])
            }
        return admitted

    @cached_property
    def _earlier(self) -> dict[str, set[str]]:
        """The hashes of each file's earlier versions, and "" if the release learned one whole."""
        found: dict[str, set[str]] = defaultdict(set)
        for source in load_register(self.root / paths.RAW).sources:
            found[source.file] = set(source.earlier)
            if self.learned.sources.intersection(source.earlier):
                found[source.file].add("")
        return found
