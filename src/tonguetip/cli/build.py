"""`tonguetip build`: make or update a workspace, then run its pipeline."""

import argparse
from contextlib import chdir
from pathlib import Path

from tonguetip import scaffold
from tonguetip.corpus.sources import Offer, add_sources
from tonguetip.locking import alone
from tonguetip.releasing import history
from tonguetip.releasing.summary import summary
from tonguetip.workspace import Workspace
from tonguetip_flows.running import reproduce


def run(args: argparse.Namespace) -> None:
    root: Path = args.out.resolve()
    scaffold.check(root, args.language)
    with alone(root):
        scaffold.prepare(root, args.language, args.preset, args.name)
        offer = Offer(args.contributor, args.consent, args.terms, args.tier)
        add_sources(root / "data/raw", args.files, offer, Workspace(root).settings.corpus.tiers)
        with chdir(root), history.noting(root) as decisions:
            reproduce()
        print(summary(root, decisions, Path.cwd()))
