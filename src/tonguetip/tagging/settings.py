"""The `tagging` section of params.yaml."""

from typing import Annotated

from pydantic import Field, NonNegativeFloat

from tonguetip.settings.domains import Domain
from tonguetip.settings.search import SearchSettings, SpaceSchema


class TaggingSpace(SpaceSchema):
    weight: Domain[NonNegativeFloat]
    order: Domain[Annotated[int, Field(ge=2, le=4)]]


class TaggingSettings(SearchSettings):
    enabled: bool
    text: str
    space: TaggingSpace
