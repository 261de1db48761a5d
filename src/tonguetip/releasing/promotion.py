"""The one way into `release/`. Each step can be repeated after a crash."""

import html
import shutil
from dataclasses import replace
from pathlib import Path

from tonguetip.errors import UserError
from tonguetip.releasing import gate, history
from tonguetip.releasing.announcing import announce, switch
from tonguetip.releasing.gate import Verdict
from tonguetip.releasing.history import Decision
from tonguetip.releasing.stored import Stored, code_of, fingerprint, packaging_of
from tonguetip.storage import paths
from tonguetip.storage.files import remove
from tonguetip.workspace import Workspace

DECISION = "<!--decision-->"  # in report.html


def promote(workspace: Workspace) -> None:
    """Put the candidate through the gate, then make `release/` the champion."""
    root = workspace.root
    challenger, champion = Stored(root / paths.CANDIDATE), history.champion(root)
    verdict = gate.judge(challenger, champion, workspace)
    if verdict and verdict.ships:
        _store(root, challenger, verdict)
    elif verdict and champion:
        kept = Decision("kept", verdict.reason, champion.folder.name, "", challenger.lineage)
        history.record(root, replace(kept, figures=verdict.figures))
    _apply_choices(workspace)
    announce(workspace)


def refuse(workspace: Workspace, reason: str) -> None:
    """Record that the champion stays, because its challenger broke a budget or a check."""
    if champion := history.champion(workspace.root):
        last = history.decisions(workspace.root)[-1]
        if last.outcome != "kept" or last.judged:  # a schedule would say it again every hour
            history.record(workspace.root, Decision("kept", reason, champion.folder.name))
        announce(workspace)


def roll_back(workspace: Workspace) -> None:
    root = workspace.root
    champion, previous = history.champion(root), history.previous(root)
    if not champion or not previous:
        raise UserError("There is no earlier release to go back to.")
    if gate.holds_withheld_text(previous, champion):
        raise UserError(
            "The release before this one learned text that has since been excluded, corrected or "
            "made private, so it cannot come back."
        )
    reason = f"Release {champion.folder.name} was rolled back."
    history.record(
        root, Decision("rolled back", reason, previous.folder.name, "", champion.lineage)
    )
    switch(root)
    _apply_choices(workspace)
    announce(workspace)


def _apply_choices(workspace: Workspace) -> None:
    """A champion that stays still gets today's block list and layout, unless they were undone."""
    root, champion = workspace.root, history.champion(workspace.root)
    assert champion
    wanted = replace(champion.lineage, packaging=packaging_of(workspace))
    undone = [d.judged for d in history.decisions(root) if d.outcome == "rolled back"]
    if wanted not in (champion.lineage, *undone) and wanted.code == code_of(workspace):
        from tonguetip.releasing.candidate import package_again

        reason = "The block list, layout, translations or credit have changed. The model has not."
        with package_again(champion, workspace) as candidate:
            candidate.describe(wanted)
            _store(root, candidate, Verdict(True, reason))


def _store(root: Path, candidate: Stored, verdict: Verdict) -> None:
    draft, before = root / "build/storing", history.champion(root)
    remove(draft)
    shutil.copytree(candidate.folder, draft, copy_function=shutil.copyfile)
    report = draft / "release/report.html"
    page = report.read_text(encoding="utf-8").replace(DECISION, html.escape(verdict.reason))
    report.write_text(page, encoding="utf-8", newline="\n")
    name = fingerprint(draft / "release")
    (root / paths.RELEASES).mkdir(exist_ok=True)
    if not (root / paths.RELEASES / name).exists():
        draft.rename(root / paths.RELEASES / name)
    remove(draft)
    parent = before.folder.name if before else ""
    history.record(
        root, Decision("promoted", verdict.reason, name, parent, candidate.lineage, verdict.figures)
    )
