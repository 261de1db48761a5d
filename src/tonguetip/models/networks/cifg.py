"""The CIFG cell: an LSTM whose input gate is one minus its forget gate, so a quarter smaller."""

import keras
import numpy as np
import tensorflow as tf


class CifgCell(keras.layers.Layer):
    def __init__(self, units: int) -> None:
        super().__init__()
        self.units, self.state_size, self.output_size = units, [units, units], units

    def build(self, shape: tuple[int, ...]) -> None:
        self.kernel = self.add_weight((shape[-1], 3 * self.units))
        self.recurrent = self.add_weight((self.units, 3 * self.units), "orthogonal")
        self.bias = self.add_weight((3 * self.units,), "zeros")
        self.bias.assign(np.repeat([1.0, 0, 0], self.units))  # it starts by remembering

    def call(self, x: tf.Tensor, states: list[tf.Tensor]) -> tuple[tf.Tensor, list[tf.Tensor]]:
        """Take an input [text, inputs] and two states [text, units] one step on."""
        h, c = states
        keep, new, let_out = tf.split(x @ self.kernel + h @ self.recurrent + self.bias, 3, 1)
        keep = tf.sigmoid(keep)
        c = keep * c + (1 - keep) * tf.tanh(new)
        h = tf.sigmoid(let_out) * tf.tanh(c)
        return h, [h, c]
