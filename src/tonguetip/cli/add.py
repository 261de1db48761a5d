"""`tonguetip add`: a volunteer's files, and their consent."""

import argparse
from pathlib import Path

from tonguetip.consent.folders import folder_name
from tonguetip.consent.intake import Intake, record_consent
from tonguetip.consent.sources import Donation
from tonguetip.console import printable
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.locking import locked
from tonguetip.workspace import Workspace

LONGEST_NAME = 60


def run(args: argparse.Namespace) -> None:
    workspace, name = Workspace.here(), " ".join(args.contributor.split())
    if not name or len(folder_name(name).encode()) > 4 * LONGEST_NAME:
        raise UserError(f"--contributor: give a name of 1 to {LONGEST_NAME} letters.")
    with locked(workspace.root, wait=True):
        with Intake(workspace, unattended=False, trust=args.trust) as intake:
            intake.take(args.files, Donation(name, args.consent, args.terms, args.tier))
        fates = {outcome.fate for outcome in intake.outcomes}
        for outcome in intake.outcomes:
            print(outcome)
        if fates == {"withdrawn"}:
            raise UserError("Nothing was added.")
        name, consent = record_consent(workspace.root, name, args.consent, may_widen=not args.files)
    folder = Path(paths.INBOX, folder_name(name))
    print(printable(f"Files put in {folder} will be taken with consent: {consent}."))
    if "added" in fates:
        print("Next: tonguetip retrain")
    elif args.files and "known" not in fates:
        raise UserError("Nothing was added. `tonguetip status` lists what is in quarantine.")
