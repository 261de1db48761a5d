"""How params.yaml describes a search: its trials for each preset, and its space."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar, Literal, Self

from pydantic import NonNegativeInt, ValidationInfo, create_model, field_validator, model_validator

from tonguetip.settings.domains import Condition, Domain, Space
from tonguetip.settings.section import Section

Preset = Literal["quick", "standard", "thorough"]


class TrialCounts(Section):
    quick: NonNegativeInt
    standard: NonNegativeInt
    thorough: NonNegativeInt

    def of(self, preset: Preset) -> int:
        return getattr(self, preset)


class SpaceSchema(Section):
    """A `space` in params.yaml. A subclass has one `Domain` field for each hyperparameter."""

    # The hyperparameters that have an effect only if another takes a certain value.
    ONLY_IF: ClassVar[Mapping[str, Condition]] = {}

    @classmethod
    def part(cls, given: dict[str, Any]) -> Space:
        """Check some of the hyperparameters, each by itself."""
        fields: dict[str, Any] = {
            name: (field.annotation, None) for name, field in cls.model_fields.items()
        }
        checked = create_model("wider", __base__=Section, **fields).model_validate(given)
        return {name: getattr(checked, name) for name in given}

    def domains(self) -> Space:
        """Give each hyperparameter's domain, with its condition."""
        return {name: replace(domain, only_if=self.ONLY_IF.get(name)) for name, domain in self}


class SearchSettings(Section):
    """A section that Optuna tunes. A subclass narrows `space` to its own schema."""

    trials: TrialCounts
    space: SpaceSchema
    wider: dict[str, Domain[Any]] = {}  # what the thorough preset adds to `space`

    @field_validator("wider", mode="before")
    @classmethod
    def _fits_the_space(cls, wider: Any, info: ValidationInfo) -> Any:
        """Check `wider` as a part of `space`, so that a fault is named at its own line."""
        if isinstance(wider, dict) and (space := info.data.get("space")):
            return space.part(wider)
        return {} if wider is None else wider

    @model_validator(mode="after")
    def _widens_soundly(self) -> Self:
        self.space_for("thorough")
        return self

    def space_for(self, preset: Preset) -> Space:
        """Give the values that each hyperparameter may take under a preset."""
        if preset != "thorough":
            return self.space.domains()
        joined = {name: getattr(self.space, name).joined(more) for name, more in self.wider.items()}
        return type(self.space)(**dict(self.space) | joined).domains()
