"""releases/history.json: every decision about `release/`, oldest first."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from tonguetip.errors import UserError
from tonguetip.releasing.stored import Lineage, Stored
from tonguetip.storage import paths
from tonguetip.storage.files import read_json, write_json

FORMAT = 1
Outcome = Literal["promoted", "kept", "rolled back", "withdrawn"]


@dataclass(frozen=True)
class Decision:
    outcome: Outcome
    reason: str  # with no text and no names
    release: str = ""  # the champion afterwards
    parent: str = ""  # of a promoted release: the champion before it
    judged: Lineage | None = None  # of the challenger, or of the release that was rolled back
    figures: dict[str, float] = field(default_factory=dict)
    when: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))

    @property
    def title(self) -> str:
        return "Champion kept" if self.outcome == "kept" else self.outcome.capitalize()


def decisions(root: Path) -> list[Decision]:
    path = root / paths.HISTORY
    if not path.exists():
        return []
    stored = read_json(path)
    if stored["format"] > FORMAT:
        raise UserError(f"{path} was written by a newer Tonguetip. Upgrade to open it.")
    return [
        Decision(**{**entry, "judged": entry["judged"] and Lineage(**entry["judged"])})
        for entry in stored["decisions"]
    ]


def record(root: Path, decision: Decision) -> None:
    entries = [asdict(entry) for entry in (*decisions(root), decision)]
    write_json(root / paths.HISTORY, {"format": FORMAT, "decisions": entries})


@contextmanager
def noting(root: Path) -> Iterator[list[Decision]]:
    """A list that holds, at the end, the decisions that were made meanwhile."""
    before, made = len(decisions(root)), list[Decision]()
    yield made
    made += decisions(root)[before:]


def champion(root: Path) -> Stored | None:
    name = next((decision.release for decision in reversed(decisions(root))), "")
    return Stored(root / paths.RELEASES / name) if name else None


def previous(root: Path) -> Stored | None:
    """The release before the champion, passing over those rolled back or purged."""
    line: list[str] = []
    for decision in decisions(root):
        if decision.outcome == "promoted":
            line = [name for name in line if name != decision.release] + [decision.release]
        elif decision.outcome == "rolled back":
            line = line[: line.index(decision.release) + 1]
    stored = (root / paths.RELEASES / name for name in reversed(line[:-1]))
    return next((Stored(folder) for folder in stored if folder.is_dir()), None)
