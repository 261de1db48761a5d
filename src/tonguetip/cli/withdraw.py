"""`tonguetip withdraw`: remove a person's text, and all that was made from it."""

import argparse
from pathlib import Path

from tonguetip.consent.register import load_register
from tonguetip.consent.withdrawal import Withdrawal
from tonguetip.console import printable
from tonguetip.corpus.related_text import related_files
from tonguetip.errors import UserError
from tonguetip.releasing.summary import summarised
from tonguetip.storage import paths
from tonguetip.storage.locking import locked
from tonguetip.workspace import Workspace
from tonguetip.workspace.upgrade import bring_up_to_date
from tonguetip_flows.purge import finish_withdrawal
from tonguetip_flows.runner.launch import launch

BEYOND_RECALL = """\
This cannot recall:
  keyboards that people have installed, and any copy of a release that you have shared;
  what was pushed to a DVC remote (push again, then run `dvc gc --workspace --cloud`);
  copies and backups of this workspace or its databases, and the person's original files."""


def run(args: argparse.Namespace) -> None:
    workspace = Workspace.here()
    with locked(workspace.root, wait=True):
        bring_up_to_date(workspace.root)
        finish_withdrawal(workspace)
        withdrawal = Withdrawal.of(workspace, args.name)
        print("\n".join(map(printable, _consequences(withdrawal))), BEYOND_RECALL, sep="\n")
        if not (args.yes or _confirmed()):
            raise UserError("Nothing was withdrawn. Answer yes, or give --yes.")
        withdrawal.carry_out()
        finish_withdrawal(workspace)
        print("Withdrawn.", flush=True)
        if withdrawal.changes_the_corpus:
            with summarised(workspace.root, workspace.root):
                launch(workspace.root, "retrain")


def _consequences(withdrawal: Withdrawal) -> list[str]:
    root = withdrawal.workspace.root
    lines = ["This deletes, for good:"]
    if load_register(root / paths.RAW).contributor(withdrawal.name):
        lines.append("  the record of their consent;")
    lines += [f"  {source.name};" for source in withdrawal.given]
    lines += [f"  {path.relative_to(root)};" for path in withdrawal.waiting]
    shared = [source.name for source in withdrawal.spoken_in]
    shared += [str(path.relative_to(root)) for path in withdrawal.unregistered]
    lines += [f"  {name}, keeping only the other people's sentences;" for name in shared]
    if withdrawal.changes_the_corpus:
        lines += [
            "  every release, run and model made from that text, and DVC's earlier versions;",
            "  what any stage that you added to dvc.yaml has made from the corpus.",
            "The keyboard is then built from scratch.",
        ]
    unread = "These were not searched, so look in them for the person's text yourself:"
    names = [f"  {source.name}" for source in withdrawal.unreadable]
    names += [f"  {path}" for path in _outside_the_register(withdrawal.workspace)]
    return [*lines, unread, *names] if names else lines


def _outside_the_register(workspace: Workspace) -> list[str]:
    """List the places with text of which nobody's consent is recorded."""
    morphology, places = workspace.settings.morphology, []
    if related_files(workspace.root / paths.RELATED):
        places.append(str(paths.RELATED))
    if morphology.enabled and not Path(morphology.analyses).is_relative_to(paths.RAW):
        places.append(morphology.analyses)
    return places


def _confirmed() -> bool:
    try:
        return input("Go on? [yes/no] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False
