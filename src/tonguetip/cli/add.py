"""`tonguetip add`: a volunteer's files and their consent, or a file that has been corrected."""

import argparse
from contextlib import chdir
from pathlib import Path

from tonguetip.consent import inbox
from tonguetip.consent.claims import Claims
from tonguetip.consent.folders import folder_name
from tonguetip.consent.giving import Donation, consent_of
from tonguetip.consent.intake import Intake, record_consent
from tonguetip.consent.outcomes import Outcome, add_command, giver_options
from tonguetip.consent.register import load_register
from tonguetip.console import printable
from tonguetip.corpus.readers.gathering import first_names
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.locking import locked
from tonguetip.workspace import Workspace

LONGEST_NAME = 60


def run(args: argparse.Namespace) -> None:
    with chdir(args.workspace):
        workspace = Workspace.here()
    donation = Donation(args.contributor or "", args.consent, args.terms, args.tier, args.trust)
    _check(args, donation)
    with locked(workspace.root, wait=True):
        outcomes = _take(workspace, args, donation)
        for outcome in outcomes:
            print(outcome)
        fates = {outcome.fate for outcome in outcomes}
        if fates == {"withdrawn"}:
            raise UserError("Nothing was added.")
        if donation.name and donation.consent:
            _open_inbox(workspace.root, donation, is_asked=not (args.files or args.related))
    if fates & {"added", "changed"}:
        place = "" if workspace.root == Path.cwd() else f", in {workspace.root}"
        print(f"Next{place}: tonguetip retrain")
    elif args.files and "known" not in fates:
        raise UserError("Nothing was added. `tonguetip status` lists what is in quarantine.")


def _check(args: argparse.Namespace, donation: Donation) -> None:
    is_too_long = len(folder_name(donation.name).encode()) > 4 * LONGEST_NAME
    if args.contributor is not None and (donation.name in ("", "*") or is_too_long):
        raise UserError(f"--contributor: give a name of 1 to {LONGEST_NAME} letters.")
    if not donation.name and (args.all or not (args.files or args.related)):
        raise UserError("Name a file, or a person with --contributor NAME and --consent.")
    if not donation.consent and (args.all or args.related or not args.files):
        raise UserError("Give the consent too: --consent publish or --consent private.")
    if args.related and args.tier:
        raise UserError("--tier does not apply to related text. Set corpus.tiers in params.yaml.")


def _take(workspace: Workspace, args: argparse.Namespace, donation: Donation) -> list[Outcome]:
    claims, only_again = Claims(workspace), not donation.consent
    claims.bring_related(args.related, donation)
    with Intake(workspace, unattended=False, trust=args.trust, only_again=only_again) as intake:
        intake.take(claims.take(args.files, donation), donation)
        if args.all:
            intake.sources.give_all(donation)
            claims.take_all(donation)
    claims.save()
    return [*intake.outcomes, *claims.outcomes]


def _open_inbox(root: Path, donation: Donation, *, is_asked: bool) -> None:
    """Record the consent for a person's inbox. `is_asked` if no file was given."""
    assert donation.consent
    name, consent = record_consent(root, donation.name, donation.consent, may_widen=is_asked)
    folder = Path(paths.INBOX, folder_name(name))
    said = [f"Files put in {folder} will be taken with consent: {consent}."]
    if is_asked and (target := inbox.accept_link(root, name)):
        said.append(f"It is a link: each run will move the files out of {target}.")
    said += [line for says in inbox.ignored(root) for line in says.splitlines()]
    if is_asked and (others := _files_of(root, donation)):
        were = "published" if consent == "private" else "private"
        command = add_command(root, *giver_options(name, consent), "--all")
        said.append(f"What {name} gave before is still {were}: {first_names(others, 10)}.")
        verb = "make that private" if consent == "private" else "publish that"
        said.append(f"To {verb} too, run: {command}")
    print("\n".join(map(printable, said)))


def _files_of(root: Path, donation: Donation) -> list[str]:
    """Name the files that a person gave with the other consent."""
    register = load_register(root / paths.RAW)
    named = [*((s, s.name) for s in register.sources), *((c, c.file) for c in register.claims)]
    return [
        name
        for given, name in named
        if donation.is_by(*given.givers) and consent_of(given, donation) != donation.consent
    ]
