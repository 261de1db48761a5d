"""Each family's entrant: its best model, exported and measured, or why there is none."""

from dataclasses import asdict, dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tonguetip.storage import paths
from tonguetip.storage.files import read_json, write_json
from tonguetip.workspace import Workspace

NO_FAIRSEQ = (
    "fairseq2 is not installed. Add it on Linux or Apple silicon by installing Tonguetip "
    'with its extra: pip install ".[transformer]"'
)


@dataclass(frozen=True)
class FamilyResult:
    family: str
    left_out: str = ""
    trials: int = 0
    choices: dict[str, Any] = field(default_factory=dict)
    seed: int = 0
    epochs: int = 0
    figures: dict[str, float] = field(default_factory=dict)  # on validation text
    keys: list[int] = field(default_factory=list)  # by sentence, without help
    presses: list[int] = field(default_factory=list)
    fine_tuned: bool = False
    resting: bool = False  # left out by the preset or the plan, which is nothing to report

    def save(self, folder: Path) -> None:
        write_json(folder / "entrant.json", asdict(self))

    @classmethod
    def load(cls, folder: Path) -> "FamilyResult":
        return cls(**read_json(folder / "entrant.json"))


def champion_to_fine_tune(workspace: Workspace) -> FamilyResult | None:
    """The champion, if the plan is to fine-tune it."""
    folder = workspace.root / paths.START / paths.WINNER
    return FamilyResult.load(folder) if folder.is_dir() else None


def skipped_family(workspace: Workspace, family: str) -> FamilyResult | None:
    """A family's entrant, if it is not to be tuned in this run."""
    settings = workspace.settings
    if champion := champion_to_fine_tune(workspace):
        is_other = family != champion.family
        return (
            FamilyResult(family, "this run fine-tunes another", resting=True) if is_other else None
        )
    if not getattr(settings.families[family].trials, settings.preset):
        return FamilyResult(
            family, f"it has no trials with the {settings.preset} preset", resting=True
        )
    if family == "transformer" and not find_spec("fairseq2"):
        return FamilyResult(family, NO_FAIRSEQ)
    return None
