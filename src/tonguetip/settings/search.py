"""How params.yaml describes a search: its trials by preset, and its space."""

from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import Field, NonNegativeInt, model_validator

from tonguetip.settings.section import Section

Preset = Literal["quick", "standard", "thorough"]
Value = TypeVar("Value")
Values = Annotated[tuple[Value, ...], Field(min_length=1)]


class Trials(Section):
    quick: NonNegativeInt
    standard: NonNegativeInt
    thorough: NonNegativeInt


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
