"""params.yaml, checked on load. The file itself explains each key."""

import re
from typing import Annotated, Self

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    model_validator,
)

from tonguetip.corpus.settings import CorpusSettings, OrthographySettings, SplitSettings
from tonguetip.models.families.spaces import Families
from tonguetip.morphology.settings import MorphologySettings
from tonguetip.open_vocabulary.settings import OpenVocabularySettings
from tonguetip.proofreading.settings import ProofreadingSettings
from tonguetip.settings.related import RelatedSettings
from tonguetip.settings.retraining import Retraining
from tonguetip.settings.search import Family, Preset
from tonguetip.settings.section import Section
from tonguetip.tagging.settings import TaggingSettings


class Budget(Section):
    size_mb: PositiveFloat
    latency_ms: PositiveFloat

    @property
    def size(self) -> int:
        return round(self.size_mb * 1e6)


class Cluster(Section):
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


class Settings(Families):
    corpus: CorpusSettings
    orthography: OrthographySettings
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
    def families(self) -> dict[str, Family]:
        """Those that can ship. An optional stage's section has a search space too."""
        return {name: getattr(self, name) for name in Families.model_fields}
