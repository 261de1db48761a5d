"""Which candidates to suggest: those that are expected to save most presses together.

`shortlist` takes any leading dimensions, so that the ranker is fitted on the code that ships.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tonguetip.export.candidates import NEW, WORDS
from tonguetip.export.ranker import POLICY, chance_and_gain
from tonguetip.export.tables import at_least, floats
from tonguetip.models.model import Weights

# Handicaps, in presses: one puts a candidate behind all that have none, and one rules it out.
BEHIND, UNUSABLE = 40.0, 1e3


class Pool(NamedTuple):
    """All the candidates at one key: those that begin with the typed letters, then corrections."""

    features: tf.Tensor  # [..., candidate that begins with the typed letters, feature]
    meant: tf.Tensor  # [..., correction]: its chance
    started: tf.Tensor  # [..., 1]: 1 after a word's first letter
    whole: tf.Tensor  # [..., candidate]: 1 for a whole word
    letters: tf.Tensor  # [..., candidate]: its length
    handicap: tf.Tensor  # [..., candidate]
    related: tf.Tensor  # [..., candidate, candidate]: 1 where one begins the other


def shortlist(ranker: Weights, pool: Pool, k: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Give the indices of the `k` suggestions and then -1s, and each candidate's chance."""
    count, size = pool.features.shape[-2], pool.whole.shape[-1]
    p, gain = chance_and_gain(ranker, pool.features, pool.whole[..., :count], pool.started)
    p, gain = tf.concat([p, pool.meant], -1), tf.concat([gain, tf.ones(pool.meant.shape)], -1)
    worth = p * gain - pool.handicap
    # The best known word, be it a correction, is never crowded out by guesses.
    guessed = np.zeros(size, np.float32)
    guessed[WORDS + NEW : count] = 10 * UNUSABLE
    best_known = tf.argmax(worth - guessed, -1, output_type=tf.int32)
    third = floats(tf.range(size) == best_known[..., None]) * 50
    overlap = partial(_overlap, ranker, pool.related, p, gain, pool.letters)
    return _choose(worth, overlap, tf.minimum(k, size), third), p


def begins(rows: tf.Tensor, others: tf.Tensor) -> tf.Tensor:
    """Mark with 1, in [i, j], where row i of [row, width] begins or equals row j of `others`."""
    ours, theirs = rows[:, None], others[None]
    distance = tf.math.squared_difference(theirs * tf.minimum(ours, 1.0), ours)
    return 1 - at_least(tf.reduce_sum(distance, axis=-1), 1.0)


def _overlap(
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
    return floats(its(related)) * ((POLICY | ranker)["overlap"] * shared + UNUSABLE * same_text)


def _choose(
    worth: tf.Tensor,
    overlap: Callable[[tf.Tensor], tf.Tensor],
    k: tf.Tensor,
    third: tf.Tensor,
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
