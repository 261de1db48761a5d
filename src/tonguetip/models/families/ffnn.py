"""The feed-forward family: the last few tokens' vectors, side by side, through dense layers."""

from functools import partial

import keras
import tensorflow as tf

from tonguetip.models.model import Choices
from tonguetip.models.networks.layers import Core, Linear
from tonguetip.models.networks.learner import KerasLearner


class Network(Core):
    """The state is the vectors of the tokens that are still in view, the earliest first."""

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        size, units, self.history = choices["embedding"], choices["units"], choices["history"]
        self.state_size = (self.history - 1) * size
        widths = [self.history * size] + [units] * (choices["layers"] - 1)
        self.hidden = [Linear(width, units, self.precision) for width in widths]
        self.project = Linear(units, size, self.precision)
        self.drop = keras.layers.Dropout(choices["dropout"])

    def call(self, x: tf.Tensor, state: tf.Tensor, training: bool = False) -> tuple[tf.Tensor, ...]:
        steps, earlier = tf.shape(x)[1], tf.reshape(state, [-1, self.history - 1, x.shape[2]])
        seen = tf.concat([earlier, self.drop(x, training=training)], 1)
        x = tf.concat([seen[:, i : i + steps] for i in range(self.history)], 2)
        for layer in self.hidden:
            x = self.drop(tf.nn.relu(layer(x)), training=training)
        return self.project(x), tf.reshape(seen[:, steps:], [-1, self.state_size])


Learner = partial(KerasLearner, Network)
