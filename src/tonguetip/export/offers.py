"""Which candidates to offer: those that are expected to save most presses together.

These functions take any leading dimensions, so that the ranker is fitted on the code that ships.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
import tensorflow as tf

from tonguetip.export.tables import at_least, floats
from tonguetip.models.model import Weights

# Where tuning starts. Savings are raised to a `power`, a `partial` word's are scaled, and of a
# saving that two offers share, the share `overlap` is held against the second.
POLICY = {"power": 0.8, "partial": 1.0, "overlap": 0.5}


def judge(ranker: Weights, features: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Each candidate's log odds of being right, and the log of the presses that it then saves.

    The first two features are a plain guess at both, which a small network corrects.
    """
    guess = features[..., :2] * 4
    if ranker:
        hidden = tf.nn.relu(features @ ranker["hidden"] + ranker["hidden_bias"])
        guess += hidden @ ranker["output"] + ranker["output_bias"]
    return guess[..., 0], guess[..., 1]


def appraise(
    ranker: Weights, features: tf.Tensor, whole: tf.Tensor, started: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor]:
    """Each candidate's chance, and the saving that it is credited with.

    Until a word is `started` all savings are 1: people expect the likeliest words, however short.
    """
    (odds, gain), policy = judge(ranker, features), POLICY | ranker
    gain = gain * policy["power"] + (1 - whole) * np.log(policy["partial"], dtype=np.float32)
    return tf.sigmoid(odds), tf.exp(gain * started)


def begins(rows: tf.Tensor) -> tf.Tensor:
    """[i, j] is 1 where row i is the beginning of row j, or equal to it."""
    ours, theirs = rows[..., :, None, :], rows[..., None, :, :]
    distance = tf.math.squared_difference(theirs * tf.minimum(ours, 1.0), ours)
    return 1 - at_least(tf.reduce_sum(distance, axis=-1), 1.0)


def overlap(
    ranker: Weights,
    related: tf.Tensor,
    p: tf.Tensor,
    gain: tf.Tensor,
    saved: tf.Tensor,
    offered: tf.Tensor,
) -> tf.Tensor:
    """What each candidate is worth less once one is `offered`. Nobody is shown one text twice.

    Two candidates are `related` if one begins the other.
    """
    its = partial(tf.gather, indices=offered, batch_dims=len(offered.shape))
    shared = tf.minimum(p, its(p)[..., None]) * tf.minimum(gain, its(gain)[..., None])
    same_text = 1 - at_least(tf.abs(saved - its(saved)[..., None]), 1.0)
    return floats(its(related)) * ((POLICY | ranker)["overlap"] * shared + 1e3 * same_text)


def choose(
    worth: tf.Tensor,
    overlap: Callable[[tf.Tensor], tf.Tensor],
    k: tf.Tensor,
    third: tf.Tensor | float = 0.0,
) -> tf.Tensor:
    """The indices of the `k` best offers, best first, then -1.

    `third` marks a candidate that must be among the first three. Asking for more offers never
    changes the first ones.
    """
    size, leading = worth.shape[-1], len(worth.shape) - 1

    def pick(i: tf.Tensor, worth: tf.Tensor, order: tf.Tensor) -> tuple[tf.Tensor, ...]:
        best = tf.argmax(worth + third * floats(i == 2), -1, output_type=tf.int32)
        usable = tf.gather(worth, best, batch_dims=leading) > -100
        order = tf.where((tf.range(size) == i) & usable[..., None], best[..., None], order)
        return i + 1, worth - overlap(best), order

    start = (tf.constant(0), worth, tf.constant(np.full(worth.shape, -1, np.int32)))
    return tf.while_loop(lambda i, *_: i < k, pick, start)[2]
