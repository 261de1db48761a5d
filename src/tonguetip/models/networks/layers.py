"""What the Keras families are made of."""

from collections.abc import Callable
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from tonguetip.models.model import Choices


class Core(keras.layers.Layer):
    """`core(vectors, state)` gives the vectors that score each next token, and the last state.

    Vectors are [text, step, embedding] and a state is [text, state_size]. The same code trains on
    words, trains on pieces and, a step at a time, becomes the exported graph.
    """

    state_size: int

    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self.precision = choices.get("precision", "float32")

    def named(self) -> dict[str, keras.Variable]:
        """The weights, by names that are the same for the same choices."""
        return {f"{i}.{v.name}": v for i, v in enumerate(self.trainable_variables)}

    def start(self, texts: int) -> np.ndarray:
        return np.zeros((texts, self.state_size), np.float32)

    def look_up(self, vectors: tf.Tensor, inputs: tf.Tensor) -> tf.Tensor:
        """The input vectors, in training."""
        return tf.gather(vectors, inputs)


class Linear(keras.layers.Layer):
    """A dense layer in a core's precision. `dropconnect` is the share of weights left out."""

    def __init__(self, inputs: int, outputs: int, precision: str, dropconnect: float = 0) -> None:
        super().__init__()
        self.precision, self.dropconnect = precision, keras.layers.Dropout(dropconnect)
        self.kernel = self.add_weight((inputs, outputs), name="kernel")
        self.bias = self.add_weight((outputs,), "zeros", name="bias")

    def call(self, x: tf.Tensor, training: bool = False) -> tf.Tensor:
        kernel = self.dropconnect(tf.convert_to_tensor(self.kernel), training=training)
        y = tf.nn.bias_add(product(flat(x), kernel, self.precision), self.bias)
        return tf.reshape(y, [tf.shape(x)[0], tf.shape(x)[1], y.shape[1]])


def built(layer: keras.Layer, inputs: int) -> keras.Layer:
    layer.build((None, None, inputs))
    return layer


def flat(x: tf.Tensor) -> tf.Tensor:
    return tf.reshape(x, [-1, x.shape[-1]])


def product(a: tf.Tensor, b: tf.Tensor, precision: str, transposed: bool = False) -> tf.Tensor:
    """Only products use bfloat16, which is twice as fast on a processor that has it."""
    a, b = tf.cast(a, precision), tf.cast(b, precision)
    return tf.cast(tf.matmul(a, b, transpose_b=transposed), tf.float32)


def scan(step: Callable[[Any, Any], Any], inputs: Any, state: Any) -> Any:
    """Each state along the inputs' first axis. A single step, as in export, needs no loop."""
    each = tf.nest.map_structure
    if tf.nest.flatten(inputs)[0].shape[0] == 1:
        return each(lambda x: x[None], step(state, each(lambda x: x[0], inputs)))
    return tf.scan(step, inputs, state)


def before(first: tf.Tensor, sequence: tf.Tensor) -> tf.Tensor:
    """What came before each step of a sequence [step, text, size]."""
    if sequence.shape[0] == 1:
        return first[None]
    return tf.concat([first[None], sequence[:-1]], 0)
