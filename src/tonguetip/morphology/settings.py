"""The `morphology` section of params.yaml."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from tonguetip.morphology import CANONICAL, SURFACE, UNSUPERVISED
from tonguetip.settings.search import Trials, Values
from tonguetip.settings.section import Section

Choices = Mapping[str, Any]
Share = Annotated[float, Field(ge=0, lt=1)]
Several = Annotated[int, Field(ge=2)]


class Crf(Section):
    window: Values[PositiveInt]
    l1: Values[NonNegativeFloat]
    l2: Values[NonNegativeFloat]
    iterations: Values[PositiveInt]


class Descent(Section):
    epochs: Values[PositiveInt]
    learning_rate: Values[PositiveFloat]
    dropout: Values[Share]


class SemiCrf(Descent):
    labels: Values[Several]
    toll: Values[Share]


class Network(Descent):
    embedding: Values[PositiveInt]
    units: Values[Several]
    weight_decay: Values[NonNegativeFloat]


class BilstmCrf(Network, SemiCrf):
    pass


class Transformer(Network):
    layers: Values[PositiveInt]
    heads: Values[PositiveInt]


class Ensemble(Section):
    networks: Values[PositiveInt]
    semi_crf_share: Values[Share]
    toll: Values[Share]


class Entropy(Section):
    order: Values[Several]
    criterion: Values[Literal["constant", "rise", "peak", "relative"]]
    margin: Values[float]


class Morfessor(Section):
    corpus_weight: Values[PositiveFloat]
    smoothing: Values[NonNegativeFloat]


class Spaces(Section):
    ensemble: Ensemble
    semi_crf: SemiCrf
    bilstm_crf: BilstmCrf
    crf: Crf
    lstm: Network
    attention: Network
    transformer: Transformer
    entropy: Entropy
    morfessor: Morfessor


class MorphologySettings(Section):
    enabled: bool
    analyses: Annotated[str, Field(min_length=1)]
    method: str
    unsupervised: str
    trials: Trials
    spaces: Spaces

    @model_validator(mode="after")
    def _methods_exist(self) -> Self:
        for key, names in (("method", SURFACE + CANONICAL), ("unsupervised", UNSUPERVISED)):
            if getattr(self, key) not in names:
                raise ValueError(f"{key} must be one of {', '.join(names)}")
        return self

    def space(self, method: str) -> dict[str, list[Any]]:
        """The values that each hyperparameter may take. The ensemble's include its members'."""
        space = {name: list(values) for name, values in getattr(self.spaces, method)}
        for member in ("semi_crf", "bilstm_crf") if method == "ensemble" else ():
            space |= {f"{member}.{k}": v for k, v in self.space(member).items() if k != "toll"}
        return space
