"""The `related` section of params.yaml."""

from typing import Annotated

from pydantic import Field

from tonguetip.settings.search import Values
from tonguetip.settings.section import Section

Weight = Annotated[float, Field(ge=0, le=1)]


class RelatedSettings(Section):
    speller: Values[Weight]
    network: Values[Weight]
    words: Annotated[int, Field(ge=1000)]

    def choices(self, has_network: bool) -> dict[str, list[float]]:
        """What related text adds to a family's space."""
        names = ("speller", "network", "words") if has_network else ("speller",)
        values = {**self.model_dump(), "words": [self.words]}
        return {f"related_{name}": list(dict.fromkeys(values[name])) for name in names}
