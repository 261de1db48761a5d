"""RoBERTa's encoder in Keras: pieces in, and scores for those at some masked places out.

Two things differ from RoBERTa, whose layout needs millions of words before it reads any context.
Each block normalises its input instead of its output, and attention has a learned bias for each
distance, which starts with every head looking at a neighbour.
"""

from typing import Any

import keras
import numpy as np
from keras import layers, ops

from tonguetip.models.networks.loop import Weights
from tonguetip.proofreading.settings import Size

REACH = 16  # pieces; all greater distances share one bias on each side


def _dense(units: int, activation: str | None = None) -> layers.Dense:
    return layers.Dense(units, activation, kernel_initializer=_noise())


def _noise() -> keras.Initializer:
    return keras.initializers.TruncatedNormal(stddev=0.02)


class _Attention(layers.Layer):
    """Self-attention over [row, piece, hidden], with a learned bias for each distance."""

    def __init__(self, size: Size, dropout: float) -> None:
        super().__init__()
        self.heads, self.width = size.heads, size.hidden // size.heads
        self.project, self.merge = _dense(3 * size.hidden), _dense(size.hidden)
        self.drop = layers.Dropout(dropout)
        head = np.arange(size.heads)[:, None]
        favourite, slope = (-1) ** head, 2.0 ** (1 - head // 2 * 2)
        start = -np.abs(np.arange(-REACH, REACH + 1) - favourite) * slope
        self.bias = self.add_weight(shape=start.shape, initializer="zeros", name="bias")
        self.bias.assign(start)

    def build(self, shape: tuple[int, ...]) -> None:
        self.project.build(shape)
        self.merge.build(shape)

    def call(self, states: Any, training: bool = False) -> Any:
        length = states.shape[1]
        parts = ops.reshape(self.project(states), (-1, length, 3, self.heads, self.width))
        query, key, value = ops.unstack(ops.transpose(parts, (2, 0, 3, 1, 4)))
        scores = ops.matmul(query * self.width**-0.5, ops.swapaxes(key, 2, 3))
        places = ops.arange(length)
        distance = ops.clip(places[None] - places[:, None], -REACH, REACH) + REACH
        # A product, since the gradient of a look-up with so many repeats is slow on a GPU.
        chosen = ops.one_hot(distance, 2 * REACH + 1, dtype=self.compute_dtype)
        shares = ops.softmax(scores + ops.einsum("hd,qkd->hqk", self.bias, chosen))
        heard = ops.swapaxes(ops.matmul(self.drop(shares, training=training), value), 1, 2)
        return self.merge(ops.reshape(heard, (-1, length, self.heads * self.width)))

    def compute_output_shape(self, shape: tuple[int, ...]) -> tuple[int, ...]:
        return shape


class _Vectors(layers.Layer):
    """One table turns pieces into vectors, and vectors into scores for the pieces."""

    def __init__(self, size: Size, counts: np.ndarray) -> None:
        super().__init__()
        self.pieces = self.add_weight(shape=(len(counts), size.hidden), initializer=_noise())
        self.places = self.add_weight(shape=(size.context, size.hidden), initializer="zeros")
        self.bias = self.add_weight(shape=counts.shape, initializer="zeros", name="bias")
        self.bias.assign(np.log((counts + 0.5) / (counts + 0.5).sum()))

    def call(self, given: Any, scoring: bool = False) -> Any:
        if scoring:
            return ops.cast(ops.matmul(given, ops.transpose(self.pieces)) + self.bias, "float32")
        return ops.take(self.pieces, given, axis=0) + self.places


def _network(size: Size, counts: np.ndarray, dropout: float) -> keras.Model:
    """Build the network from [row, piece] and [row, masked place] to [row, masked place, id]."""

    def norm(states: Any) -> Any:
        return layers.LayerNormalization(epsilon=1e-5)(states)

    def drop(states: Any) -> Any:
        return layers.Dropout(dropout)(states)

    pieces, masked = (
        keras.Input((size.context,), dtype="int32"),
        keras.Input((None,), dtype="int32"),
    )
    vectors = _Vectors(size, counts)
    states = drop(norm(vectors(pieces)))
    for _ in range(size.layers):
        states += drop(_Attention(size, dropout)(norm(states)))
        states += drop(_dense(size.hidden)(_dense(size.feed_forward, "gelu")(norm(states))))
    states = ops.take_along_axis(states, ops.expand_dims(masked, 2), axis=1)
    states = norm(_dense(size.hidden, "gelu")(norm(states)))
    return keras.Model([pieces, masked], vectors(states, scoring=True))


class Encoder:
    """The network with its optimiser, as the training loop takes it.

    `counts` says how often each piece occurs, which is the first guess at every place.
    """

    def __init__(
        self, size: Size, counts: np.ndarray, dropout: float = 0, decay: float = 0, seed: int = 0
    ) -> None:
        keras.utils.set_random_seed(seed)
        self.network = _network(size, counts, dropout)
        optimizer = keras.optimizers.AdamW(weight_decay=decay, beta_2=0.98, epsilon=1e-6)
        optimizer.exclude_from_weight_decay(var_names=["bias", "gamma", "beta"])
        loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
        self.network.compile(optimizer, loss, jit_compile=False)

    def step(self, batch: tuple[np.ndarray, np.ndarray, np.ndarray], rate: float) -> float:
        pieces, masked, answers = batch
        self.network.optimizer.learning_rate = rate
        self.network.reset_metrics()
        return float(self.network.train_on_batch([pieces, masked], answers))

    def loss(self, batch: tuple[np.ndarray, np.ndarray, np.ndarray]) -> float:
        self.network.reset_metrics()
        return float(self.network.test_on_batch(list(batch[:2]), batch[2]))

    def log_probabilities(self, pieces: np.ndarray, masked: np.ndarray) -> np.ndarray:
        """Give every piece's log probability at each masked place, [row, masked place, id]."""
        scores = self.network.predict_on_batch([pieces, masked])
        scores = scores - scores.max(-1, keepdims=True)
        return scores - np.log(np.exp(scores).sum(-1, keepdims=True))

    def weights(self) -> Weights:
        return {str(i): array for i, array in enumerate(self.network.get_weights())}

    def load(self, weights: Weights) -> None:
        self.network.set_weights([weights[str(i)] for i in range(len(weights))])
