"""The RNN family: a layer norm, then one GRU, LSTM or CIFG layer with dropout on each side."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from pydantic import PositiveInt

from tonguetip.models.families.family import (
    NETWORK_DEFAULTS,
    Family,
    NetworkSpace,
    keras_architecture,
)
from tonguetip.settings.domains import Condition, Domain

if TYPE_CHECKING:
    from tonguetip.models.model import Choices
    from tonguetip.models.networks.layers import Core, Pair

WEIGHT_NAMES = ("input", "recurrent", "bias", "output", "output_bias")  # as releases store them


class RnnSpace(NetworkSpace):
    ONLY_IF = {"weight_decay": Condition("optimizer", "adam")}

    cell: Domain[Literal["gru", "lstm", "cifg"]]
    units: Domain[PositiveInt]
    optimizer: Domain[Literal["adam", "sgd"]]


DEFAULTS = {
    "trials": {"quick": 0, "standard": 3, "thorough": 50},
    "space": {
        **NETWORK_DEFAULTS,
        "cell": ["lstm", "gru"],
        "units": {"first": 160, "low": 128, "high": 160, "step": 16},
        "optimizer": "adam",
        "learning_rate": {"first": 0.02, "low": 0.01, "high": 0.02, "log": True},
        "epochs": {"first": 16, "low": 10, "high": 16},
    },
    "wider": {
        "cell": ["cifg"],
        "embedding": {"low": 50, "high": 128},
        "units": {"low": 128, "high": 512, "step": 32},
        "optimizer": ["sgd"],
        "learning_rate": {"low": 0.0001, "high": 0.02},
        "batch_words": {"low": 16, "high": 512, "log": True},
        "epochs": [30],
        "most_words": [10_000_000],
    },
}


def make_core(choices: Choices) -> Core:
    import keras
    import tensorflow as tf

    from tonguetip.models.networks.cifg import CifgCell
    from tonguetip.models.networks.layers import Core, built, flat

    size, units = choices["embedding"], choices["units"]
    parts = 1 if choices["cell"] == "gru" else 2  # an LSTM's state has a memory beside its output
    make_layer = {
        "gru": keras.layers.GRU,
        "lstm": keras.layers.LSTM,
        "cifg": lambda units, **options: keras.layers.RNN(CifgCell(units), **options),
    }[choices["cell"]]

    class RecurrentCore(Core):
        def __init__(self) -> None:
            super().__init__(choices)
            self.state_size = parts * units
            self.norm = built(
                keras.layers.LayerNormalization(epsilon=1e-5, center=False, scale=False), size
            )
            self.drop_in = keras.layers.Dropout(choices["dropout"])
            self.recurrent = make_layer(units, return_sequences=True, return_state=True)
            self.drop_out = keras.layers.Dropout(choices["dropout"])
            self.project = keras.layers.Dense(size)
            built(self.recurrent, size)
            built(self.project, units)

        def named(self) -> dict[str, keras.Variable]:
            return dict(zip(WEIGHT_NAMES, self.trainable_variables, strict=True))

        def call(self, x: tf.Tensor, state: tf.Tensor, training: bool = False) -> Pair:
            x, states = self.norm(x) / 2, tf.split(state, parts, 1)  # each state is [text, units]
            if x.shape[1] == 1 and not training:  # the exported graph has no loops
                h, states = self.recurrent.cell(flat(x), states)  # [text, units]
                return self.project(h)[:, None], tf.concat(states, 1)
            x = self.drop_in(x, training=training)
            h, *states = self.recurrent(x, initial_state=states)  # [text, step, units]
            return self.project(self.drop_out(h, training=training)), tf.concat(states, 1)

    return RecurrentCore()


FAMILY = Family("Recurrent network", RnnSpace, DEFAULTS, keras_architecture(make_core))
