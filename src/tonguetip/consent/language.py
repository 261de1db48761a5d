"""Whether new text is in the corpus's language, with no sample of any other.

Knowing how the corpus spells makes its own language cheaper to spell than knowing only which
letters the new text uses. It makes another language dearer.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from math import log2

ORDER = 3
DISCOUNT = 0.9


class Spelling:
    """A letter n-gram model of some words."""

    def __init__(self, words: Iterable[str]) -> None:
        self._grams: Counter[str] = Counter()
        for word, times in Counter(words).items():
            for gram in _grams(word):
                for start in range(ORDER):
                    self._grams[gram[start:]] += times
        self._totals: Counter[str] = Counter()
        self._kinds = Counter(gram[:-1] for gram in self._grams)
        for gram, times in self._grams.items():
            self._totals[gram[:-1]] += times

    def chance(self, gram: str) -> float:
        """Of the last letter, after the others."""
        if not gram:
            return 0.01
        shorter, context = self.chance(gram[1:]), gram[:-1]
        if not (total := self._totals[context]):
            return shorter
        seen = max(self._grams[gram] - DISCOUNT, 0)
        return (seen + DISCOUNT * self._kinds[context] * shorter) / total

    def foreign_share(self, sentences: Sequence[Sequence[str]]) -> float:
        """The share of letters that are in sentences of another language."""
        letters = Counter(" ".join(word for words in sentences for word in words) + " ")
        total = letters.total()

        @cache
        def gain(word: str) -> float:
            bits = 0.0
            for gram in _grams(word):
                # Without the letter itself, or a short text would know its own letters too well.
                plain = (letters[gram[-1]] - 1 + 30 * self.chance(gram[-1])) / (total + 29)
                bits += log2(self.chance(gram) / plain)
            return bits

        foreign = (words for words in sentences if sum(map(gain, words)) < 0)
        return sum(len(word) + 1 for words in foreign for word in words) / total


def _grams(word: str) -> Iterator[str]:
    padded = " " * (ORDER - 1) + word + " "
    return (padded[i : i + ORDER] for i in range(len(word) + 1))
