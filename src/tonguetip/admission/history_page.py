"""reports/history.html: each decision, with the files, people and words that it changed."""

from pathlib import Path

from tonguetip import templates
from tonguetip.admission.changes import Changes, givers
from tonguetip.releasing import history
from tonguetip.releasing.stored import Stored
from tonguetip.storage import paths
from tonguetip.storage.files import write_whole


def changes_by_decision(root: Path, first: int = 0) -> dict[int, Changes]:
    """Give the changes of each decision from the `first` on, if its releases are still stored."""
    decisions, names, found = history.decisions(root), givers(root), {}
    for number, decision in list(enumerate(decisions))[first:]:
        before = decisions[number - 1].release if number else ""
        old, new = (Stored(root / paths.RELEASES / name) for name in (before, decision.release))
        if decision.release not in ("", before) and old.folder.is_dir() and new.folder.is_dir():
            found[number] = Changes.of(root, old if before else None, new, names)
    return found


def write_history_page(root: Path) -> None:
    decisions, released = history.decisions(root), history.released(root)
    stored = (Stored(root / paths.RELEASES / d.release) for d in decisions if d.release)
    page = templates.render(
        "admission/history.html",
        decisions=decisions,
        changes=changes_by_decision(root),
        releases={release.name: release for release in stored if release.folder.is_dir()},
        released=released and released.name,
        waiting=history.waiting(root),
    )
    write_whole(root / paths.HISTORY_REPORT, page)
