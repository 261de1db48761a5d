"""The `open_vocabulary` section of params.yaml."""

from typing import Annotated, Any

from pydantic import Field, PositiveInt, field_validator

from tonguetip.models.families.spaces import NAMES, Families, Order
from tonguetip.settings.search import Family, Preset, Values
from tonguetip.settings.section import Section


class PieceSpace(Section):
    pieces: Values[Annotated[int, Field(gt=0, le=100_000)]]
    order: Values[Order]
    window: Values[PositiveInt]


class OpenVocabularySettings(Family):
    enabled: bool
    families: Values[str]
    space: PieceSpace

    @field_validator("families")
    @classmethod
    def _are_families(cls, given: tuple[str, ...]) -> tuple[str, ...]:
        if unknown := [name for name in given if name not in NAMES]:
            raise ValueError(f"there is no family '{unknown[0]}'; choose from {', '.join(NAMES)}")
        return tuple(dict.fromkeys(given))

    def space_of(self, family: str, words: Families, preset: Preset) -> dict[str, list[Any]]:
        """The number of pieces, with a network's space over words or the n-gram's order."""
        own = self.choices(preset)
        if family == "ngram":
            return {"pieces": own["pieces"], "order": own["order"]}
        space = words.families[family].choices(preset) | own
        del space["order"]
        if "backpropagation" in space:
            space["backpropagation"] = space.pop("window")
        return space
