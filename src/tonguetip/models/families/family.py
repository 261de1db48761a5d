"""What a model family declares: its title, its search space, and how to train and export it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from tonguetip.settings.domains import Domain, Share
from tonguetip.settings.search import SpaceSchema

if TYPE_CHECKING:
    import tensorflow as tf

    from tonguetip.models.model import Choices
    from tonguetip.models.networks.layers import Core
    from tonguetip.models.networks.loop import Weights
    from tonguetip.models.networks.training import Learner

Order = Annotated[int, Field(ge=1, le=6)]  # of an n-gram


@dataclass(frozen=True)
class GraphStep:
    """One step of a network, as it is traced into model.tflite.

    `run(weights, vector [1, embedding], state [state_size], place [])` gives the vector
    [1, embedding] that scores the next word, and the next state. `place` counts the tokens that
    the state has read.
    """

    state_size: int
    run: Callable[[Weights, tf.Tensor, tf.Tensor, tf.Tensor], tuple[tf.Tensor, tf.Tensor]]


@dataclass(frozen=True)
class Architecture:
    """How to make a family's network from a trial's hyperparameters."""

    learner: Callable[[Choices, int, int], Learner]  # also takes the subword features and a seed
    graph_step: Callable[[Choices], GraphStep]
    reads_one_window: bool = False  # whether it cannot read further than it was trained to


@dataclass(frozen=True)
class Family:
    title: str  # in reports
    space: type[SpaceSchema]
    defaults: Mapping[str, Any]  # its section of params.yaml: trials, space and perhaps wider
    network: Architecture | None = None  # without one, the count tables predict alone
    needs: Mapping[str, str] = field(default_factory=dict)  # optional modules, and how to get them

    @property
    def has_network(self) -> bool:
        return self.network is not None

    @property
    def why_unavailable(self) -> str:
        """Say what must be installed before the family can train, or nothing if all is there."""
        missing = (module for module in self.needs if not find_spec(module))
        return " ".join(f"{module} is not installed. {self.needs[module]}" for module in missing)


class NetworkSpace(SpaceSchema):
    """The hyperparameters that the training loop reads, whatever the network."""

    embedding: Domain[PositiveInt]
    dropout: Domain[Share]
    subword_dropout: Domain[Share]
    learning_rate: Domain[PositiveFloat]
    weight_decay: Domain[NonNegativeFloat]
    batch_words: Domain[PositiveInt]
    epochs: Domain[PositiveInt]
    patience: Domain[PositiveInt]
    most_words: Domain[PositiveInt]
    order: Domain[Order]


class RegularisedSpace(NetworkSpace):
    """The hyperparameters of `networks.regularised.RegularisedStack`."""

    layers: Domain[PositiveInt]
    units: Domain[PositiveInt]
    word_dropout: Domain[Share]
    dropconnect: Domain[Share]
    backpropagation: Domain[PositiveInt]
    activation_penalty: Domain[NonNegativeFloat]
    change_penalty: Domain[NonNegativeFloat]


# What most networks start from. A family's defaults add to these and replace some.
NETWORK_DEFAULTS = {
    "embedding": {"first": 80, "low": 64, "high": 80, "step": 8},
    "dropout": {"first": 0.3, "low": 0.2, "high": 0.35},
    "subword_dropout": {"first": 0.3, "low": 0.15, "high": 0.35},
    "learning_rate": {"first": 0.01, "low": 0.005, "high": 0.02, "log": True},
    "weight_decay": {"first": 0.3, "low": 0.15, "high": 0.4, "log": True},
    "batch_words": 512,
    "epochs": 16,
    "patience": 5,
    "most_words": 2_000_000,
    "order": {"first": 5, "low": 4, "high": 5},
}
REGULARISED_DEFAULTS = NETWORK_DEFAULTS | {
    "layers": {"first": 1, "low": 1, "high": 3},
    "word_dropout": {"first": 0.05, "low": 0.0, "high": 0.1},
    "backpropagation": {"first": 16, "low": 8, "high": 16},
    "activation_penalty": {"first": 0.5, "low": 0.0, "high": 2.0},
    "change_penalty": {"first": 0.5, "low": 0.0, "high": 1.0},
}


def keras_architecture(make_core: Callable[[Choices], Core]) -> Architecture:
    """Train and export a network that is written as one Keras layer."""

    def learner(choices: Choices, features: int, seed: int) -> Learner:
        from tonguetip.models.networks.keras_learner import KerasLearner

        return KerasLearner(make_core, choices, features, seed)

    def graph_step(choices: Choices) -> GraphStep:
        core = make_core(choices)
        return GraphStep(core.state_size, lambda weights, x, state, _: core.step(weights, x, state))

    return Architecture(learner, graph_step)
