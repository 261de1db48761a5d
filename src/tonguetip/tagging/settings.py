"""The `tagging` section of params.yaml."""

from typing import Annotated

from pydantic import Field

from tonguetip.settings.search import Family, Values
from tonguetip.settings.section import Section


class TaggingSpace(Section):
    weight: Values[Annotated[float, Field(ge=0)]]
    order: Values[Annotated[int, Field(ge=2, le=4)]]


class TaggingSettings(Family):
    enabled: bool
    text: str
    space: TaggingSpace
