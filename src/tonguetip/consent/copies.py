"""Finding the private sentences that were sent again, forwarded or lightly edited."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

Phrase = tuple[str, ...]

_RUN = 5  # words in a row that two people seldom write by chance
_PROBES = 3  # a sentence's rarest words, by which its original is looked for
_CANDIDATES = 20  # sentences that each of them is compared with, which keeps the search linear


def copies(sentences: Sequence[Phrase], least: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Pair each sentence that is a copy with one that it copies, by their positions.

    A copy has the same words as the other, or a long run of them, or two thirds of its words in
    common with it and at least as many as its `least`. A single word is nobody's copy.
    """
    vocabularies = [frozenset(sentence) for sentence in sentences]
    frequency = Counter(word for words in vocabularies for word in words)
    holders: dict[str, list[int]] = defaultdict(list)
    runs: dict[Phrase, int] = {}
    # The longer comes first, since a part of a message may be sent on alone.
    for i in sorted(range(len(sentences)), key=lambda i: -len(sentences[i])):
        sentence, words = sentences[i], vocabularies[i]
        if len(sentence) < 2:
            break
        starts = range(max(1, len(sentence) - _RUN + 1))
        originals = {runs.setdefault(sentence[n : n + _RUN], i) for n in starts} - {i}
        rarest = sorted((frequency[word], word) for word in words if word in holders)[:_PROBES]
        enough = max(least[i], 2 * len(words) / 3)
        originals.update(
            other
            for _, word in rarest
            for other in holders[word][-_CANDIDATES:]
            if len(words & vocabularies[other]) >= enough
        )
        yield from ((i, original) for original in sorted(originals))
        for word in words:
            holders[word].append(i)
