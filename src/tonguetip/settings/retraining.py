"""The `retraining` section of params.yaml."""

from datetime import datetime
from typing import Annotated

from cronsim import CronSim, CronSimError
from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, field_validator

from tonguetip.settings.section import Section


class Retraining(Section):
    schedule: str
    settle_seconds: Annotated[float, Field(ge=0, le=3600)]
    approval: bool
    growth: NonNegativeFloat
    epochs: PositiveInt
    rate: PositiveFloat

    @field_validator("schedule")
    @classmethod
    def _is_a_cron_line(cls, schedule: str) -> str:
        fix = "give minute, hour, day, month and weekday, such as '0 2 * * *'"
        if len(schedule.split()) != 5:
            raise ValueError(fix)
        try:
            CronSim(schedule, datetime.now())
        except CronSimError as error:
            raise ValueError(f"{str(error).lower()}: {fix}") from error
        return schedule
