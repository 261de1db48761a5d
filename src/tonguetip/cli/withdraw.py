"""`tonguetip withdraw`: remove a person's text, and all that was made from it."""

import argparse
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from tonguetip.admission.summary import summarised
from tonguetip.consent.holdings import Holding
from tonguetip.consent.search import Finding, search
from tonguetip.consent.withdrawal import Withdrawal
from tonguetip.console import printable
from tonguetip.corpus.readers.gathering import first_names
from tonguetip.errors import UserError
from tonguetip.storage import paths, scratch
from tonguetip.storage.locking import Busy, locked
from tonguetip.workspace import Workspace
from tonguetip.workspace.dvc_config import cache_elsewhere
from tonguetip.workspace.upgrade import bring_up_to_date
from tonguetip_flows.purge import finish_withdrawal
from tonguetip_flows.runner.launch import launch

BEYOND_RECALL = """\
This cannot recall:
  keyboards that people have installed, and any copy of a release that you have shared;
  what was pushed to a DVC remote (push again, then run `dvc gc --workspace --cloud`);
  copies and backups of this workspace or its databases, and the person's original files."""

_DOUBTS = {
    "speaker": "the speaker {speaker} may be the same person",
    "label": "their name stands as a speaker's or an author's does",
    "copy": "it has a copy of text that its writer took back",
    "file name": "it is named after them",
    "unsearched": "it is not all text, or not UTF-8, so it could not be searched",
}
_FIXES = """\
For each file, do one of these, and then run this command again:
  if all of it is theirs, add --theirs "FILE" to the command, which deletes it;
  if some of it is, edit that file to take out those lines and their name
    (for a PDF or a scan, save what `tonguetip read "FILE"` prints as a .txt file under the
    source's name, edit that, and `tonguetip add` it with --trust);
  if none of it is, add --not-theirs "FILE"."""
_NO_TEXT = """\
Their consent record is deleted, but no text is recorded as theirs, so none was removed.
If a source that `tonguetip status` lists is theirs, run this again with --theirs "ITS NAME"."""


def run(args: argparse.Namespace) -> None:
    root = Workspace.here().root
    with locked(root, wait=True):
        bring_up_to_date(root)
        has_purged, _ = _try_to_purge(root)
        withdrawal = Withdrawal.of(
            Workspace(root), args.name, args.theirs, args.not_theirs, earlier=args.earlier
        )
        cleared = withdrawal.cleared
        if consequences := list(_consequences(withdrawal)):
            _print(["This deletes, for good:", *consequences, *BEYOND_RECALL.splitlines()])
            if not (args.yes or _confirmed()):
                raise UserError("Nothing was deleted. Answer yes, or give --yes.")
        withdrawal.carry_out()
        has_purged_now, obstacle = _try_to_purge(root)
        scratch.remove_abandoned()

        findings = search(Workspace(root), withdrawal.name, cleared)
        _print(_notes(withdrawal, findings))
        unsettled = _unsettled(withdrawal, findings) + obstacle
        if not unsettled:
            print("Withdrawn.", flush=True)
        was_stopped = withdrawal.withdrew_before and not (root / paths.RELEASE).exists()
        try:
            if (has_purged or has_purged_now or was_stopped) and not obstacle:
                _rebuild(root)
        finally:
            _print(unsettled)  # last, where it is seen
    if unsettled:
        raise UserError("The withdrawal is not complete: some of their text may remain.")


def finish_interrupted() -> None:
    """Finish a purge that was stopped, before another command uses the workspace."""
    root = Workspace.here().root
    with suppress(Busy), locked(root):
        bring_up_to_date(root)
        has_purged, obstacle = _try_to_purge(root)
        _print(obstacle)
        if has_purged:
            print("An interrupted purge is finished. Run its `withdraw` again to check the result.")


def _try_to_purge(root: Path) -> tuple[bool, list[str]]:
    """Say whether a purge was done, or what stopped it. This command may be what mends that."""
    try:
        return finish_withdrawal(Workspace(root)), []
    except UserError as error:
        return False, ["The purge cannot end until this is put right:", *str(error).splitlines()]


def _rebuild(root: Path) -> None:
    with summarised(root, root):
        launch(root, "retrain")


def _consequences(withdrawal: Withdrawal) -> Iterator[str]:
    if withdrawal.has_a_record:
        yield "  the record of their consent;"
    yield from sorted(f"  {_known_as(holding)};" for holding in withdrawal.given)
    for holding, left in withdrawal.shared.items():
        whole = all(rest and not rest.reading.passages for rest in left)
        how = ", which has only their text" if whole else ", keeping only other people's sentences"
        yield f"  {_known_as(holding)}{how};"
    yield from sorted(f"  their name in that of {_known_as(h)};" for h in withdrawal.misnamed)
    for section, key in withdrawal.settings_to_reset:
        yield f"  the setting {section}.{key}, which names their file, and so {section} is set off;"
    if withdrawal.changes_the_corpus:
        yield "  every release, run and model made from their text, and DVC's earlier versions;"
        yield "  what any stage that you added to dvc.yaml has made from the corpus."
        yield "The keyboard is then built again."


def _notes(withdrawal: Withdrawal, findings: list[Finding]) -> Iterator[str]:
    """List what is left that is not their text in the workspace."""
    mentions = [finding for finding in findings if finding.kind == "mention"]
    if any(finding.kind == "file name" for finding in findings):  # the register only repeats it
        mentions = [finding for finding in mentions if not finding.holding.is_in(paths.REGISTER)]
    if mentions:
        yield "Their name is mentioned here, in text that is not theirs. Edit it out if you wish:"
        yield from (f"  {_place(finding)}" for finding in mentions)
    if outside := [path for path in withdrawal.outside if path.exists()]:
        yield "These are outside the workspace and are no longer used. Delete them yourself:"
        yield from (f"  {path}" for path in outside)


def _unsettled(withdrawal: Withdrawal, findings: list[Finding]) -> list[str]:
    """Say why their text may remain, and what to do. With nothing to say, it is gone."""
    lines = []
    for finding in findings:
        if finding.kind != "mention":
            lines.append(
                f"  {_place(finding)}: {_DOUBTS[finding.kind].format(**finding._asdict())}."
            )
        if finding.speaker:
            lines.append(f'    If so, first run: tonguetip withdraw "{finding.speaker}"')
    if lines:
        lines = ["Not settled. Their text may still be in these files:", *lines]
        lines += _FIXES.splitlines()
    elif not withdrawal.has_text:
        lines = _NO_TEXT.splitlines()
    if withdrawal.has_text and (cache := cache_elsewhere(withdrawal.workspace.root)):
        lines += [
            f"DVC's cache is set to {cache}, which may have their text.",
            "Remove cache.dir from .dvc/config and .dvc/config.local, delete that folder once no",
            "other project needs it, and run this command again.",
        ]
    return lines


def _known_as(holding: Holding) -> str:
    if source := holding.source:
        return source.name + (f" (from {source.contributor})" if source.contributor else "")
    return holding.shown


def _place(finding: Finding) -> str:
    holding, places = finding.holding, list(dict.fromkeys(finding.places))
    file = f"{holding.shown} [{_known_as(holding)}]" if holding.source else holding.shown
    return f"{file}, {first_names(places, 8)}" if places else file


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line), flush=True)


def _confirmed() -> bool:
    try:
        return input("Go on? [yes/no] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False
