"""The AWD-LSTM family (Merity et al.): LSTM layers with DropConnect on their recurrent weights."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from tonguetip.models.families.family import (
    REGULARISED_DEFAULTS,
    Family,
    RegularisedSpace,
    keras_architecture,
)

if TYPE_CHECKING:
    from tensorflow import Tensor

    from tonguetip.models.model import Choices
    from tonguetip.models.networks.layers import Core, Pair

DEFAULTS = {
    "trials": {"quick": 0, "standard": 0, "thorough": 20},
    "space": {
        **REGULARISED_DEFAULTS,
        "units": {"first": 160, "low": 128, "high": 160, "step": 16},
        "dropconnect": {"first": 0.2, "low": 0.0, "high": 0.5},
    },
}


def make_core(choices: Choices) -> Core:
    import keras
    import numpy as np
    import tensorflow as tf

    from tonguetip.models.networks.layers import Linear
    from tonguetip.models.networks.regularised import RegularisedStack

    units, unroll_to_learn = choices["units"], tf.custom_gradient(_unroll_with_gradient)

    class DropConnectLstm(keras.layers.Layer):
        def __init__(self, inputs: int, depth: int, precision: str) -> None:
            super().__init__()
            self.state_size, self.precision = 2 * units, precision
            self.gates = Linear(inputs, 4 * units, precision)
            self.gates.bias.assign(np.repeat([0, 1.0, 0, 0], units))  # it starts by remembering
            self.recurrent = self.add_weight((units, 4 * units), "orthogonal", name="recurrent")
            self.dropconnect = keras.layers.Dropout(choices["dropconnect"])

        def call(self, x: Tensor, state: Tensor, training: bool = False) -> Pair:
            """Take inputs [step, text, inputs] to outputs [step, text, units] and a new state."""
            recurrent = self.dropconnect(tf.convert_to_tensor(self.recurrent), training=training)
            given = (self.gates(x), tf.cast(recurrent, self.precision), *tf.split(state, 2, 1))
            h, c = unroll_to_learn(*given) if training else _unroll(*given)
            return h, tf.concat([h[-1], c[-1]], 1)

    return RegularisedStack(choices, DropConnectLstm)


def _unroll(gates: Tensor, recurrent: Tensor, h: Tensor, c: Tensor) -> Pair:
    """Run an LSTM from `h` and `c` [text, units], and give both for every step.

    `gates` [step, text, 4 * units] is the inputs' share of each gate, and `recurrent` is
    [units, 4 * units].
    """
    import tensorflow as tf

    from tonguetip.models.networks.layers import scan

    def step(state: Pair, gates: Tensor) -> Pair:
        h, c = state
        gates += tf.cast(tf.cast(h, recurrent.dtype) @ tf.stop_gradient(recurrent), tf.float32)
        let_in, keep, new, let_out = tf.split(gates, 4, 1)
        c = tf.sigmoid(keep) * c + tf.sigmoid(let_in) * tf.tanh(new)
        return tf.sigmoid(let_out) * tf.tanh(c), c

    return scan(step, gates, (h, c))


def _unroll_with_gradient(
    gates: Tensor, recurrent: Tensor, h: Tensor, c: Tensor
) -> tuple[Pair, Callable[..., tuple]]:
    """Run `_unroll`, and give a function for its gradients.

    That of the recurrent weights is one large product, where the loop's own would be a sum of many.
    """
    import tensorflow as tf

    from tonguetip.models.networks.layers import before, flat

    with tf.GradientTape() as tape:
        tape.watch(gates)
        hs, cs = _unroll(gates, recurrent, h, c)

    def backwards(of_hs: Tensor, _: Tensor) -> tuple:
        of_gates = tape.gradient(hs, gates, of_hs)
        # [step * text, units] and [step * text, 4 * units]
        a, b = (tf.cast(flat(x), recurrent.dtype) for x in (before(h, hs), of_gates))
        return of_gates, tf.matmul(a, b, transpose_a=True), None, None

    return (hs, cs), backwards


FAMILY = Family("AWD-LSTM", RegularisedSpace, DEFAULTS, keras_architecture(make_core))
