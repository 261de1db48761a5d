"""One step of each network in the graph: a word and a state in, scores and a state out."""

from functools import lru_cache
from importlib import import_module
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from tonguetip.export.spelling import Typed
from tonguetip.export.tables import find, floats, ints, pack, take, take_all
from tonguetip.models.model import Choices, Model, Weights
from tonguetip.models.networks.batches import WINDOW
from tonguetip.models.networks.layers import Core
from tonguetip.models.networks.subwords import AFFIX
from tonguetip.models.networks.training import output_bias


@lru_cache(1)
def _core(family: str, **choices: Any) -> Core:
    """A Keras family's own layers. None can be made while tracing, so `state_size` makes them."""
    return import_module(f"tonguetip.models.families.{family}").Network(choices)


def _keras(model: Model, x: tf.Tensor, state: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    core = _core(model.family, **model.choices)
    constants = [(v, tf.constant(model.fit.network[name])) for name, v in core.named().items()]
    with keras.StatelessScope(constants):
        x, state = core.call(x[None], state[None])
    return x[0], state[0]


def _transformer(
    weights: Weights, choices: Choices, x: tf.Tensor, state: tf.Tensor, place: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor]:
    """fairseq2's pre-norm decoder. The state caches each layer's keys and values."""

    def linear(name: str, x: tf.Tensor) -> tf.Tensor:
        return x @ weights[f"decoder.{name}.weight"].T + weights[f"decoder.{name}.bias"]

    def norm(name: str, x: tf.Tensor) -> tf.Tensor:
        x -= tf.reduce_mean(x, 1, keepdims=True)
        x *= tf.math.rsqrt(tf.reduce_mean(x * x, 1, keepdims=True) + 1e-5)
        return x * weights[f"decoder.{name}.weight"] + weights[f"decoder.{name}.bias"]

    shape = (WINDOW, choices["heads"], choices["embedding"] // choices["heads"])
    here = tf.reshape(floats(tf.range(WINDOW) == place), [WINDOW, 1, 1])
    future = tf.reshape(floats(tf.range(WINDOW) > place), [WINDOW, 1]) * -1e4
    caches = [tf.reshape(cache, shape) for cache in tf.split(state, 2 * choices["layers"])]
    x += _take_vectors(weights["positions.weight"], place[None] + 1)
    for i in range(choices["layers"]):
        normed = norm(f"layers.{i}.self_attn_layer_norm", x)
        query, key, value = (
            tf.reshape(linear(f"layers.{i}.self_attn.{part}_proj", normed), (1, *shape[1:]))
            for part in "qkv"
        )
        caches[2 * i] += here * key
        caches[2 * i + 1] += here * value
        match = tf.reduce_sum(caches[2 * i] * query, 2) * shape[2] ** -0.5 + future
        attention = tf.transpose(tf.nn.softmax(tf.transpose(match)))
        mixed = tf.reduce_sum(caches[2 * i + 1] * attention[:, :, None], 0)
        x += linear(f"layers.{i}.self_attn.output_proj", tf.reshape(mixed, [1, -1]))
        inner = linear(f"layers.{i}.ffn.inner_proj", norm(f"layers.{i}.ffn_layer_norm", x))
        x += linear(f"layers.{i}.ffn.output_proj", tf.nn.relu(inner))
    return norm("layer_norm", x), tf.concat([tf.reshape(cache, [-1]) for cache in caches], 0)


def state_size(model: Model) -> int:
    """The state's first number is the place in the window; the rest is the network's own."""
    if model.family == "transformer":
        return 1 + 2 * model.choices["layers"] * WINDOW * model.choices["embedding"]
    return 1 + (_core(model.family, **model.choices).state_size if model.fit.network else 0)


def predict(
    model: Model, token: tf.Tensor, word: Typed, state: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor]:
    """The probability of each word of the lexicon after `token`, and the next state."""
    lexicon, weights = model.material.lexicon, model.fit.network
    vectors = model.material.subwords.known @ weights["subwords"]
    goes_on = floats((state[0] < WINDOW) & (token <= lexicon.unseen))
    state *= goes_on
    x = tf.gather(vectors, token[None])
    x = tf.where(token == lexicon.unseen, _unseen(model, x, word), x)
    if model.family == "transformer":
        x, own = _transformer(weights, model.choices, x, state[1:], ints(state[0]))
    else:
        x, own = _keras(model, x, state[1:])
    # The same constant serves the gather above and this product, so it is stored once.
    scores = tf.matmul(x, vectors, transpose_b=True)
    prior = np.append(np.exp(output_bias(lexicon) - output_bias(lexicon).max()), np.zeros(3))
    p = tf.nn.softmax(scores)[0] * take_all(prior, token)
    return p / tf.reduce_sum(p), tf.concat([state[:1] + 1, own], 0)


def _unseen(model: Model, unknown: tf.Tensor, word: Typed) -> tf.Tensor:
    """The vector of a word outside the lexicon, from its first and last letters."""
    alphabet, kept = model.material.lexicon.alphabet, model.material.subwords.kept
    sides = np.array([gram[0] == ">" for gram in kept], int)
    keys = alphabet.keys([gram[1:] for gram in kept], AFFIX) * 2 + sides
    order = np.argsort(keys)
    vectors = model.fit.network["subwords"][np.array(list(kept.values()), int)[order]]
    powers = np.tril(np.tile(2 * alphabet.base ** np.arange(AFFIX)[::-1], (AFFIX, 1)))
    wanted = tf.concat([pack(word.ids[:AFFIX], powers), pack(word.last(AFFIX), powers) + 1], 0)
    fits = np.tile(np.arange(AFFIX, dtype=np.int32), 2) < word.length
    at = tf.where(fits, find(keys[order], wanted), len(keys))
    found = _take_vectors(np.pad(vectors, ((0, 1), (0, 0))), at)
    parts = 1 + tf.reduce_sum(floats(at < len(keys)))
    return (unknown + tf.reduce_sum(found, 0, keepdims=True)) * tf.math.rsqrt(parts)


def _take_vectors(vectors: np.ndarray, at: tf.Tensor) -> tf.Tensor:
    step = max(float(np.abs(vectors).max()), 1e-9) / 127
    return floats(take(np.rint(vectors / step).astype(int), at)) * step
