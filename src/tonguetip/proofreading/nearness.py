"""Which known words lie within two edits of a word, found without comparing it to each of them.

Two such words become equal when each loses two letters or fewer: `kōreor` and `kōrero` both give
`kōrer`. So only words that share one of these remains are compared (Garbe's symmetric deletion).
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import combinations

import numpy as np
from rapidfuzz.distance import OSA
from rapidfuzz.process import cpdist
from scipy.sparse import csr_array

from tonguetip.models.lexicon import LONGEST_WORD

EDITS = 2
_MULTIPLIER = 0x9E3779B97F4A7C15  # of the hash; a collision only costs one more comparison


class Nearness:
    """An index of known words by what remains of each when it loses up to two letters."""

    def __init__(self, known: Sequence[str]) -> None:
        self.known = np.array(known, object)
        owners, remains = _remains(known)
        self.remains, rows = np.unique(remains, return_inverse=True)
        self.holders = _marked(rows, owners, (len(self.remains), len(known)))

    def to(self, words: Sequence[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Find the near pairs: each one's index in `words`, its known index, and its edits."""
        owners, remains = _remains(words)
        order = np.argsort(remains)  # searching in order is several times faster
        owners, remains = owners[order], remains[order]
        at = np.searchsorted(self.remains, remains)
        shared = at < len(self.remains)
        shared[shared] = self.remains[at[shared]] == remains[shared]
        own = _marked(owners[shared], at[shared], (len(words), len(self.remains)))
        word, other = (own @ self.holders).nonzero()
        edits = cpdist(
            np.array(words, object)[word], self.known[other], scorer=OSA.distance, dtype=np.uint8
        )
        return word[edits <= EDITS], other[edits <= EDITS], edits[edits <= EDITS]


def _remains(words: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    """Hash all that each word can be reduced to. Give the words' indices, and the hashes."""
    by_length = defaultdict(list)
    for i, word in enumerate(words):
        if len(word) <= LONGEST_WORD + EDITS:
            by_length[len(word)].append(i)
    owners, hashes = [np.zeros(0, int)], [np.zeros(0, np.uint64)]
    for length, group in by_length.items():
        letters = np.array([list(map(ord, words[i])) for i in group], np.uint64)
        hashes.append((letters @ _weights(length)).ravel())
        owners.append(np.repeat(group, _weights(length).shape[1]))
    return np.concatenate(owners), np.concatenate(hashes)


@cache
def _weights(length: int) -> np.ndarray:
    """Give the hash's factors, [letter, way of losing letters], which are 0 for a lost letter."""
    powers = np.cumprod(np.full(length, _MULTIPLIER, np.uint64))
    ways = [lost for count in range(EDITS + 1) for lost in combinations(range(length), count)]
    weights = np.zeros((length, len(ways)), np.uint64)
    for way, lost in enumerate(ways):
        weights[[i for i in range(length) if i not in lost], way] = powers[: length - len(lost)]
    return weights


def _marked(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> csr_array:
    return csr_array((np.ones(len(rows), bool), (rows, columns)), shape)
