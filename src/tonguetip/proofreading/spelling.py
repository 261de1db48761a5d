"""What the other words of a corpus say about a spelling, and about a difference between two."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from zlib import crc32

import numpy as np
from rapidfuzz.distance import Prefix

from tonguetip.models.counts.speller import Speller
from tonguetip.models.lexicon import Alphabet
from tonguetip.proofreading.neighbours import Neighbours
from tonguetip.proofreading.slips import Slip

FOLDS = 8
MOST_SPELLED = 60_000  # the commonest words, which the speller learns from

Pair = tuple[str, str, Slip]  # written, meant


def log_probabilities(known: Sequence[str], words: Sequence[str], folds: np.ndarray) -> np.ndarray:
    """Give each word's log chance under a speller that saw no known word of its fold."""
    known = known[:MOST_SPELLED]
    alphabet, theirs = Alphabet("".join(sorted(set("".join(known))))), folds_of(known)
    found = np.zeros(len(words))
    for fold in range(FOLDS):
        learned = [known[i] for i in np.flatnonzero(theirs != fold).tolist()] or list(known)
        asked = np.flatnonzero(folds == fold).tolist()
        found[asked] = Speller.of(learned, alphabet).log_probability([words[i] for i in asked])
    return found


def folds_of(words: Sequence[str]) -> np.ndarray:
    """Give each word a fold by its hash, which is the same for the word written backwards."""
    return np.array([crc32(min(word, word[::-1]).encode()) % FOLDS for word in words], int)


def regularity(pairs: Sequence[Pair], neighbours: Neighbours) -> np.ndarray:
    """Measure how many other pairs differ in the same way, as inflections do, [pair, 9].

    For the difference alone, with the letter before it and with the one after: the number of such
    pairs, their share of the words that could have one, and how common their odd sides are.
    """
    count, holders = neighbours.counts.get, neighbours.holders.get
    odd, usual = np.array([(count(written, 0), count(meant, 0)) for written, meant, _ in pairs]).T
    both = (odd > 0) & (usual > 0)
    share = both * odd / np.maximum(odd + usual, 1)
    columns = []
    for before, after in [(0, 0), (1, 0), (0, 1)]:  # letters
        ids: dict[tuple[str, str], int] = {}
        key = np.array([ids.setdefault(_around(pair, before, after), len(ids)) for pair in pairs])
        room = np.array([holders(meant) or len(neighbours.counts) for _, meant in ids])[key]
        others = np.bincount(key, both)[key] - both
        balance = np.bincount(key, share)[key] - share
        columns += [others, (others + 0.1) / (room + 5), (balance + 0.3) / (others + 1)]
    return np.column_stack(columns)


def _around(pair: Pair, before: int, after: int) -> tuple[str, str]:
    """Give the letters that were written, and those meant with some on each side."""
    _, meant, slip = pair
    return slip.written, f" {meant} "[slip.at + 1 - before : slip.at + 1 + len(slip.meant) + after]


def kinship(pairs: Sequence[Pair], known: Sequence[str]) -> np.ndarray:
    """Measure how far past the slip a written word begins, and ends, like another, [pair, 5]."""
    forward, backward = sorted(known), sorted(word[::-1] for word in known)
    shared = {
        written: (_shared(written, forward), _shared(written[::-1], backward))
        for written in {pair[0] for pair in pairs}
    }
    rows = []
    for written, _, slip in pairs:
        (start, end), after = shared[written], len(written) - slip.at - len(slip.written)
        rows.append([slip.at, after, start - slip.at, end - after, start + end - len(written)])
    return np.array(rows)


def _shared(word: str, ordered: list[str]) -> int:
    """Count the most first letters that a word shares with any other of a sorted list."""
    before, after = bisect_left(ordered, word), bisect_right(ordered, word)
    others = ordered[max(before - 1, 0) : before] + ordered[after : after + 1]
    return max((Prefix.similarity(word, other) for other in others), default=0)
