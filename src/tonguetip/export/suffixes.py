"""Which endings suit a context, read off the known words and lent to the unseen ones.

Words are grouped by a hash of their last letters. A collision only blurs one of the ranker's
features, so nothing guards against it.
"""

import numpy as np
import tensorflow as tf

from tonguetip.export.tables import at_least, ints, take, take_all

LETTERS = (1, 2, 3)
GROUPS = 509  # for each number of letters
SIZE = GROUPS * len(LETTERS)
_FACTORS = np.array([1, 37, 1369]) % GROUPS * np.tri(len(LETTERS), dtype=int)


def suitability(words: list[str], base: np.ndarray, p: tf.Tensor, anchor: tf.Tensor) -> tf.Tensor:
    """Give, for each of the SIZE groups, how much likelier its words are here than usual.

    It is the mean logarithm of `p`, by id, over `base`. `anchor` is as in `take_all`.
    """
    last = np.array([[ord(c) % GROUPS for c in word[::-1].ljust(3, "\0")[:3]] for word in words])
    groups = (last @ _FACTORS.T % GROUPS + GROUPS * np.arange(len(LETTERS))).T.ravel()
    lift = tf.math.log(p[: len(words)] / take_all(base, anchor) + 1e-3)
    lift -= tf.reduce_mean(lift)
    at = take(groups[None], tf.minimum(anchor[None], 0))[0]
    sums = tf.scatter_nd(at[:, None], tf.tile(lift, [len(LETTERS)]), [SIZE])
    return sums / (np.bincount(groups, minlength=SIZE) + 2).astype(np.float32)


def of_rows(suits: tf.Tensor, rows: tf.Tensor, whole: tf.Tensor) -> tf.Tensor:
    """Look up the suitability of each whole word's last letters, [row, number of letters].

    `rows` is [row, width] code points. A partial word gets 0.
    """
    size = tf.reduce_sum(tf.minimum(rows, 1.0), axis=1)
    places = size[:, None, None] - 2 - np.arange(3, dtype=np.float32)[:, None]
    here = 1 - at_least(tf.abs(places - np.arange(rows.shape[1], dtype=np.float32)), 1.0)
    last = ints(tf.reduce_sum(rows[:, None] * here, axis=2)) % GROUPS
    groups = tf.reduce_sum(last[:, None] * _FACTORS.astype(np.int32), axis=2) % GROUPS
    return (
        tf.gather(suits, groups + GROUPS * np.arange(len(LETTERS), dtype=np.int32)) * whole[:, None]
    )
