"""releases/history.json: every decision about `release/`, oldest first."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from tonguetip.releasing.stored import Lineage, Stored
from tonguetip.storage import formats, paths

Outcome = Literal["promoted", "kept", "rolled back", "withdrawn", "approved"]
# How a release came to be: through the gate, or from the champion's own text by people's
# decisions. It is an upgrade if that was the first by another version of Tonguetip.
Kind = Literal["challenger", "amendment", "upgrade"]


@dataclass(frozen=True)
class Decision:
    outcome: Outcome
    reason: str  # with no text and no names
    release: str = ""  # the champion afterwards
    parent: str = ""  # of a promoted release: the champion before it
    lineage: Lineage | None = None  # of the challenger, or of the release that was rolled back
    figures: dict[str, float] = field(default_factory=dict)
    kind: Kind = "challenger"
    offer: str = ""  # a hash of the waiting text and the settings that need no judging again
    waits: bool = False  # for `tonguetip approve`, before `release` goes into release/
    when: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))

    @property
    def title(self) -> str:
        if self.waits and self.outcome == "promoted":
            return "Waiting for approval"
        # Not "Withdrawn", since only `withdraw` knows whether all of a person's text went.
        titles = {"kept": "Champion kept", "withdrawn": "Purged"}
        return titles.get(self.outcome, self.outcome.capitalize())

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
    """Find the stored release that challengers must beat. It may still wait for approval."""
    return _last(root, decisions(root))


def released(root: Path) -> Stored | None:
    """Find the stored release that `release/` is a copy of."""
    past = decisions(root)
    found = _last(root, [d for d in past if d.outcome != "kept" and not d.waits])
    may_be_purged = any(d.outcome == "withdrawn" and d.waits for d in past)
    return None if found and may_be_purged and not found.folder.exists() else found


def waiting(root: Path) -> Stored | None:
    """Find the champion, if it waits for `tonguetip approve`."""
    found = champion(root)
    return found if found != released(root) else None


def was_released(root: Path, release: Stored) -> bool:
    """Say whether a release has ever been in `release/`, itself or as another's ancestor."""
    names = [decision.release for decision in line(root)]
    shown = {d.release for d in decisions(root) if d.outcome != "kept" and not d.waits}
    return not shown.isdisjoint(names[names.index(release.name) :])


def line(root: Path) -> list[Decision]:
    """List the promotions that led to the champion, passing over those that were rolled back."""
    found: list[Decision] = []
    for decision in decisions(root):
        if decision.outcome == "promoted":
            found.append(decision)
        while decision.outcome == "rolled back" and found[-1].release != decision.release:
            found.pop()
    return found


def previous(root: Path) -> Stored | None:
    """Find the release before the champion's model came, passing over those that were purged.

    Amendments are no steps of their own, since a rollback does not undo people's decisions.
    """
    promotions = line(root)
    while promotions and promotions.pop().kind == "amendment":
        pass
    stored = (root / paths.RELEASES / decision.release for decision in reversed(promotions))
    return next((Stored(folder) for folder in stored if folder.is_dir()), None)


def upgrades_rolled_back(root: Path) -> set[str]:
    """Give the code fingerprint of each upgrade that was rolled back."""
    upgrades = [decision for decision in decisions(root) if decision.kind == "upgrade"]
    return {d.lineage.code for d in upgrades if d.lineage and d not in line(root)}


def offers_judged(past: list[Decision]) -> set[str]:
    """Give the offers that the gate has ruled on since a challenger last won."""
    found: set[str] = set()
    for decision in past:
        if decision.outcome == "promoted" and decision.kind == "challenger":
            found.clear()
        found.add(decision.offer)
    return found


def _last(root: Path, among: list[Decision]) -> Stored | None:
    name = among[-1].release if among else ""
    return Stored(root / paths.RELEASES / name) if name else None
