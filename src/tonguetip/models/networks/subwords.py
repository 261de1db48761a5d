"""Word vectors as sums of character n-gram vectors, so that rare words borrow from their kin."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from tonguetip.models.lexicon import Lexicon
from tonguetip.models.text import MARKERS

AFFIX = 4  # the most letters of a beginning or an ending that stand for an unseen word
AFFIXES = 1000  # how many of them the graph keeps
GRAMS = 40_000  # the most that get a vector
INNER = (3, 4, 5)


def affixes(word: str) -> list[str]:
    """List a word's edges: `abc` gives `<a`, `<ab`, ... and, reversed, `>c`, `>cb`, ..."""
    lengths = range(1, min(AFFIX, len(word)) + 1)
    return [
        side + letters[:n] for side, letters in (("<", word), (">", word[::-1])) for n in lengths
    ]


def _grams(word: str) -> list[str]:
    """List a word's affixes and its inner n-grams, which begin with `=`."""
    edged = f" {word} "
    inner = {"=" + edged[i : i + n] for n in INNER for i in range(len(edged) - n + 1)}
    return affixes(word) + sorted(inner)


@dataclass(frozen=True)
class Subwords:
    """The features that have a vector, and the features that each word is the sum of."""

    features: dict[str, int]  # each one's row of a network's `subwords`
    kept: dict[str, int]  # the affixes among them that describe unseen words
    known: sparse.csr_array  # [id, feature], for the lexicon, the unseen word and the markers

    @classmethod
    def of(cls, lexicon: Lexicon) -> "Subwords":
        """Choose the features: repeated words, and n-grams that several published words share."""
        grams = [_grams(word) for word in lexicon.words]
        published = set(lexicon.spelled)
        pairs = zip(lexicon.words, grams, strict=True)
        types = Counter(gram for word, own in pairs if word in published for gram in own)
        whole = [word for word, n in zip(lexicon.words, lexicon.counts, strict=True) if n > 1]
        names = ["", *MARKERS, *(" " + word for word in whole if word in published)]
        rare = max([2, *(n for _, n in types.most_common()[GRAMS:][:1])])
        names += [gram for gram, n in types.items() if n > rare]
        features = {name: i for i, name in enumerate(names)}
        common = [gram for gram, _ in types.most_common() if gram[0] in "<>" and gram in features]
        kept = {gram: features[gram] for gram in common[:AFFIXES]}
        return cls(features, kept, _known(lexicon.words, grams, features))

    def over(self, lexicon: Lexicon) -> "Subwords":
        """Describe another lexicon's words by the same features."""
        grams = [_grams(word) for word in lexicon.words]
        return replace(self, known=_known(lexicon.words, grams, self.features))

    def unseen(self, words: list[str]) -> sparse.csr_array:
        """Give the rows [word, feature] of words, read as if they were outside the lexicon."""
        rows = [["", *affixes(word)] for word in words]
        return _matrix(rows, {"": 0, **self.kept}, len(self.features))


def _known(words: list[str], grams: list[list[str]], features: dict[str, int]) -> sparse.csr_array:
    """Give the rows [id, feature] of a lexicon's words, the unseen word and the markers."""
    rows = [[" " + word, *own] for word, own in zip(words, grams, strict=True)]
    return _matrix([*rows, [""], *([marker] for marker in MARKERS)], features, len(features))


def _matrix(rows: list[list[str]], features: dict[str, int], width: int) -> sparse.csr_array:
    """Mark each row's named features in a matrix [row, width] whose rows have length one."""
    found = [sorted(features[name] for name in row if name in features) for row in rows]
    sizes = np.array([len(row) for row in found], int)
    values = np.repeat(np.maximum(sizes, 1) ** -0.5, sizes).astype(np.float32)
    columns = np.array([column for row in found for column in row], np.int64)
    return sparse.csr_array((values, columns, np.append(0, np.cumsum(sizes))), (len(rows), width))
