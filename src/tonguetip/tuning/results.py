"""Each family's result: its best model as it was measured, or why there is none."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from tonguetip.models.families import FAMILIES
from tonguetip.storage import formats, paths
from tonguetip.workspace import Workspace

RESULT_FILE = "result.json"
FIT_FILE = "fit.npz"  # the weights, in a trial's folder and in a family's
_FIRST_RESULT_FILE = "entrant.json"  # version 1, which stored releases may still hold


@dataclass(frozen=True)
class FamilyResult:
    family: str
    left_out: str = ""  # why there is no model, if there is none
    trials: int = 0
    choices: dict[str, Any] = field(default_factory=dict)  # the winning hyperparameters
    seed: int = 0
    epochs: int = 0
    figures: dict[str, float] = field(default_factory=dict)  # on validation text
    keys: list[int] = field(default_factory=list)  # of each validation sentence, without help
    presses: list[int] = field(default_factory=list)  # the same, with suggestions
    fine_tuned: bool = False
    skipped: bool = False  # left out by the preset or the plan, which is nothing to report
    run: str = ""  # MLflow's id of the family's "best" or "fine-tuned" run
    trial_run: str = ""  # that of the trial which found `choices`, perhaps in an earlier build

    def save(self, folder: Path) -> None:
        formats.FAMILY_RESULT.write(folder / RESULT_FILE, asdict(self))

    @classmethod
    def load(cls, folder: Path) -> "FamilyResult":
        path = folder / RESULT_FILE
        if not path.exists() and (folder / _FIRST_RESULT_FILE).exists():
            path = folder / _FIRST_RESULT_FILE
        with formats.FAMILY_RESULT.reading(path) as stored:
            del stored[formats.FAMILY_RESULT.key]
            return cls(**stored)


def champion_to_fine_tune(workspace: Workspace) -> FamilyResult | None:
    """Load the champion's result, if the plan is to fine-tune it."""
    folder = workspace.root / paths.START / paths.WINNER
    return FamilyResult.load(folder) if folder.is_dir() else None


def skipped_family(workspace: Workspace, family: str) -> FamilyResult | None:
    """Give the result that stands for a family which this run does not tune, or else None."""
    settings = workspace.settings
    if champion := champion_to_fine_tune(workspace):
        if family == champion.family:
            return None
        return FamilyResult(family, "this run fine-tunes another", skipped=True)
    if not settings.families[family].trials.of(settings.preset):
        reason = f"it has no trials with the {settings.preset} preset"
        return FamilyResult(family, reason, skipped=True)
    if reason := FAMILIES[family].why_unavailable:
        return FamilyResult(family, reason)
    return None
