"""The `retraining` section of params.yaml."""

from typing import Annotated

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, field_validator

from tonguetip.settings.section import Section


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
