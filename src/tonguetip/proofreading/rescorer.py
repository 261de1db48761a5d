"""What the proofreading stage leaves for the command: a masked model, and how much say it has."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tonguetip.storage import formats

if TYPE_CHECKING:
    from tonguetip.proofreading.masked import Masked

NAME = "verdict.json"


@dataclass(frozen=True)
class Rescorer:
    """The masked model's folder, and its weight beside the counts in each task."""

    folder: Path = Path()
    errors: float = 0  # the masked model's weight in finding errors
    gaps: float = 0  # and in filling gaps

    @cached_property
    def model(self) -> "Masked":
        from tonguetip.proofreading.masked import Masked

        return Masked.load(self.folder)

    def save(self, figures: Mapping[str, object]) -> None:
        weights = {"errors": self.errors, "gaps": self.gaps}
        formats.MASKED_MODEL.write(self.folder / NAME, {"weights": weights, **figures})

    @classmethod
    def load(cls, folder: Path) -> "Rescorer":
        """Read what the stage left. Where it has not run, the counts decide alone."""
        if not (folder / NAME).exists():
            return cls()
        with formats.MASKED_MODEL.reading(folder / NAME) as stored:
            return cls(folder, **stored["weights"])
