"""Whether a partial word ends where a morph does: one more feature for the ranker."""

from itertools import accumulate

import numpy as np
import tensorflow as tf

from tonguetip.export import candidates
from tonguetip.export.tables import floats, take
from tonguetip.models.subwords import Morphs

STEPS = 100


def of_forks(words: list[str], morphs: Morphs, at: tf.Tensor) -> tf.Tensor:
    """From -1 to 1, as none or all of the words that share each beginning have a boundary there."""
    ends = _ends(words, morphs)
    shares = [
        np.mean([depth in own for own in ends[low:high]] or [False])
        for low, high, depth in zip(*candidates.forks(words), strict=True)
    ]
    codes = np.rint(np.multiply(shares, STEPS)).astype(int)
    return floats(take(codes, tf.minimum(at, len(codes) - 1))) * (2 / STEPS) - 1


def of_stems(words: list[str], morphs: Morphs, ids: tf.Tensor) -> tf.Tensor:
    """1 for each word whose stem ends at a boundary, and -1 for the others."""
    pairs = zip(candidates.cuts(words)[0].tolist(), _ends(words, morphs), strict=True)
    return floats(take(np.array([1 if cut in own else -1 for cut, own in pairs]), ids))


def _ends(words: list[str], morphs: Morphs) -> list[set[int]]:
    """`nge zin konzo` gives 3, 6 and 11."""
    return [set(accumulate(map(len, morphs.get(word, [word])))) for word in words]
