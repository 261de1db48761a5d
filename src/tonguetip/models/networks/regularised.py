"""A stack of recurrent layers with the regularisers of Merity et al., for AWD-LSTM and QRNN.

Word dropout, variational dropout and the activation penalties are here. DropConnect is in each
kind of layer, and `batches.spans` varies the length of backpropagation. Layer norms at both ends
and shortcuts round the upper layers are additions: with them it learns more in few epochs.
"""

from collections.abc import Callable

import keras
import tensorflow as tf

from tonguetip.models.model import Choices
from tonguetip.models.networks.layers import Core, Linear, Pair, built


class RegularisedStack(Core):
    """Stacks the layers that `make_layer(inputs, depth, precision)` makes.

    Each has a `state_size`, and takes and gives vectors [step, text, size] and a state.
    """

    def __init__(self, choices: Choices, make_layer: Callable[..., keras.Layer]) -> None:
        super().__init__(choices)
        size, units = choices["embedding"], choices["units"]
        self.penalty = choices["activation_penalty"]
        self.change_penalty = choices["change_penalty"]
        self.drop_words = keras.layers.Dropout(choices["word_dropout"], (None, 1))
        # Variational dropout: one mask serves every step of a text.
        self.drop = keras.layers.Dropout(choices["dropout"], (1, None, None))
        self.norm_in = built(keras.layers.LayerNormalization(epsilon=1e-5), size)
        self.stack = [
            make_layer(units if depth else size, depth, self.precision)
            for depth in range(choices["layers"])
        ]
        self.norm_out = built(keras.layers.LayerNormalization(epsilon=1e-5), units)
        self.project = Linear(units, size, self.precision)
        self.state_size = sum(layer.state_size for layer in self.stack)

    def look_up(self, vectors: tf.Tensor, inputs: tf.Tensor) -> tf.Tensor:
        """Take the input vectors. A dropped word is missing wherever it occurs in the batch."""
        return tf.gather(self.drop_words(vectors, training=True), inputs)

    def call(self, x: tf.Tensor, state: tf.Tensor, training: bool = False) -> Pair:
        states = tf.split(state, [layer.state_size for layer in self.stack], 1)
        x = self.norm_in(tf.transpose(x, [1, 0, 2]))  # [step, text, embedding]
        for i, layer in enumerate(self.stack):
            y, states[i] = layer(self.drop(x, training=training), states[i], training=training)
            x = x + y if i else y  # [step, text, units]
        if training and self.penalty:
            self.add_loss(self.penalty * _mean_square(x))
        if training and self.change_penalty:
            self.add_loss(self.change_penalty * _mean_square(x[1:] - x[:-1]))
        x = self.project(self.drop(self.norm_out(x), training=training))
        return tf.transpose(x, [1, 0, 2]), tf.concat(states, 1)


def _mean_square(x: tf.Tensor) -> tf.Tensor:
    """Give the mean square, or zero for no values, as between a one-word clause's steps."""
    return 2 * tf.nn.l2_loss(x) / tf.cast(tf.maximum(tf.size(x), 1), tf.float32)
