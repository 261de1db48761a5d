"""What a release has learned, and what people have said about the text that it has not."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

from tonguetip.corpus.records import PARTS, Extra, Sentence, read_records
from tonguetip.releasing import history
from tonguetip.releasing.stored import Stored, sources_used
from tonguetip.storage import formats, paths


@dataclass(frozen=True)
class Learned:
    """Some text, known by the hashes of its sources and the keys of its sentences."""

    sources: frozenset[str] = frozenset()  # those that it has whole
    sentences: tuple[Sentence, ...] = ()  # `source` is a hash, or empty if 0.1.0 stored them
    phrases: frozenset[tuple[str, ...]] = frozenset()  # that came from private text

    @classmethod
    def by(cls, release: Stored) -> "Learned":
        root = release.inputs.root
        whole = (s["id"] for s in sources_used(release.inputs) if not s.get("partly"))
        sentences = (s for part in PARTS for s in read_records(root / paths.PART[part], Sentence))
        phrases = (tuple(e.words) for e in read_records(root / paths.EXTRAS, Extra) if e.private)
        return cls(frozenset(whole), tuple(s.keyed() for s in sentences), frozenset(phrases))

    @classmethod
    def from_hashes(cls, sources: Collection[str], sentences: Collection[str]) -> "Learned":
        return cls(frozenset(sources), tuple(Sentence("", "", "", "", "", k) for k in sentences))

    def hashes(self) -> dict[str, list[str]]:
        return {"sources": sorted(self.sources), "sentences": sorted(s.key for s in self.sentences)}

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(sentence.key for sentence in self.sentences)

    def __or__(self, other: "Learned") -> "Learned":
        return Learned.from_hashes(self.sources | other.sources, self.keys | other.keys)

    def __sub__(self, other: "Learned") -> "Learned":
        return Learned.from_hashes(self.sources - other.sources, self.keys - other.keys)

    def __and__(self, other: "Learned") -> "Learned":
        keys = [sentence.key for sentence in self.sentences if sentence.key in other.keys]
        return Learned.from_hashes(self.sources & other.sources, keys)


@dataclass(frozen=True)
class Admissions:
    """data/review/admissions.json, which holds only hashes."""

    approved: frozenset[str] = frozenset()  # sources that a person let in with no contest
    rolled_back: Learned = Learned()  # no challenger learns this, unless the champion has it
    inherited: Learned | None = None  # the champion's text, when a withdrawal purged it

    @classmethod
    def load(cls, root: Path) -> "Admissions":
        if not (root / paths.ADMISSIONS).exists():
            return cls(rolled_back=_rolled_back_in_history(root))
        with formats.ADMISSIONS.reading(root / paths.ADMISSIONS) as stored:
            inherited = stored["inherited"] and Learned.from_hashes(**stored["inherited"])
            rolled_back = Learned.from_hashes(**stored["rolled_back"])
            return cls(frozenset(stored["approved"]), rolled_back, inherited)

    def save(self, root: Path) -> None:
        stored: dict[str, Any] = {
            "approved": sorted(self.approved),
            "rolled_back": self.rolled_back.hashes(),
            "inherited": self.inherited and self.inherited.hashes(),
        }
        formats.ADMISSIONS.write(root / paths.ADMISSIONS, stored)

    def within(self, left: Learned) -> "Admissions":
        """Forget all but some text: even a hash would confirm a guess at what was withdrawn."""
        return replace(
            self,
            approved=self.approved & left.sources,
            rolled_back=self.rolled_back & left,
            inherited=self.inherited and self.inherited & left,
        )


def _rolled_back_in_history(root: Path) -> Learned:
    """Find the text that rollbacks undid before there was a file to record it."""
    found = Learned()
    for before, decision in pairwise(history.decisions(root)):
        undone, target = (Stored(root / paths.RELEASES / d.release) for d in (before, decision))
        if decision.outcome == "rolled back" and undone.folder.is_dir() and target.folder.is_dir():
            found |= Learned.by(undone) - Learned.by(target)
    return found
