"""Storing a candidate in releases/, as the new champion."""

import html
from dataclasses import replace
from pathlib import Path

from tonguetip.releasing import history
from tonguetip.releasing.history import Decision
from tonguetip.releasing.stored import Stored, release_name
from tonguetip.storage import paths
from tonguetip.storage.files import copy, remove

DECISION = "<!--decision-->"  # in report.html


def store(root: Path, candidate: Stored, decision: Decision) -> None:
    """Copy a candidate into releases/, and record that it is the champion."""
    draft, before = Stored(root / paths.STORING), history.champion(root)
    remove(draft.folder)
    copy(candidate.folder, draft.folder)
    page = (draft.release / paths.REPORT).read_text(encoding="utf-8")
    (draft.release / paths.REPORT).write_bytes(
        page.replace(DECISION, html.escape(decision.reason)).encode()
    )
    stored = Stored(root / paths.RELEASES / release_name(draft.release))
    if release_name(stored.release) != stored.name:
        remove(stored.folder)
        stored.folder.parent.mkdir(exist_ok=True)
        draft.folder.rename(stored.folder)
    else:  # the same files ship, as after an edit to a comment, but from other inputs
        copy(draft.inputs.root, stored.inputs.root)
        stored.write_lineage(candidate.lineage)
    remove(draft.folder)
    parent = before.name if before else ""
    history.record(
        root, replace(decision, release=stored.name, parent=parent, lineage=candidate.lineage)
    )
