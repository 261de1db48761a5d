"""Each family's entrant: its best model, exported and measured, or why there is none."""

from dataclasses import asdict, dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tonguetip.files import read_json, write_json
from tonguetip.workspace import Workspace

START = "build/plan/start"  # the champion's inputs, if it is to be fine-tuned
RESTING = "it has no trials in this run"
NO_FAIRSEQ = (
    "fairseq2 is not installed. Add it on Linux or Apple silicon by installing Tonguetip "
    'with its extra: pip install ".[transformer]"'
)


@dataclass(frozen=True)
class Entrant:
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

    def save(self, folder: Path) -> None:
        write_json(folder / "entrant.json", asdict(self))

    @classmethod
    def load(cls, folder: Path) -> "Entrant":
        return cls(**read_json(folder / "entrant.json"))


def champion_entrant(workspace: Workspace) -> Entrant | None:
    """The champion, if the plan is to fine-tune it."""
    folder = workspace.root / START / "build/winner"
    return Entrant.load(folder) if folder.is_dir() else None


def reason_to_skip(workspace: Workspace, family: str) -> str:
    settings = workspace.settings
    if champion := champion_entrant(workspace):
        return "" if family == champion.family else f"{RESTING}, which fine-tunes the champion"
    if not getattr(settings.families[family].trials, settings.preset):
        return f"{RESTING}, with the {settings.preset} preset"
    return NO_FAIRSEQ if family == "transformer" and not find_spec("fairseq2") else ""
