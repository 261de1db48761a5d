"""The `morphology` section of params.yaml."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from tonguetip.morphology import CANONICAL, SURFACE, UNSUPERVISED
from tonguetip.settings.domains import Domain, Share, Space
from tonguetip.settings.search import SpaceSchema, TrialCounts
from tonguetip.settings.section import Section

Choices = Mapping[str, Any]
Several = Annotated[int, Field(ge=2)]


class CrfSpace(SpaceSchema):
    window: Domain[PositiveInt]
    l1: Domain[NonNegativeFloat]
    l2: Domain[NonNegativeFloat]
    iterations: Domain[PositiveInt]


class TrainingSpace(SpaceSchema):
    epochs: Domain[PositiveInt]
    learning_rate: Domain[PositiveFloat]
    dropout: Domain[Share]


class SemiCrfSpace(TrainingSpace):
    labels: Domain[Several]
    toll: Domain[Share]


class LetterNetworkSpace(TrainingSpace):
    embedding: Domain[PositiveInt]
    units: Domain[Several]
    weight_decay: Domain[NonNegativeFloat]


class BilstmCrfSpace(LetterNetworkSpace, SemiCrfSpace):
    pass


class LetterTransformerSpace(LetterNetworkSpace):
    layers: Domain[PositiveInt]
    heads: Domain[PositiveInt]


class EnsembleSpace(SpaceSchema):
    networks: Domain[PositiveInt]
    semi_crf_share: Domain[Share]
    toll: Domain[Share]


class EntropySpace(SpaceSchema):
    order: Domain[Several]
    criterion: Domain[Literal["constant", "rise", "peak", "relative"]]
    margin: Domain[float]


class MorfessorSpace(SpaceSchema):
    corpus_weight: Domain[PositiveFloat]
    smoothing: Domain[NonNegativeFloat]


class MethodSpaces(Section):
    ensemble: EnsembleSpace
    semi_crf: SemiCrfSpace
    bilstm_crf: BilstmCrfSpace
    crf: CrfSpace
    lstm: LetterNetworkSpace
    attention: LetterNetworkSpace
    transformer: LetterTransformerSpace
    entropy: EntropySpace
    morfessor: MorfessorSpace


class MorphologySettings(Section):
    enabled: bool
    analyses: Annotated[str, Field(min_length=1)]
    method: str
    unsupervised: str
    trials: TrialCounts
    spaces: MethodSpaces

    @model_validator(mode="after")
    def _methods_exist(self) -> Self:
        for key, names in (("method", SURFACE + CANONICAL), ("unsupervised", UNSUPERVISED)):
            if getattr(self, key) not in names:
                raise ValueError(f"{key} must be one of {', '.join(names)}")
        return self

    def space_of(self, method: str) -> Space:
        """Give a method's search space. The ensemble's includes those of its members."""
        space = getattr(self.spaces, method).domains()
        for member in ("semi_crf", "bilstm_crf") if method == "ensemble" else ():
            space |= {f"{member}.{k}": v for k, v in self.space_of(member).items() if k != "toll"}
        return space
