"""In ELAN, morphs are in some tier below the words. It is known by what it holds, not its name."""

from bisect import bisect_right
from collections import defaultdict
from functools import cache

from tonguetip.corpus.readers.elan import ElanDocument
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.tiers import is_chosen
from tonguetip.morphology.examples import Entry
from tonguetip.morphology.interlinear import entries, worth


def read(file: File) -> list[Entry]:
    """Read words and morphs from the pair of tiers that fit best, for each speaker."""
    document = ElanDocument(file.xml("ANNOTATION_DOCUMENT"))
    parents = cache(lambda tier: _parents(document, tier))

    def text(annotation: str) -> str:
        return document.annotations[annotation].findtext("ANNOTATION_VALUE", "")

    found: dict[tuple[str, str], list[Entry]] = {}
    for tier in (name for name in document.elements if is_chosen(name, file.patterns)):
        line = [tier, *document.ancestors(tier)]
        speaker = next(filter(None, map(document.speaker, line)), "")
        owners = {annotation: annotation for annotation in parents(tier)}
        for below, above in zip(line, line[1:], strict=False):
            owners = {a: parents(below)[o] for a, o in owners.items() if o in parents(below)}
            parts = defaultdict(list)
            for annotation, owner in owners.items():
                parts[owner].append(text(annotation))
            found[above, tier] = [
                entry
                for owner, texts in parts.items()
                for entry in entries(text(owner), " ".join(texts), speaker)
            ]

    # Each speaker's words may be analysed in several tiers, of which the best is taken.
    values = {pair: worth(found[pair]) for pair in found}
    taken: dict[str, list[Entry]] = {}
    for above, tier in sorted(filter(values.get, values), key=lambda pair: -values[pair]):
        if not any(
            other in (above, *document.ancestors(above)) or above in document.ancestors(other)
            for other in taken
        ):
            taken[above] = found[above, tier]
    return [entry for tier in taken.values() for entry in tier]


def _parents(document: ElanDocument, tier: str) -> dict[str, str]:
    """Map each annotation to the one above it: the one that it refers to, or lies in."""
    if not document.ancestors(tier):
        return {}
    above = sorted(document.timed(document.ancestors(tier)[0]), key=lambda span: span[0])
    starts, parents = [start for start, _, _ in above], {}
    for start, _, annotation in document.timed(tier):
        parent = annotation.get("ANNOTATION_REF", "")
        if not parent and (at := bisect_right(starts, start)):
            parent = above[at - 1][2].get("ANNOTATION_ID", "")
        if parent in document.annotations:
            parents[annotation.get("ANNOTATION_ID", "")] = parent
    return parents
