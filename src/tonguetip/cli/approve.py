"""`tonguetip approve`: release what is waiting for a person, or ship a source with no contest."""

import argparse
from pathlib import Path, PurePosixPath

from tonguetip import console
from tonguetip.admission.announcing import announce
from tonguetip.admission.deciding import approve_release, approve_sources
from tonguetip.admission.summary import summarised, told
from tonguetip.corpus.account import load_account
from tonguetip.errors import UserError
from tonguetip.releasing import history
from tonguetip.storage import paths
from tonguetip.storage.locking import locked
from tonguetip.workspace import Workspace
from tonguetip.workspace.upgrade import bring_up_to_date
from tonguetip_flows.runner.dvc import version_releases
from tonguetip_flows.runner.launch import launch


def run(args: argparse.Namespace) -> None:
    root = Workspace.here().root
    with locked(root, wait=True):
        bring_up_to_date(root)
        if args.sources:
            approve_sources(root, [_source_id(root, given) for given in args.sources])
            with summarised(root, root):
                launch(root, "build")
            return
        if history.waiting(root):  # a word may have been dropped since it was made
            with history.noting(root) as decisions:
                launch(root, "amend")
            for line in told(root, decisions):
                print(line)
        with console.noise_to(root / paths.log("approve")):
            approve_release(root)
            announce(root)
            version_releases(root)
        print(f"Approved. {history.decisions(root)[-1].release} is now in release/.")


def _source_id(root: Path, given: str) -> str:
    """Find the one source that has a name, or whose hash begins as `status` shows it."""
    sources = load_account(root).sources if (root / paths.ACCOUNT).exists() else []
    found = [s for s in sources if given in (s.id[:8], s.name, PurePosixPath(s.name).name)]
    if len(found) != 1:
        fault = "more than one source has" if found else "no source that a run has read has"
        raise UserError(f"{given}: {fault} that name. `tonguetip status` gives the command.")
    return found[0].id
