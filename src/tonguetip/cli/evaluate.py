"""`tonguetip evaluate`: a release's figures on any text."""

import argparse
import json

from tonguetip.cli.suggest import load_quietly
from tonguetip.corpus.cleaning.preparation import sentences_in
from tonguetip.corpus.settings import CorpusSettings, OrthographySettings
from tonguetip.errors import UserError
from tonguetip.evaluation import metrics

TABLE = """\
{words:,} words, {unseen_words:.1f}% of them new to the model
suggestions      {menus}
keys saved %     {saved}
next word %      {top}
MRR                 {mrr:.3f}
bits per character  {bits_per_character:.3f}
A release has seen all its workspace's text, so only other text gives fair figures."""


def run(args: argparse.Namespace) -> None:
    predictor = load_quietly(args)
    orthography = OrthographySettings(**predictor.graph.manifest.orthography)
    sentences = list(sentences_in(args.files, args.tier, CorpusSettings(), orthography))
    if not any(map(predictor.orthography.words, sentences)):
        raise UserError(
            "These files hold no sentences to type. `tonguetip read` shows what is read."
        )
    figures, typing = metrics.accuracy(args.model, sentences)
    if args.json:
        print(json.dumps(figures))
        return
    rows = {
        "menus": "".join(f"{shown:7}" for shown in metrics.MENUS),
        "saved": "".join(f"{typing.saved(shown):7.1f}" for shown in metrics.MENUS),
        "top": "".join(f"{figures[f'top_{shown}']:7.1f}" for shown in metrics.MENUS),
    }
    print(TABLE.format(**figures, **rows))
