"""What the ranker knows about each candidate. Nothing here depends on what was offered before."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tonguetip.export.candidates import Candidates
from tonguetip.export.tables import at_least


class Prefix(NamedTuple):
    """What is known about the typed letters."""

    length: tf.Tensor
    total: tf.Tensor  # the probability, in this context, that a word begins with them
    unseen: tf.Tensor  # the part of that which is for unseen words
    new: tf.Tensor  # the part that is for the typist's own words
    types: tf.Tensor  # how many words of the lexicon begin with them
    depth: tf.Tensor  # how many of them the speller recognises


def describe(
    found: Candidates, whole: tf.Tensor, begun: tf.Tensor, following: tf.Tensor, prefix: Prefix
) -> tuple[tf.Tensor, tf.Tensor]:
    """Features [candidate, feature], and 1 for each candidate that is worth judging.

    `begun` is `offers.begins` of the rows, and `following` is each one's next letter.
    """
    count, twins = whole.shape[0], begun * tf.transpose(begun)
    # Twins pool their evidence, and the first one that has any speaks for them.
    alive = tf.minimum((found.known + found.spelled + found.inflected) * 1e20, 1.0)
    evidence = tf.stack(found[1:]) * alive
    known, chance, covered, counted, recalled, uses, inflected = tf.unstack(evidence @ twins)
    counted, recalled = counted / (known + 1e-20), recalled / (known + 1e-20)
    saved = tf.reduce_sum(tf.minimum(tf.abs(found.rows), 1.0), axis=1) - prefix.length - 1
    earlier = tf.reduce_sum(twins * alive * np.tri(count, k=-1, dtype=np.float32), axis=1)
    alive *= (1 - at_least(earlier, 1.0)) * at_least(saved, 1.0)
    saved = tf.maximum(saved, 1.0)

    listed = tf.reduce_sum(begun * (evidence[0] * whole), axis=1)
    known = tf.maximum(known, listed) / prefix.total
    unseen = prefix.unseen / prefix.total
    guess = tf.minimum(known + unseen * (chance + 0.1 * inflected), 0.95)
    # An offer saves little if it would be shown after the next letter anyway.
    rivals = (1 - at_least(tf.abs(following[:, None] - following), 1.0)) * (guess * alive)
    stronger = tf.clip_by_value((rivals - guess[:, None]) * 1e9, 0.0, 1.0)
    within = begun * (1 - twins) * (guess * alive)
    logged = [
        (guess / (1 - guess), 1e-6),
        (tf.sqrt(saved), 0),
        (known, 1e-4),
        (listed / prefix.total, 1e-4),
        (known * prefix.total * 1e3, 1e-3),
        (chance, 1e-3),
        (inflected, 1e-2),
        (counted, 1e-2),
        (recalled, 1e-2),
        (tf.nn.relu(1 - counted - recalled), 1e-2),
        (uses, 0.3),
        (covered / tf.maximum(prefix.types, 1.0), 1e-3),
        (tf.reduce_sum(stronger, axis=1), 0.3),
        (tf.reduce_sum(rivals * whole, axis=1), 1e-4),
        (tf.reduce_max(within, axis=1), 1e-4),
    ]
    values, floors = zip(*logged, strict=True)
    own = tf.math.log(tf.stack(values, 1) + np.array(floors, np.float32)) / 4
    plain = tf.stack([whole, tf.minimum(covered, 2.0), at_least(saved, 2.0), saved / 8], 1)
    shared = [prefix.length, unseen, prefix.types, prefix.total * 1e3, prefix.new / prefix.total]
    shared += [prefix.depth, tf.reduce_max(guess * alive)]
    shared = tf.math.log(tf.stack(shared) + [0.02, 1e-4, 0.3, 1e-3, 1e-3, 0.5, 1e-4]) / 4
    return tf.concat([own, plain, shared[None] + tf.zeros([count, 1])], 1), alive
