"""The AWD-LSTM family: LSTM layers with DropConnect on their recurrent weights."""

from collections.abc import Callable
from functools import partial

import keras
import numpy as np
import tensorflow as tf

from tonguetip.models.model import Choices
from tonguetip.models.networks.layers import Linear, before, flat, scan
from tonguetip.models.networks.learner import KerasLearner
from tonguetip.models.networks.regularised import Stack

Pair = tuple[tf.Tensor, tf.Tensor]


class Lstm(keras.layers.Layer):
    def __init__(self, inputs: int, units: int, dropconnect: float, precision: str) -> None:
        super().__init__()
        self.state_size, self.precision = 2 * units, precision
        self.gates = Linear(inputs, 4 * units, precision)
        self.gates.bias.assign(np.repeat([0, 1.0, 0, 0], units))  # it starts by remembering
        self.recurrent = self.add_weight((units, 4 * units), "orthogonal", name="recurrent")
        self.dropconnect = keras.layers.Dropout(dropconnect)

    def call(self, x: tf.Tensor, state: tf.Tensor, training: bool = False) -> Pair:
        recurrent = self.dropconnect(tf.convert_to_tensor(self.recurrent), training=training)
        given = (self.gates(x), tf.cast(recurrent, self.precision), *tf.split(state, 2, 1))
        h, c = _run_to_learn(*given) if training else _run(*given)
        return h, tf.concat([h[-1], c[-1]], 1)


def _run(gates: tf.Tensor, recurrent: tf.Tensor, h: tf.Tensor, c: tf.Tensor) -> Pair:
    def step(state: Pair, gates: tf.Tensor) -> Pair:
        h, c = state
        gates += tf.cast(tf.cast(h, recurrent.dtype) @ tf.stop_gradient(recurrent), tf.float32)
        let_in, keep, new, let_out = tf.split(gates, 4, 1)
        c = tf.sigmoid(keep) * c + tf.sigmoid(let_in) * tf.tanh(new)
        return tf.sigmoid(let_out) * tf.tanh(c), c

    return scan(step, gates, (h, c))


@tf.custom_gradient
def _run_to_learn(
    gates: tf.Tensor, recurrent: tf.Tensor, h: tf.Tensor, c: tf.Tensor
) -> tuple[Pair, Callable[..., tuple]]:
    """The recurrent weights' gradient is one large product, where a loop's is a sum of many."""
    with tf.GradientTape() as tape:
        tape.watch(gates)
        hs, cs = _run(gates, recurrent, h, c)

    def backwards(of_hs: tf.Tensor, _: tf.Tensor) -> tuple:
        of_gates = tape.gradient(hs, gates, of_hs)
        a, b = (tf.cast(flat(x), recurrent.dtype) for x in (before(h, hs), of_gates))
        return of_gates, tf.matmul(a, b, transpose_a=True), None, None

    return (hs, cs), backwards


class Network(Stack):
    def layer(self, choices: Choices, depth: int) -> Lstm:
        inputs = choices["units" if depth else "embedding"]
        return Lstm(inputs, choices["units"], choices["dropconnect"], self.precision)


Learner = partial(KerasLearner, Network)
