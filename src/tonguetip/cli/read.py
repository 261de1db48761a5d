"""`tonguetip read`: print the sentences that a build would take from some files."""

import argparse
import sys

from tonguetip.corpus.gathering import gathered
from tonguetip.corpus.preparation import Text, prepare
from tonguetip.corpus.readers import check_patterns_were_used, read_file
from tonguetip.corpus.settings import CorpusSettings, OrthographySettings


def run(args: argparse.Namespace) -> None:
    patterns = args.tier or []
    with gathered(args.files, patterns) as files:
        readings = [(file.name, read_file(file)) for file in files]
    check_patterns_were_used(patterns, {name: reading.offered for name, reading in readings})
    texts = [Text(reading.passages, word_list=reading.kind == "words") for _, reading in readings]
    prepared, _ = prepare(texts, CorpusSettings(), OrthographySettings())
    sys.stdout.writelines(f"{sentence.text}\n" for text in prepared for sentence in text.sentences)
