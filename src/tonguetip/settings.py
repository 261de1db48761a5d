"""params.yaml, checked on load. The file itself explains each key."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    field_validator,
    model_validator,
)
from ruamel.yaml import YAML, YAMLError

from tonguetip.corpus.related import RelatedSettings
from tonguetip.corpus.settings import CorpusSettings, OrthographySettings, SplitSettings
from tonguetip.errors import UserError
from tonguetip.models.spaces import Families
from tonguetip.morphology.settings import MorphologySettings
from tonguetip.open_vocabulary.settings import OpenVocabularySettings
from tonguetip.proofreading.settings import ProofreadingSettings
from tonguetip.searching import Family, Preset
from tonguetip.section import Section
from tonguetip.tagging.settings import TaggingSettings


class Budget(Section):
    size_mb: PositiveFloat
    latency_ms: PositiveFloat

    @property
    def size(self) -> int:
        return round(self.size_mb * 1e6)


class Retraining(Section):
    schedule: str
    settle_seconds: Annotated[float, Field(ge=0, le=3600)]
    growth: NonNegativeFloat
    epochs: PositiveInt
    rate: PositiveFloat

    @field_validator("schedule")
    @classmethod
    def _has_five_fields(cls, schedule: str) -> str:
        if len(schedule.split()) != 5:
            raise ValueError("give minute, hour, day, month and weekday, such as '0 2 * * *'")
        return schedule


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


def read_yaml(path: Path) -> Any:
    """The document, with its comments and line numbers."""
    try:
        return YAML().load(path.read_text(encoding="utf-8-sig"))
    except (YAMLError, UnicodeError) as error:
        raise UserError(f"{path} is not YAML saved as UTF-8: {error}") from error


def load(path: Path) -> Settings:
    return _checked(path, path.read_bytes())


@lru_cache(8)
def _checked(path: Path, content: bytes) -> Settings:
    """Every stage asks, and parsing is slow. `content` is the key by which an edit is noticed."""
    document = read_yaml(path)
    try:
        return Settings.model_validate(document)
    except ValidationError as error:
        faults = [_fault(path, document, fault["loc"], fault["msg"]) for fault in error.errors()]
        raise UserError("\n".join(faults)) from error


def _fault(path: Path, node: Any, keys: tuple[int | str, ...], message: str) -> str:
    """The fault, at the line of the deepest key that the file has."""
    message, line = message.removeprefix("Value error, "), 1
    unknown = message.split("'")[1:2] if message.startswith("there is no setting") else []
    for key in (*keys, *unknown):
        if not isinstance(node, dict) or key not in node:
            break
        line, node = node.lc.key(key)[0] + 1, node[key]  # type: ignore[attr-defined]
    return f"{path}, line {line}: {'.'.join(map(str, keys)) or 'top level'}: {message}"


def template(name: str) -> Path:
    """A new workspace's file. The wheel carries copies; an editable install has the checkout's."""
    package = Path(__file__).parent
    return (package / "template" if (package / "template").is_dir() else package.parents[1]) / name
