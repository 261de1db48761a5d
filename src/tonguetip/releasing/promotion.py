"""Changing the champion: promoting a candidate, keeping the champion, and rolling back.

Each step can be repeated after a crash.
"""

import html
from pathlib import Path

from tonguetip.errors import UserError
from tonguetip.releasing import history
from tonguetip.releasing.announcing import announce
from tonguetip.releasing.comparison import holds_withheld_text
from tonguetip.releasing.history import Decision
from tonguetip.releasing.stored import Stored, release_name
from tonguetip.storage import paths
from tonguetip.storage.files import copy, remove
from tonguetip.workspace import Workspace, fingerprints

DECISION = "<!--decision-->"  # in report.html


def store(root: Path, candidate: Stored, reason: str, figures: dict[str, float]) -> None:
    """Copy a candidate into releases/, and record that it is the champion."""
    draft, before = Stored(root / paths.STORING), history.champion(root)
    remove(draft.folder)
    copy(candidate.folder, draft.folder)
    page = (draft.release / paths.REPORT).read_text(encoding="utf-8")
    (draft.release / paths.REPORT).write_bytes(page.replace(DECISION, html.escape(reason)).encode())
    stored = Stored(root / paths.RELEASES / release_name(draft.release))
    if release_name(stored.release) != stored.name:
        remove(stored.folder)
        stored.folder.parent.mkdir(exist_ok=True)
        draft.folder.rename(stored.folder)
    remove(draft.folder)
    parent = before.name if before else ""
    history.record(
        root, Decision("promoted", reason, stored.name, parent, candidate.lineage, figures)
    )


def settle(workspace: Workspace) -> None:
    """Give the champion today's block list, layout and credit, and put it in `release/`."""
    root, champion = workspace.root, history.champion(workspace.root)
    assert champion
    wanted = (champion.lineage.model, fingerprints.packaging(workspace))
    had_or_undone = [champion.lineage, *history.rolled_back(root)]
    if wanted not in [(lineage.model, lineage.packaging) for lineage in had_or_undone]:
        from tonguetip.releasing.repackaging import package_again

        with package_again(champion, workspace) as (candidate, reason):
            store(root, candidate, reason, {})
    announce(root)


def keep_champion(workspace: Workspace, reason: str) -> None:
    """Record that the champion stays, because its challenger broke a budget or a check."""
    if champion := history.champion(workspace.root):
        last = history.decisions(workspace.root)[-1]
        if last.outcome != "kept" or last.lineage:  # a schedule would say it again every hour
            history.record(workspace.root, Decision("kept", reason, champion.name))
        settle(workspace)


def roll_back(workspace: Workspace) -> None:
    """Make the release before the champion the champion again."""
    root = workspace.root
    champion, previous = history.champion(root), history.previous(root)
    if not champion or not previous:
        raise UserError("There is no earlier release to go back to.")
    if holds_withheld_text(previous.verified(), champion):
        raise UserError(
            "The release before this one learned text that has since been excluded, corrected or "
            "made private, so it cannot come back."
        )
    reason = f"Release {champion.name} was rolled back."
    history.record(root, Decision("rolled back", reason, previous.name, "", champion.lineage))
    settle(workspace)
