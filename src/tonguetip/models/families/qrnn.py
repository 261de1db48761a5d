"""The QRNN family (Bradbury et al.): gates come from the inputs alone, so only a mean recurs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tonguetip.models.families.family import (
    REGULARISED_DEFAULTS,
    Family,
    RegularisedSpace,
    keras_architecture,
)

if TYPE_CHECKING:
    from tonguetip.models.model import Choices
    from tonguetip.models.networks.layers import Core, Pair

DEFAULTS = {
    "trials": {"quick": 0, "standard": 0, "thorough": 20},
    "space": {
        **REGULARISED_DEFAULTS,
        "units": {"first": 160, "low": 160, "high": 256, "step": 32},
        "dropconnect": {"first": 0.1, "low": 0.0, "high": 0.3},
    },
}


def make_core(choices: Choices) -> Core:
    import keras
    import tensorflow as tf

    from tonguetip.models.networks.layers import Linear, before, scan
    from tonguetip.models.networks.regularised import RegularisedStack

    units, dropconnect = choices["units"], choices["dropconnect"]

    class QrnnLayer(keras.layers.Layer):
        """A convolution and fo-pooling. The first layer reads two steps, so it keeps an input."""

        def __init__(self, inputs: int, depth: int, precision: str) -> None:
            super().__init__()
            self.is_wide = depth == 0
            kept = inputs if self.is_wide else 0
            self.state_size = units + kept
            self.gates = [Linear(inputs + kept, units, precision, dropconnect) for _ in range(3)]

        def call(self, x: tf.Tensor, state: tf.Tensor, training: bool = False) -> Pair:
            """Take inputs [step, text, inputs] to outputs [step, text, units] and a new state."""
            read = tf.concat([x, before(state[:, units:], x)], 2) if self.is_wide else x
            new, let_in, let_out = (gate(read, training=training) for gate in self.gates)
            given = (tf.sigmoid(let_in), tf.tanh(new))
            c = scan(lambda c, at: c + at[0] * (at[1] - c), given, state[:, :units])
            state = tf.concat([c[-1], x[-1]], 1) if self.is_wide else c[-1]
            return tf.sigmoid(let_out) * c, state

    return RegularisedStack(choices, QrnnLayer)


FAMILY = Family("QRNN", RegularisedSpace, DEFAULTS, keras_architecture(make_core))
