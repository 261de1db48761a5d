"""ELAN annotation files (.eaf)."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from xml.etree.ElementTree import Element

from tonguetip.corpus.readers.file import File, Tier
from tonguetip.corpus.readers.tiers import holds_text, role_of
from tonguetip.corpus.readers.utterances import Interval, is_by_word, utterances


def read(file: File) -> list[Tier]:
    """Read every tier, and mark as asides those that only annotate another."""
    document = ElanDocument(file.xml("ANNOTATION_DOCUMENT"))
    tiers = {name: document.tier(name) for name in document.elements}
    for name, tier in tiers.items():
        # What hangs from a tier of sentences is about them: their words, glosses or translation.
        above = [tiers[parent] for parent in document.ancestors(name)]
        above = [t for t in above if t.role != "aside" and holds_text(t.passages)]
        better_named = tier.role == "own" and all(t.role != "own" for t in above)
        if above and (document.subdivides(name) or not better_named):
            tiers[name] = replace(tier, role="aside")
    in_sentences = {
        tier.speaker
        for name, tier in tiers.items()
        if tier.role == "own" and not document.subdivides(name) and holds_text(tier.passages)
    }
    return [
        replace(tier, role="aside")
        if document.subdivides(name) and tier.speaker in in_sentences
        else tier
        for name, tier in tiers.items()
    ]


class ElanDocument:
    """The tiers, annotations and times of one .eaf file."""

    def __init__(self, root: Element) -> None:
        self.elements = {tier.attrib["TIER_ID"]: tier for tier in root.iter("TIER")}
        self.constraints = {
            kind.get("LINGUISTIC_TYPE_ID"): kind.get("CONSTRAINTS", "")
            for kind in root.iter("LINGUISTIC_TYPE")
        }
        self.times = {
            slot.attrib["TIME_SLOT_ID"]: int(slot.attrib["TIME_VALUE"]) / 1000
            for slot in root.iter("TIME_SLOT")
            if "TIME_VALUE" in slot.attrib
        }
        self.annotations = {a.get("ANNOTATION_ID"): a for a in root.iterfind("TIER/ANNOTATION/*")}

    def ancestors(self, name: str) -> list[str]:
        """List a tier's parent, that one's parent, and so on."""
        found: list[str] = []
        while (name := self.elements[name].get("PARENT_REF", "")) in self.elements:
            if name in found:
                raise ValueError("a tier is its own parent")
            found.append(name)
        return found

    def subdivides(self, name: str) -> bool:
        """Tell whether a tier cuts its parent's annotations into parts, such as words."""
        kind = self.elements[name].get("LINGUISTIC_TYPE_REF")
        return self.constraints.get(kind, "") in ("Symbolic_Subdivision", "Time_Subdivision")

    def speaker(self, name: str) -> str:
        """Name a tier's speaker, from its participant or else from a name like `tx@Ana`."""
        return self._participant(name) or name.partition("@")[2]

    def _participant(self, name: str) -> str:
        named = (self.elements[n].get("PARTICIPANT", "") for n in [name, *self.ancestors(name)])
        return next(filter(None, named), "").strip()

    def tier(self, name: str) -> Tier:
        """Read one tier's passages, and work out from its name what it holds."""
        element = self.elements[name]
        participant, speaker = self._participant(name), self.speaker(name)
        kind = element.get("LINGUISTIC_TYPE_REF", "")
        # `tx@Ana`, `A_phrase-txt` and `Ana text` each name a speaker and what the tier holds.
        holding = re.sub(r"@.*|^[A-Z]_", "", name)
        if participant:
            holding = re.sub(rf"(?<![^\W_]){re.escape(participant)}(?![^\W_])", "", holding)
        role = role_of(holding, kind)
        family = holding.strip(" -_") or kind
        if participant and role == "unknown" and self._only_tier_of_its_kind(element):
            family = kind
        intervals = self._intervals(name)
        passages = utterances(intervals, name, speaker)
        return Tier(passages, name, role, speaker=speaker, family=family)

    def _only_tier_of_its_kind(self, element: Element) -> bool:
        keys = ("PARTICIPANT", "LINGUISTIC_TYPE_REF", "PARENT_REF")
        return (
            sum(
                all(other.get(key) == element.get(key) for key in keys)
                for other in self.elements.values()
            )
            == 1
        )

    def _intervals(self, name: str) -> list[Interval]:
        spans = self._spans(name)
        ancestors = self.ancestors(name)
        if ancestors and is_by_word([text for _, _, text in spans if text]):
            spans = self._by_parent(name, spans)
        return [span for span in spans if span[2]]

    def timed(self, name: str) -> Iterator[tuple[float, float, Element]]:
        """Give each annotation with its start and end.

        One with no time of its own takes that of the one before it.
        """
        start = 0.0
        for annotation in self.elements[name].iterfind("ANNOTATION/*"):
            aligned = annotation
            for _ in self.ancestors(name):
                aligned = self.annotations.get(aligned.get("ANNOTATION_REF", ""), aligned)
            start = self.times.get(aligned.get("TIME_SLOT_REF1", ""), start)
            yield start, self.times.get(aligned.get("TIME_SLOT_REF2", ""), start), annotation

    def _spans(self, name: str) -> list[Interval]:
        spans = [
            (start, end, annotation.findtext("ANNOTATION_VALUE", "").strip())
            for start, end, annotation in self.timed(name)
        ]
        return sorted(spans, key=lambda span: span[0])

    def _by_parent(self, name: str, words: list[Interval]) -> list[Interval]:
        """Join the words that lie in one annotation of the parent tier."""
        starts = [start for start, _, _ in self._spans(self.ancestors(name)[0])]
        groups = (list(g) for _, g in groupby(words, lambda word: bisect_right(starts, word[0])))
        return [(g[0][0], g[-1][1], " ".join(filter(None, (w[2] for w in g)))) for g in groups]
