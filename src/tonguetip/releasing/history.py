"""releases/history.json: every decision about `release/`, oldest first."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from tonguetip.releasing.stored import Lineage, Stored
from tonguetip.storage import formats, paths

Outcome = Literal["promoted", "kept", "rolled back", "withdrawn"]


@dataclass(frozen=True)
class Decision:
    outcome: Outcome
    reason: str  # with no text and no names
    release: str = ""  # the champion afterwards
    parent: str = ""  # of a promoted release: the champion before it
    lineage: Lineage | None = None  # of the challenger, or of the release that was rolled back
    figures: dict[str, float] = field(default_factory=dict)
    when: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))

    @property
    def title(self) -> str:
        return "Champion kept" if self.outcome == "kept" else self.outcome.capitalize()

    def __str__(self) -> str:
        return f"{self.title}. {self.reason}"


def decisions(root: Path) -> list[Decision]:
    path = root / paths.HISTORY
    if not path.exists():
        return []
    with formats.HISTORY.reading(path) as stored:
        return [
            Decision(**{**entry, "lineage": entry["lineage"] and Lineage(**entry["lineage"])})
            for entry in stored["decisions"]
        ]


def rolled_back(root: Path) -> list[Lineage]:
    """List the lineages of the releases that were rolled back."""
    return [d.lineage for d in decisions(root) if d.outcome == "rolled back" and d.lineage]


def record(root: Path, decision: Decision) -> None:
    entries = [asdict(entry) for entry in (*decisions(root), decision)]
    formats.HISTORY.write(root / paths.HISTORY, {"decisions": entries})


@contextmanager
def noting(root: Path) -> Iterator[list[Decision]]:
    """Give a list that holds, after the block, the decisions that were made during it."""
    before, made = len(decisions(root)), list[Decision]()
    try:
        yield made
    finally:
        made += decisions(root)[before:]


def champion(root: Path) -> Stored | None:
    """Find the stored release that `release/` is a copy of."""
    name = next((decision.release for decision in reversed(decisions(root))), "")
    return Stored(root / paths.RELEASES / name) if name else None


def previous(root: Path) -> Stored | None:
    """Find the release before the champion, passing over those rolled back or purged."""
    line: list[str] = []
    for decision in decisions(root):
        if decision.outcome == "promoted":
            line = [name for name in line if name != decision.release] + [decision.release]
        elif decision.outcome == "rolled back":
            line = line[: line.index(decision.release) + 1]
    stored = (root / paths.RELEASES / name for name in reversed(line[:-1]))
    return next((Stored(folder) for folder in stored if folder.is_dir()), None)
