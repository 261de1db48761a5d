"""The feed-forward family: the last few tokens' vectors, side by side, through dense layers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from pydantic import Field, PositiveInt

from tonguetip.models.families.family import (
    NETWORK_DEFAULTS,
    Family,
    NetworkSpace,
    keras_architecture,
)
from tonguetip.settings.domains import Domain

if TYPE_CHECKING:
    from tonguetip.models.model import Choices
    from tonguetip.models.networks.layers import Core, Pair


class FfnnSpace(NetworkSpace):
    history: Domain[Annotated[int, Field(ge=2, le=32)]]
    layers: Domain[PositiveInt]
    units: Domain[PositiveInt]


DEFAULTS = {
    "trials": {"quick": 0, "standard": 0, "thorough": 20},
    "space": {
        **NETWORK_DEFAULTS,
        "history": {"first": 3, "low": 2, "high": 5},
        "layers": {"first": 1, "low": 1, "high": 2},
        "units": {"first": 256, "low": 128, "high": 256, "step": 32},
    },
}


def make_core(choices: Choices) -> Core:
    import keras
    import tensorflow as tf

    from tonguetip.models.networks.layers import Core, Linear

    size, units, history = choices["embedding"], choices["units"], choices["history"]

    class FeedForwardCore(Core):
        """The state is the vectors of the tokens that are still in view, the earliest first."""

        def __init__(self) -> None:
            super().__init__(choices)
            self.state_size = (history - 1) * size
            widths = [history * size] + [units] * (choices["layers"] - 1)
            self.hidden = [Linear(width, units, self.precision) for width in widths]
            self.project = Linear(units, size, self.precision)
            self.drop = keras.layers.Dropout(choices["dropout"])

        def call(self, x: tf.Tensor, state: tf.Tensor, training: bool = False) -> Pair:
            steps, earlier = tf.shape(x)[1], tf.reshape(state, [-1, history - 1, size])
            # [text, history - 1 + step, embedding], and then [text, step, history * embedding]
            seen = tf.concat([earlier, self.drop(x, training=training)], 1)
            x = tf.concat([seen[:, i : i + steps] for i in range(history)], 2)
            for layer in self.hidden:
                x = self.drop(tf.nn.relu(layer(x)), training=training)  # [text, step, units]
            return self.project(x), tf.reshape(seen[:, steps:], [-1, self.state_size])

    return FeedForwardCore()


FAMILY = Family("Feed-forward network", FfnnSpace, DEFAULTS, keras_architecture(make_core))
