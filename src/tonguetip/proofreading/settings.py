"""The `proofreading` section of params.yaml."""

from typing import Annotated, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from tonguetip.settings.domains import Domain, Share
from tonguetip.settings.search import SearchSettings, SpaceSchema
from tonguetip.settings.section import Section


class Size(Section):
    """One of `sizes`: the shape of a masked model, and how long it trains."""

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


class MaskedSpace(SpaceSchema):
    dropout: Domain[Share]
    weight_decay: Domain[NonNegativeFloat]
    rate_factor: Domain[PositiveFloat]


class ProofreadingSettings(SearchSettings):
    enabled: bool
    size: str
    sizes: dict[str, Size]
    space: MaskedSpace

    @model_validator(mode="after")
    def _size_is_listed(self) -> Self:
        if self.size not in self.sizes:
            raise ValueError(f"size must be one of {', '.join(self.sizes)}")
        return self
