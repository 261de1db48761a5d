"""The base of every section of params.yaml."""

from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator


class Section(BaseModel):
    """Frozen settings, where an unknown key is an error that names the nearest known one."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, given: Any) -> Any:
        for key in given if isinstance(given, dict) else ():
            if key not in cls.model_fields:
                nearest = get_close_matches(str(key), list(cls.model_fields), n=1, cutoff=0)[0]
                raise ValueError(f"there is no setting '{key}'; the nearest is '{nearest}'")
        return given
