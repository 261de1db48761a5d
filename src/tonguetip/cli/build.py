"""`tonguetip build`: make or update a workspace, then run its pipeline."""

import argparse
from pathlib import Path

from tonguetip import pipeline, scaffold
from tonguetip.corpus.sources import add_sources
from tonguetip.workspace import Workspace


def run(args: argparse.Namespace) -> None:
    root: Path = args.out.resolve()
    scaffold.check(root, args.language)
    with pipeline.alone(root):
        scaffold.prepare(root, args.language, args.preset)
        add_sources(
            root / "data/raw",
            args.files,
            contributor=args.contributor,
            consent=args.consent,
            tiers=args.tier,
            terms=args.terms,
            default_tiers=Workspace(root).settings.corpus.tiers,
        )
        pipeline.reproduce(root)
