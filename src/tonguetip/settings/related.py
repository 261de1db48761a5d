"""The `related` section of params.yaml."""

from typing import Annotated

from pydantic import Field

from tonguetip.settings.domains import Options, Space, Values
from tonguetip.settings.section import Section

Weight = Annotated[float, Field(ge=0, le=1)]


class RelatedSettings(Section):
    speller: Values[Weight]
    network: Values[Weight]
    words: Annotated[int, Field(ge=1000)]

    def space(self, has_network: bool) -> Space:
        """Give the hyperparameters that related text adds to a family's space."""
        options = {"related_speller": self.speller}
        if has_network:
            options |= {"related_network": self.network, "related_words": (self.words,)}
        return {name: Options(tuple(dict.fromkeys(values))) for name, values in options.items()}
