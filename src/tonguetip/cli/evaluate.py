"""`tonguetip evaluate`: a release's figures on any text, or its report's figures once more."""

import argparse
import json
import sys
from pathlib import Path

from tonguetip.cli.suggest import load_quietly
from tonguetip.corpus.cleaning.preparation import sentences_in
from tonguetip.corpus.settings import CorpusSettings, OrthographySettings
from tonguetip.errors import UserError
from tonguetip.evaluation import metrics
from tonguetip.releasing.learned_text import learned_share, stored_original
from tonguetip.releasing.stored import Stored

TABLE = """\
{words:,} words, {unseen_words:.1f}% of them new to the model
suggestions      {menus}
keys saved %     {saved}
next word %      {top}
MRR                 {mrr:.3f}
bits per character  {bits_per_character:.3f}"""
FLATTERED = """\
This model has learned {:.0f}% of this text, so these figures flatter it.
For fair ones, give it other text, or run `tonguetip evaluate --held-out` in its workspace."""
FLATTERING = 3  # percent of the words; any two texts share a few stock sentences


def run(args: argparse.Namespace) -> None:
    if not args.files and not args.held_out:
        raise UserError("Name a file to type, or add --held-out to type the report's test text.")
    predictor = load_quietly(args)
    stored = _stored(args.model) if args.held_out else None
    model = stored.held_out if stored else args.model
    if stored and not args.files:
        sentences = stored.inputs.held_out("test")
    else:
        orthography = OrthographySettings(**predictor.graph.manifest.orthography)
        sentences = list(sentences_in(args.files, args.tier, CorpusSettings(), orthography))
    if not any(map(predictor.orthography.words, sentences)):
        raise UserError(
            "These files hold no sentences to type. `tonguetip read` shows what is read."
        )
    figures, typing = metrics.accuracy(model, sentences)
    learned = learned_share(model, sentences, predictor.orthography)
    if args.json:
        print(json.dumps(figures | {"learned_text": learned}))
    else:
        rows = {
            "menus": "".join(f"{shown:7}" for shown in metrics.MENUS),
            "saved": "".join(f"{typing.saved(shown):7.1f}" for shown in metrics.MENUS),
            "top": "".join(f"{figures[f'top_{shown}']:7.1f}" for shown in metrics.MENUS),
        }
        if stored:
            print(f"The held-out fit, {model}")
        print(TABLE.format(**figures, **rows))
    if learned >= FLATTERING:
        print(FLATTERED.format(learned), file=sys.stderr if args.json else sys.stdout)


def _stored(release: Path) -> Stored:
    stored = stored_original(release)
    if not stored:
        raise UserError(
            f"The held-out fit of {release} is in releases/ of the workspace that made it. "
            "Run this command in that workspace."
        )
    return stored
