"""The RNN family: a layer norm, then one GRU, LSTM or CIFG layer with dropout on each side."""

from functools import partial

import keras
import tensorflow as tf

from tonguetip.models.model import Choices
from tonguetip.models.networks.cifg import CifgCell
from tonguetip.models.networks.layers import Core, built, flat
from tonguetip.models.networks.learner import KerasLearner

CELLS = {
    "gru": keras.layers.GRU,
    "lstm": keras.layers.LSTM,
    "cifg": lambda units, **options: keras.layers.RNN(CifgCell(units), **options),
}
NAMES = ("input", "recurrent", "bias", "output", "output_bias")


class Network(Core):
    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        size, units = choices["embedding"], choices["units"]
        self.parts = 1 if choices["cell"] == "gru" else 2
        self.state_size = self.parts * units
        self.norm = built(
            keras.layers.LayerNormalization(epsilon=1e-5, center=False, scale=False), size
        )
        self.drop_in = keras.layers.Dropout(choices["dropout"])
        self.recurrent = CELLS[choices["cell"]](units, return_sequences=True, return_state=True)
        self.drop_out = keras.layers.Dropout(choices["dropout"])
        self.project = keras.layers.Dense(size)
        built(self.recurrent, size)
        built(self.project, units)

    def named(self) -> dict[str, keras.Variable]:
        return dict(zip(NAMES, self.trainable_variables, strict=True))

    def call(self, x: tf.Tensor, state: tf.Tensor, training: bool = False) -> tuple[tf.Tensor, ...]:
        x, states = self.norm(x) / 2, tf.split(state, self.parts, 1)
        if x.shape[1] == 1 and not training:  # export has no loops
            h, states = self.recurrent.cell(flat(x), states)
            return self.project(h)[:, None], tf.concat(states, 1)
        h, *states = self.recurrent(self.drop_in(x, training=training), initial_state=states)
        return self.project(self.drop_out(h, training=training)), tf.concat(states, 1)


Learner = partial(KerasLearner, Network)
