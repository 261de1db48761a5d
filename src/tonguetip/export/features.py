"""The ranker's features of each candidate. None depends on what was suggested before."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tonguetip.export.candidates import Candidates
from tonguetip.export.tables import at_least


class Prefix(NamedTuple):
    """What is known about the typed letters. Each field is one number."""

    length: tf.Tensor
    total: tf.Tensor  # the probability, in this context, that a word begins with them
    unseen: tf.Tensor  # the part of that which is for unseen words
    new: tf.Tensor  # the part that is for the typist's own words
    types: tf.Tensor  # how many words of the lexicon begin with them
    depth: tf.Tensor  # how many of them the speller recognises


def describe(
    found: Candidates, whole: tf.Tensor, begun: tf.Tensor, following: tf.Tensor, prefix: Prefix
) -> tuple[tf.Tensor, tf.Tensor]:
    """Give the features, [candidate, 26], and mark with 1 each candidate worth ranking.

    `whole` marks whole words and `following` is each one's next letter, both [candidate]. `begun`
    is `shortlist.begins` of the rows. A share is of all that begins with the typed letters. Stored
    rankers depend on the features' order.
    """
    count, twins = whole.shape[0], begun * tf.transpose(begun)
    # Twins are candidates with one text. They pool their evidence in the first that has any.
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
    # A suggestion saves little if it would be shown after the next letter anyway.
    rivals = (1 - at_least(tf.abs(following[:, None] - following), 1.0)) * (guess * alive)
    stronger = tf.clip_by_value((rivals - guess[:, None]) * 1e9, 0.0, 1.0)
    within = begun * (1 - twins) * (guess * alive)
    # Each is a value, and a floor that is added before its logarithm is taken.
    logged = {
        # The ranker starts from the first two, as its plain guess.
        "odds of being right": (guess / (1 - guess), 1e-6),
        "root of the presses saved": (tf.sqrt(saved), 0),
        "share of known words": (known, 1e-4),
        "share of the whole words among the candidates": (listed / prefix.total, 1e-4),
        "probability of its known words": (known * prefix.total * 1e3, 1e-3),
        "speller's chance": (chance, 1e-3),
        "readiness to take endings": (inflected, 1e-2),
        "part from the count tables": (counted, 1e-2),
        "part from memory": (recalled, 1e-2),
        "part from the network and frequencies": (tf.nn.relu(1 - counted - recalled), 1e-2),
        "uses in the corpus": (uses, 0.3),
        "share of the matching word types": (covered / tf.maximum(prefix.types, 1.0), 1e-3),
        "stronger rivals with the same next letter": (tf.reduce_sum(stronger, axis=1), 0.3),
        "chance of whole words with that letter": (tf.reduce_sum(rivals * whole, axis=1), 1e-4),
        "chance of its best continuation": (tf.reduce_max(within, axis=1), 1e-4),
    }
    plain = {
        "is a whole word": whole,
        "covers no, one or several word types": tf.minimum(covered, 2.0),
        "saves two presses or more": at_least(saved, 2.0),
        "presses saved": saved / 8,
    }
    of_prefix = {
        "letters typed": (prefix.length, 0.02),
        "share of unseen words": (unseen, 1e-4),
        "matching word types": (prefix.types, 0.3),
        "probability of the typed letters": (prefix.total * 1e3, 1e-3),
        "share of the typist's own words": (prefix.new / prefix.total, 1e-3),
        "letters that the speller recognises": (prefix.depth, 0.5),
        "chance of the best candidate": (tf.reduce_max(guess * alive), 1e-4),
    }
    columns = [
        _logarithms(logged),
        tf.stack(list(plain.values()), 1),
        _logarithms(of_prefix)[None] + tf.zeros([count, 1]),
    ]
    return tf.concat(columns, 1), alive


def _logarithms(features: dict[str, tuple[tf.Tensor, float]]) -> tf.Tensor:
    """Stack the logarithms of floored values along a new last axis, scaled to lie near 1."""
    values, floors = zip(*features.values(), strict=True)
    return tf.math.log(tf.stack(values, -1) + np.array(floors, np.float32)) / 4
