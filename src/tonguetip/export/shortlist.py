"""Which candidates to suggest: those that are expected to save most presses together.

These functions take any leading dimensions, so that the ranker is fitted on the code that ships.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
import tensorflow as tf

from tonguetip.export.ranker import POLICY
from tonguetip.export.tables import at_least, floats
from tonguetip.models.model import Weights


def begins(rows: tf.Tensor) -> tf.Tensor:
    """Mark with 1, in [..., i, j], where row i of [..., row, width] begins row j or equals it."""
    ours, theirs = rows[..., :, None, :], rows[..., None, :, :]
    distance = tf.math.squared_difference(theirs * tf.minimum(ours, 1.0), ours)
    return 1 - at_least(tf.reduce_sum(distance, axis=-1), 1.0)


def overlap(
    ranker: Weights,
    related: tf.Tensor,
    p: tf.Tensor,
    gain: tf.Tensor,
    saved: tf.Tensor,
    chosen: tf.Tensor,
) -> tf.Tensor:
    """Give how much less each candidate is worth, [..., candidate], once one has been `chosen`.

    `related` is [..., candidate, candidate], and marks those of which one begins the other. `saved`
    is each one's length. A second candidate with the same text becomes worthless.
    """
    its = partial(tf.gather, indices=chosen, batch_dims=len(chosen.shape))
    shared = tf.minimum(p, its(p)[..., None]) * tf.minimum(gain, its(gain)[..., None])
    same_text = 1 - at_least(tf.abs(saved - its(saved)[..., None]), 1.0)
    return floats(its(related)) * ((POLICY | ranker)["overlap"] * shared + 1e3 * same_text)


def choose(
    worth: tf.Tensor,
    overlap: Callable[[tf.Tensor], tf.Tensor],
    k: tf.Tensor,
    third: tf.Tensor | float = 0.0,
) -> tf.Tensor:
    """Pick the `k` candidates of most `worth` one by one. Give their indices, and then -1s.

    `worth` and the result are [..., candidate]. `third` marks a candidate that must be among the
    first three. Asking for more never changes the first ones.
    """
    size, leading = worth.shape[-1], len(worth.shape) - 1

    def pick(i: tf.Tensor, worth: tf.Tensor, order: tf.Tensor) -> tuple[tf.Tensor, ...]:
        best = tf.argmax(worth + third * floats(i == 2), -1, output_type=tf.int32)
        usable = tf.gather(worth, best, batch_dims=leading) > -100
        order = tf.where((tf.range(size) == i) & usable[..., None], best[..., None], order)
        return i + 1, worth - overlap(best), order

    start = (tf.constant(0), worth, tf.constant(np.full(worth.shape, -1, np.int32)))
    return tf.while_loop(lambda i, *_: i < k, pick, start)[2]
