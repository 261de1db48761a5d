"""What the Keras families are made of."""

from collections.abc import Callable
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from tonguetip.models.model import Choices
from tonguetip.models.networks.loop import Weights

Pair = tuple[tf.Tensor, tf.Tensor]


class Core(keras.layers.Layer):
    """A core is the part of a network between its input vectors and its softmax.

    `core(vectors, state)` gives the vectors that score each next token, and the last state.
    Vectors are [text, step, embedding] and a state is [text, state_size]. The same code trains on
    words, trains on pieces and, a step at a time, becomes the exported graph.
    """

    state_size: int

    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self.precision = choices.get("precision", "float32")

    def named(self) -> dict[str, keras.Variable]:
        """Give the weights, by names that are the same for the same choices."""
        return {f"{i}.{v.name}": v for i, v in enumerate(self.trainable_variables)}

    def start(self, texts: int) -> np.ndarray:
        """Give the state [text, state_size] before any token."""
        return np.zeros((texts, self.state_size), np.float32)

    def look_up(self, vectors: tf.Tensor, inputs: tf.Tensor) -> tf.Tensor:
        """Take the rows `inputs` [text, step] of `vectors` [row, embedding], in training."""
        return tf.gather(vectors, inputs)

    def step(self, weights: Weights, x: tf.Tensor, state: tf.Tensor) -> Pair:
        """Read one vector [1, embedding] after a state [state_size], with constant weights."""
        constants = [(v, tf.constant(weights[name])) for name, v in self.named().items()]
        with keras.StatelessScope(constants):
            x, state = self.call(x[None], state[None])
        return x[0], state[0]


class Linear(keras.layers.Layer):
    """A dense layer in a core's precision. `dropconnect` is the share of weights left out."""

    def __init__(self, inputs: int, outputs: int, precision: str, dropconnect: float = 0) -> None:
        super().__init__()
        self.precision, self.dropconnect = precision, keras.layers.Dropout(dropconnect)
        self.kernel = self.add_weight((inputs, outputs), name="kernel")
        self.bias = self.add_weight((outputs,), "zeros", name="bias")

    def call(self, x: tf.Tensor, training: bool = False) -> tf.Tensor:
        """Take [a, b, inputs] to [a, b, outputs]."""
        kernel = self.dropconnect(tf.convert_to_tensor(self.kernel), training=training)
        y = tf.nn.bias_add(product(flat(x), kernel, self.precision), self.bias)
        return tf.reshape(y, [tf.shape(x)[0], tf.shape(x)[1], y.shape[1]])


def built(layer: keras.Layer, inputs: int) -> keras.Layer:
    """Make a layer's weights now, for inputs [text, step, inputs]."""
    layer.build((None, None, inputs))
    return layer


def flat(x: tf.Tensor) -> tf.Tensor:
    """Reshape [a, b, size] to [a * b, size]."""
    return tf.reshape(x, [-1, x.shape[-1]])


def product(a: tf.Tensor, b: tf.Tensor, precision: str, transposed: bool = False) -> tf.Tensor:
    """Multiply two matrices in a precision. bfloat16 is twice as fast where a processor has it."""
    a, b = tf.cast(a, precision), tf.cast(b, precision)
    return tf.cast(tf.matmul(a, b, transpose_b=transposed), tf.float32)


def scan(step: Callable[[Any, Any], Any], inputs: Any, state: Any) -> Any:
    """Run `step` along the inputs' first axis and give each state. One step needs no loop."""
    each = tf.nest.map_structure
    if tf.nest.flatten(inputs)[0].shape[0] == 1:
        return each(lambda x: x[None], step(state, each(lambda x: x[0], inputs)))
    return tf.scan(step, inputs, state)


def before(first: tf.Tensor, sequence: tf.Tensor) -> tf.Tensor:
    """Shift a sequence [step, text, size] one step later, behind `first` [text, size]."""
    if sequence.shape[0] == 1:
        return first[None]
    return tf.concat([first[None], sequence[:-1]], 0)
