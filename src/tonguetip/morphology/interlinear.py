"""From a line of words and its line of morphs, as linguists write them, to entries."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher

from rapidfuzz.distance import Levenshtein

from tonguetip.morphology.examples import Entry, decomposed, small

PUNCTUATION = '.,;:!?…"«»“”„()¿¡،؟۔।'
_JOINTS = "-=+~‐‑–·"


def morphs_in(text: str) -> list[str]:
    """`ev -e`, `ev+e` and `ev e` all give `ev`, `e`."""
    parts = re.split(rf"[{_JOINTS}\s∅]+|@@", text)
    return [morph for part in parts if (morph := part.strip(PUNCTUATION))]


def entries(text: str, analysis: str, speaker: str = "") -> Iterator[Entry]:
    """Pair a text's words with their morphs, less any stretch where the two do not keep step."""
    words = [word for token in text.split() if _has_letters(word := token.strip(PUNCTUATION))]
    # Without this, `m- iasa -ne` would be three words.
    joined = re.sub(rf"\s*([{_JOINTS}])\s*", r"\1", " ".join(analysis.split()))
    groups = [analysis] if len(words) == 1 else joined.split()
    analysed = [morphs_in(group) for group in groups if _has_letters(group)]
    pairs: Iterable[tuple[str, list[str]]] = zip(words, analysed, strict=False)
    if len(words) != len(analysed):
        spelt = [_bare(morphs_in(word)) for word in words], list(map(_bare, analysed))
        pairs = (
            pair
            for _, a, b, c, d in SequenceMatcher(None, *spelt).get_opcodes()
            if b - a == d - c
            for pair in zip(words[a:b], analysed[c:d], strict=True)
        )
    return (Entry(word, morphs, speaker) for word, morphs in pairs)


def likeness(entry: Entry) -> float:
    """Give 1 if the morphs spell the word, down to 0 if they are less like it than not."""
    word, morphs = _bare([entry.word]), _bare(entry.morphs)
    return Levenshtein.normalized_similarity(word, morphs, score_cutoff=0.5) if word else 0


def worth(found: Sequence[Entry]) -> float:
    """Score how much a tier or column says of its words' morphs. Glosses and copies get 0."""
    alike = list(map(likeness, found))
    cut = [
        value
        for entry, value in zip(found, alike, strict=True)
        if len(entry.morphs) > len(morphs_in(entry.word))
    ]
    return sum(cut) if len(cut) > 1 and 2 * sum(map(bool, alike)) > len(found) else 0


def _bare(morphs: Sequence[str]) -> str:
    return small(decomposed("".join(morphs)))


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))
