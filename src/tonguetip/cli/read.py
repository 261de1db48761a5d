"""`tonguetip read`: print the sentences that a build would take from some files."""

import argparse
import sys
from pathlib import Path

from tonguetip.corpus.cleaning.preparation import sentences_in
from tonguetip.corpus.settings import CorpusSettings, OrthographySettings
from tonguetip.settings.params import load_settings
from tonguetip.storage import paths


def run(args: argparse.Namespace) -> None:
    corpus, orthography = CorpusSettings(), OrthographySettings()
    # In a workspace, this is how a change to its rules is tried. Other projects use the name too.
    params = Path(paths.PARAMS)
    if params.is_file() and b"\northography:" in params.read_bytes():
        chosen = load_settings(params)
        corpus, orthography = chosen.corpus, chosen.orthography
    sentences = sentences_in(args.files, args.tier, corpus, orthography)
    sys.stdout.writelines(f"{sentence}\n" for sentence in sentences)
