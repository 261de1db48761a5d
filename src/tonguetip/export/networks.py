"""One step of each network in the graph: a word and a state in, scores and a state out."""

from functools import lru_cache
from typing import Any

import numpy as np
import tensorflow as tf

from tonguetip.export.spelling import Typed
from tonguetip.export.tables import find, floats, ints, pack, take, take_all
from tonguetip.models.families import FAMILIES
from tonguetip.models.families.family import GraphStep
from tonguetip.models.model import Model
from tonguetip.models.networks.batches import WINDOW
from tonguetip.models.networks.subwords import AFFIX
from tonguetip.models.networks.training import output_bias


@lru_cache(1)
def _graph_step(family: str, **choices: Any) -> GraphStep:
    """Make a family's step. Keras makes no layers while tracing, so `state_size` calls first."""
    network = FAMILIES[family].network
    assert network
    return network.graph_step(choices)


def state_size(model: Model) -> int:
    """Count the numbers in the graph's state: the place in the window, then the network's own."""
    if not FAMILIES[model.family].has_network:
        return 1
    return 1 + _graph_step(model.family, **model.choices).state_size


def predict(
    model: Model, token: tf.Tensor, word: Typed, state: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor]:
    """Read one `token` [], and give the next token's probabilities [id] and the next state.

    `word` spells the token, in case it is outside the lexicon. The state starts afresh at a
    clause's marker and after `WINDOW` tokens, as it did in training.
    """
    lexicon, weights = model.material.lexicon, model.fit.network
    vectors = model.material.subwords.known @ weights["subwords"]  # [id, embedding]
    goes_on = floats((state[0] < WINDOW) & (token <= lexicon.unseen))
    state *= goes_on  # the graph has no branches
    x = tf.gather(vectors, token[None])  # [1, embedding]
    x = tf.where(token == lexicon.unseen, _unseen(model, x, word), x)
    step = _graph_step(model.family, **model.choices)
    x, own = step.run(weights, x, state[1:], ints(state[0]))
    # The same constant serves the gather above and this product, so it is stored once.
    scores = tf.matmul(x, vectors, transpose_b=True)  # [1, id]
    prior = np.append(np.exp(output_bias(lexicon) - output_bias(lexicon).max()), np.zeros(3))
    p = tf.nn.softmax(scores)[0] * take_all(prior, token)
    return p / tf.reduce_sum(p), tf.concat([state[:1] + 1, own], 0)


def _unseen(model: Model, unknown: tf.Tensor, word: Typed) -> tf.Tensor:
    """Make the vector [1, embedding] of a word outside the lexicon, from its affixes."""
    alphabet, kept = model.material.lexicon.alphabet, model.material.subwords.kept
    sides = np.array([gram[0] == ">" for gram in kept], int)
    keys = alphabet.keys([gram[1:] for gram in kept], AFFIX) * 2 + sides
    order = np.argsort(keys)
    vectors = model.fit.network["subwords"][np.array(list(kept.values()), int)[order]]
    powers = np.tril(np.tile(2 * alphabet.base ** np.arange(AFFIX)[::-1], (AFFIX, 1)))
    # [2 * AFFIX]: the keys of the word's beginnings, and then of its endings
    wanted = tf.concat([pack(word.ids[:AFFIX], powers), pack(word.last(AFFIX), powers) + 1], 0)
    fits = np.tile(np.arange(AFFIX, dtype=np.int32), 2) < word.length
    at = tf.where(fits, find(keys[order], wanted), len(keys))
    found = _take_vectors(np.pad(vectors, ((0, 1), (0, 0))), at)
    parts = 1 + tf.reduce_sum(floats(at < len(keys)))
    return (unknown + tf.reduce_sum(found, 0, keepdims=True)) * tf.math.rsqrt(parts)


def _take_vectors(vectors: np.ndarray, at: tf.Tensor) -> tf.Tensor:
    """Gather rows [at, embedding] of a table that is stored in one byte a number."""
    step = max(float(np.abs(vectors).max()), 1e-9) / 127
    return floats(take(np.rint(vectors / step).astype(int), at)) * step
