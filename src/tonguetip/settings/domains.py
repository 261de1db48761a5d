"""The values that one hyperparameter may take, in the three ways that params.yaml writes them.

epochs: 16                                                 one value
cell: [lstm, gru]                                          options; trial 0 takes the first
units: {first: 160, low: 128, high: 192, step: 16}         a range, which may have `log: true`
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Generic, NamedTuple, Self, TypeVar, cast, get_args

from pydantic import Field, PositiveFloat, TypeAdapter, model_validator
from pydantic_core import core_schema

from tonguetip.settings.section import Section

if TYPE_CHECKING:
    import optuna

Value = TypeVar("Value")
Values = Annotated[tuple[Value, ...], Field(min_length=1)]
Share = Annotated[float, Field(ge=0, lt=1)]


class Condition(NamedTuple):
    """Another hyperparameter, and the value that it must have."""

    name: str
    value: object


class Domain(ABC, Generic[Value]):
    """As a field's type, `Domain[PositiveInt]` takes any of the three ways and checks it."""

    only_if: Condition | None

    @property
    @abstractmethod
    def start(self) -> Value:
        """The value that trial 0 takes."""

    @abstractmethod
    def suggest(self, trial: "optuna.Trial", name: str) -> Value:
        """Have Optuna draw a value for a trial."""

    @abstractmethod
    def listed(self) -> Sequence[Value]:
        """Give every value, or only the two ends of a range of fractions."""

    @abstractmethod
    def written(self) -> Any:
        """Give the domain as params.yaml would write it."""

    def joined(self, other: "Domain[Any]") -> "Domain[Any]":
        """Give a domain that holds both, and starts where this one does."""
        values: list[Any] = [self.start]
        for domain in (self, other):
            values += (domain.low, domain.high) if isinstance(domain, Range) else domain.listed()
        ranges = [domain for domain in (other, self) if isinstance(domain, Range)]
        if not ranges:
            return Options(tuple(dict.fromkeys(values)))
        low, step = min(values), ranges[0].step
        log = low > 0 and any(each.log for each in ranges)
        if log or not step or not all(_is_on_a_step(value, low, step) for value in values):
            step = None
        return Range(values[0], low, max(values), log, step)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, _: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            partial(_parsed, get_args(source)[0]),
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda domain: domain.written()
            ),
        )


Space = dict[str, Domain[Any]]


@dataclass(frozen=True)
class Options(Domain[Value]):
    values: tuple[Value, ...]
    only_if: Condition | None = None

    @property
    def start(self) -> Value:
        return self.values[0]

    def suggest(self, trial: "optuna.Trial", name: str) -> Any:
        values: tuple[Any, ...] = self.values
        return trial.suggest_categorical(name, values)

    def listed(self) -> Sequence[Value]:
        return self.values

    def written(self) -> list[Value]:
        return list(self.values)


@dataclass(frozen=True)
class Range(Domain[float]):
    """The numbers from `low` to `high`, which are whole numbers if those two are."""

    first: float
    low: float
    high: float
    log: bool = False
    step: float | None = None
    only_if: Condition | None = None

    @property
    def start(self) -> float:
        return self.first

    def suggest(self, trial: "optuna.Trial", name: str) -> float:
        if isinstance(self.low, int):
            step = int(self.step or 1)
            return trial.suggest_int(name, self.low, int(self.high), step=step, log=self.log)
        return trial.suggest_float(name, self.low, self.high, step=self.step, log=self.log)

    def listed(self) -> Sequence[float]:
        if isinstance(self.low, int):
            return range(self.low, int(self.high) + 1, int(self.step or 1))
        return self.low, self.high

    def written(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in WrittenRange.model_fields}


def first_values(space: Space) -> dict[str, Any]:
    """Give the hyperparameters of trial 0."""
    return drawn(space, lambda _, domain: domain.start)


def drawn(space: Space, draw: Callable[[str, Domain[Any]], Any]) -> dict[str, Any]:
    """Call `draw` for each hyperparameter, but for those whose condition the others do not meet."""
    values = {name: draw(name, domain) for name, domain in space.items() if not domain.only_if}
    for name, domain in space.items():
        if domain.only_if and values[domain.only_if.name] == domain.only_if.value:
            values[name] = draw(name, domain)
    return values


class WrittenRange(Section, Generic[Value]):
    """A range in params.yaml. Optuna's rules are checked here, where a fault has a line."""

    first: Value | None = None  # the middle, unless it is given
    low: Value
    high: Value
    log: bool = False
    step: PositiveFloat | None = None

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        self.checked()
        return self

    def checked(self) -> Range:
        low, high, step = cast(float, self.low), cast(float, self.high), self.step
        if isinstance(low, str):
            raise ValueError(f"only numbers have a range; write a list, such as [{low}, {high}]")
        if low > high:
            raise ValueError("low is above high; swap them")
        if self.log and (step or low <= 0):
            raise ValueError("with log, low must be above 0 and there can be no step")
        if step and isinstance(low, int):
            if step % 1:
                raise ValueError("this takes whole numbers, so give a whole step")
            step = int(step)
        first: Any = _middle(low, high, self.log, step) if self.first is None else self.first
        if not low <= first <= high:
            raise ValueError(f"first must be from {low} to {high}")
        if step and not all(_is_on_a_step(value, low, step) for value in (first, high)):
            raise ValueError(f"first and high must each be {low} plus a multiple of {step}")
        return Range(first, low, high, self.log, step)


def _parsed(kind: Any, given: Any) -> Domain[Any]:
    if isinstance(given, Domain):
        return given
    if isinstance(given, Mapping):
        return WrittenRange[kind].model_validate(dict(given)).checked()
    values = given if isinstance(given, list | tuple) else [given]
    checked = TypeAdapter(Values[kind], config={"allow_inf_nan": False}).validate_python(values)
    return Options(tuple(dict.fromkeys(checked)))


def _middle(low: float, high: float, log: bool, step: float | None) -> float:
    middle = math.sqrt(low * high) if log else (low + high) / 2
    if step:
        return low + round((middle - low) / step) * step
    return round(middle) if isinstance(low, int) else middle


def _is_on_a_step(value: float, low: float, step: float) -> bool:
    steps = (value - low) / step
    return math.isclose(steps, round(steps), abs_tol=1e-9)
