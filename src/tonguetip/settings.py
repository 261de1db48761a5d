"""params.yaml, checked on load. The file itself explains each key."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    Field,
    NonNegativeInt,
    PositiveFloat,
    ValidationError,
)
from ruamel.yaml import YAML, YAMLError

from tonguetip.corpus.related import RelatedSettings
from tonguetip.corpus.settings import CorpusSettings, OrthographySettings, SplitSettings
from tonguetip.errors import UserError
from tonguetip.models.spaces import Families
from tonguetip.morphology.settings import MorphologySettings
from tonguetip.open_vocabulary.settings import OpenVocabularySettings
from tonguetip.proofreading.settings import ProofreadingSettings
from tonguetip.searching import Preset
from tonguetip.section import Section
from tonguetip.tagging.settings import TaggingSettings


class Budget(Section):
    size_mb: PositiveFloat
    latency_ms: PositiveFloat

    @property
    def size(self) -> int:
        return round(self.size_mb * 1e6)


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
    related: RelatedSettings
    open_vocabulary: OpenVocabularySettings
    morphology: MorphologySettings
    tagging: TaggingSettings
    proofreading: ProofreadingSettings


def read_yaml(path: Path) -> Any:
    """The document, with its comments and line numbers."""
    try:
        return YAML().load(path.read_text(encoding="utf-8-sig"))
    except (YAMLError, UnicodeError) as error:
        raise UserError(f"{path} is not YAML saved as UTF-8: {error}") from error


def load(path: Path) -> Settings:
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
