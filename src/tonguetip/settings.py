"""params.yaml, checked on load. The file itself explains each key."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)
from ruamel.yaml import YAML, YAMLError

from tonguetip.corpus.settings import CorpusSettings, OrthographySettings, SplitSettings
from tonguetip.errors import UserError
from tonguetip.section import Section

Preset = Literal["quick", "standard", "thorough"]
Value = TypeVar("Value")
Values = Annotated[tuple[Value, ...], Field(min_length=1)]
Order = Annotated[int, Field(ge=1, le=6)]


class Budget(Section):
    size_mb: PositiveFloat
    latency_ms: PositiveFloat

    @property
    def size(self) -> int:
        return round(self.size_mb * 1e6)


class Trials(Section):
    quick: NonNegativeInt
    standard: NonNegativeInt
    thorough: NonNegativeInt


class NgramSpace(Section):
    order: Values[Order]
    smoothing: Values[Literal["none", "laplace", "lidstone", "stupid_backoff", "kneser_ney"]]
    alpha: Values[PositiveFloat]


class NetworkSpace(Section):
    embedding: Values[PositiveInt]
    dropout: Values[Annotated[float, Field(ge=0, lt=1)]]
    subword_dropout: Values[Annotated[float, Field(ge=0, lt=1)]]
    learning_rate: Values[PositiveFloat]
    weight_decay: Values[Annotated[float, Field(ge=0)]]
    batch_words: Values[PositiveInt]
    epochs: Values[PositiveInt]
    patience: Values[PositiveInt]
    most_words: Values[PositiveInt]
    order: Values[Order]


class RnnSpace(NetworkSpace):
    cell: Values[Literal["gru", "lstm"]]
    units: Values[PositiveInt]
    optimizer: Values[Literal["adam", "sgd"]]


class TransformerSpace(NetworkSpace):
    layers: Values[PositiveInt]
    heads: Values[PositiveInt]
    feed_forward: Values[PositiveInt]

    @model_validator(mode="after")
    def _heads_share_the_embedding(self) -> Self:
        if any(size % heads for size in self.embedding for heads in self.heads):
            raise ValueError("each embedding must be a multiple of each number of heads")
        return self


class Family(Section):
    trials: Trials
    space: Section
    wider: dict[str, list[Any]] = {}

    @model_validator(mode="after")
    def _check_wider(self) -> Self:
        self.choices("thorough")
        return self

    def choices(self, preset: Preset) -> dict[str, list[Any]]:
        """The values that each hyperparameter may take."""
        space = self.space.model_dump()
        for name, values in self.wider.items() if preset == "thorough" else ():
            space[name] = [*space.get(name, ()), *values]
        checked = type(self.space)(**space)
        return {name: list(dict.fromkeys(values)) for name, values in checked}


class Ngram(Family):
    space: NgramSpace


class Rnn(Family):
    space: RnnSpace


class Transformer(Family):
    space: TransformerSpace


class Settings(Section):
    corpus: CorpusSettings
    orthography: OrthographySettings
    split: SplitSettings
    demo: bool
    code: str
    seed: NonNegativeInt
    preset: Preset
    held_out_words: Annotated[int, Field(ge=100)]
    budget: Budget
    ngram: Ngram
    rnn: Rnn
    transformer: Transformer

    @property
    def families(self) -> dict[str, Family]:
        return {name: value for name, value in self if isinstance(value, Family)}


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
