"""The QRNN family (Bradbury et al.): gates come from the inputs alone, so only a mean recurs."""

from functools import partial

import keras
import tensorflow as tf

from tonguetip.models.model import Choices
from tonguetip.models.networks.layers import Linear, before, scan
from tonguetip.models.networks.learner import KerasLearner
from tonguetip.models.networks.regularised import Stack


class Qrnn(keras.layers.Layer):
    """A convolution and fo-pooling. A `wide` one reads two steps, so its state keeps an input."""

    def __init__(
        self, inputs: int, units: int, wide: bool, dropconnect: float, precision: str
    ) -> None:
        super().__init__()
        self.units, self.wide, self.state_size = units, wide, units + wide * inputs
        self.gates = [Linear(inputs * (1 + wide), units, precision, dropconnect) for _ in range(3)]

    def call(self, x: tf.Tensor, state: tf.Tensor, training: bool = False) -> tuple[tf.Tensor, ...]:
        read = tf.concat([x, before(state[:, self.units :], x)], 2) if self.wide else x
        new, let_in, let_out = (gate(read, training=training) for gate in self.gates)
        given = (tf.sigmoid(let_in), tf.tanh(new))
        c = scan(lambda c, at: c + at[0] * (at[1] - c), given, state[:, : self.units])
        return tf.sigmoid(let_out) * c, tf.concat([c[-1], x[-1]], 1) if self.wide else c[-1]


class Network(Stack):
    def layer(self, choices: Choices, depth: int) -> Qrnn:
        inputs = choices["units" if depth else "embedding"]
        return Qrnn(inputs, choices["units"], not depth, choices["dropconnect"], self.precision)


Learner = partial(KerasLearner, Network)
