"""params.yaml, checked on load. The file itself explains each key."""

import re
from typing import Annotated, Any, Self

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    create_model,
    model_validator,
)

from tonguetip.corpus.settings import CorpusSettings, OrthographySettings, SplitSettings
from tonguetip.models.families import FAMILIES
from tonguetip.morphology.settings import MorphologySettings
from tonguetip.open_vocabulary.settings import OpenVocabularySettings
from tonguetip.proofreading.settings import ProofreadingSettings
from tonguetip.settings.related import RelatedSettings
from tonguetip.settings.retraining import Retraining
from tonguetip.settings.search import Preset, SearchSettings
from tonguetip.settings.section import Section
from tonguetip.tagging.settings import TaggingSettings


class Budget(Section):
    """The limits within which a model may ship."""

    size_mb: PositiveFloat
    latency_ms: PositiveFloat

    @property
    def size(self) -> int:
        """The size limit, in bytes."""
        return round(self.size_mb * 1e6)


class Words(Section):
    """Which words a keyboard may offer."""

    approved_only: bool


class Cluster(Section):
    """The servers that keep and run the trials, if one computer is not enough."""

    postgres: str | None
    name: Annotated[str, Field(pattern=r"^[\w.-]{1,60}$")] | None
    ray: str | None
    cpus: PositiveFloat
    gpus: NonNegativeFloat

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if self.postgres and not re.fullmatch(r"postgresql://([^:/@]+@)?[^/@]+/?", self.postgres):
            raise ValueError(
                "write postgres as postgresql://USER@HOST:PORT, and put the password in ~/.pgpass"
            )
        if self.postgres and not self.name:
            raise ValueError("with postgres, give this workspace a name that no other has there")
        if self.ray and not self.postgres:
            raise ValueError("ray needs postgres, since its workers cannot share SQLite's files")
        return self


_family_fields: dict[str, Any] = {
    name: (create_model(family.title, __base__=SearchSettings, space=(family.space, ...)), ...)
    for name, family in FAMILIES.items()
}
_FamilySections: Any = create_model("FamilySections", __base__=Section, **_family_fields)


class Settings(_FamilySections):
    """All of params.yaml: these keys, and a section for each family of `FAMILIES`."""

    corpus: CorpusSettings
    orthography: OrthographySettings
    words: Words
    split: SplitSettings
    demo: bool
    code: str
    seed: NonNegativeInt
    preset: Preset
    held_out_words: Annotated[int, Field(ge=100)]
    budget: Budget
    retraining: Retraining
    cluster: Cluster
    related: RelatedSettings
    open_vocabulary: OpenVocabularySettings
    morphology: MorphologySettings
    tagging: TaggingSettings
    proofreading: ProofreadingSettings

    @property
    def families(self) -> dict[str, SearchSettings]:
        """The section of each model family, by its name."""
        return {name: getattr(self, name) for name in FAMILIES}
