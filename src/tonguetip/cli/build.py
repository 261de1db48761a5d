"""`tonguetip build`: make or update a workspace, then run its pipeline."""

import argparse
from contextlib import chdir
from pathlib import Path

from tonguetip.admission.summary import summarised
from tonguetip.consent.sources import Donation, add_sources
from tonguetip.storage import paths
from tonguetip.storage.locking import locked
from tonguetip.workspace import Workspace, scaffold
from tonguetip_flows.runner.launch import launch


def run(args: argparse.Namespace) -> None:
    root: Path = args.out.resolve()
    scaffold.check(root, args.language)
    with locked(root):
        scaffold.prepare(root, args.language, args.preset, args.name)
        donation = Donation(args.contributor, args.consent, args.terms, args.tier)
        tiers = Workspace(root).settings.corpus.tiers
        for outcome in add_sources(root / paths.RAW, args.files, donation, tiers):
            if not outcome.is_plain:  # the summary lists every source
                print(outcome, flush=True)
        with summarised(root, Path.cwd(), always=True), chdir(root):
            launch(root, "build")
