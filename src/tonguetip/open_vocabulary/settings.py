"""The `open_vocabulary` section of params.yaml."""

from typing import Annotated

from pydantic import Field, PositiveInt, field_validator

from tonguetip.models.families import FAMILIES
from tonguetip.models.families.family import Order
from tonguetip.settings.domains import Domain, Space, Values
from tonguetip.settings.search import Preset, SearchSettings, SpaceSchema


class PieceSpace(SpaceSchema):
    pieces: Domain[Annotated[int, Field(gt=0, le=100_000)]]
    order: Domain[Order]
    window: Domain[PositiveInt]


class OpenVocabularySettings(SearchSettings):
    enabled: bool
    families: Values[str]
    space: PieceSpace

    @field_validator("families")
    @classmethod
    def _are_families(cls, given: tuple[str, ...]) -> tuple[str, ...]:
        if unknown := [name for name in given if name not in FAMILIES]:
            known = ", ".join(FAMILIES)
            raise ValueError(f"there is no family '{unknown[0]}'; choose from {known}")
        return tuple(dict.fromkeys(given))

    def space_of(self, family: str, over_words: SearchSettings, preset: Preset) -> Space:
        """Join the number of pieces to a network's space over words, or to the n-gram's order."""
        own = self.space_for(preset)
        if not FAMILIES[family].has_network:
            return {"pieces": own["pieces"], "order": own["order"]}
        space = over_words.space_for(preset) | own
        del space["order"]
        if "backpropagation" in space:
            space["backpropagation"] = space.pop("window")
        return space
