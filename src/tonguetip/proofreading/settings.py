"""The `proofreading` section of params.yaml."""

from typing import Annotated, Self

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from tonguetip.settings.search import Family, Values
from tonguetip.settings.section import Section


class Size(Section):
    layers: PositiveInt
    hidden: PositiveInt
    heads: PositiveInt
    feed_forward: PositiveInt
    context: Annotated[int, Field(ge=16)]
    pieces: Annotated[int, Field(ge=50)]
    batch: PositiveInt
    epochs: PositiveInt
    most_pieces: PositiveInt
    learning_rate: PositiveFloat

    @model_validator(mode="after")
    def _heads_share_the_hidden_size(self) -> Self:
        if self.hidden % self.heads:
            raise ValueError("hidden must be a multiple of heads")
        return self


class MaskedSpace(Section):
    dropout: Values[Annotated[float, Field(ge=0, lt=1)]]
    weight_decay: Values[Annotated[float, Field(ge=0)]]
    rate_factor: Values[PositiveFloat]


class ProofreadingSettings(Family):
    enabled: bool
    size: str
    sizes: dict[str, Size]
    space: MaskedSpace

    @model_validator(mode="after")
    def _size_is_listed(self) -> Self:
        if self.size not in self.sizes:
            raise ValueError(f"size must be one of {', '.join(self.sizes)}")
        return self
