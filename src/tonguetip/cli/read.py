"""`tonguetip read`: print the sentences, words or keys that a build would take from some files."""

import argparse
import sys
from pathlib import Path

from tonguetip.corpus.cleaning.preparation import SourceText, prepare, texts_in
from tonguetip.corpus.cleaning.rules import NO_RULES
from tonguetip.corpus.settings import CorpusSettings, OrthographySettings
from tonguetip.keyboard.layout.derivation import derive
from tonguetip.review.decisions import load_rules
from tonguetip.settings.params import load_settings
from tonguetip.storage import paths


def run(args: argparse.Namespace) -> None:
    corpus, given, rules = CorpusSettings(), OrthographySettings(), NO_RULES
    # In a workspace, this is how a change to its rules is tried. Other projects use the name too.
    params = Path(paths.PARAMS)
    in_workspace = params.is_file() and b"\northography:" in params.read_bytes()
    if in_workspace:
        chosen = load_settings(params)
        corpus, given, rules = chosen.corpus, chosen.orthography, load_rules(Path())
    texts = texts_in(args.files, args.tier, corpus)
    others = _other_sources(texts, corpus) if in_workspace and args.show else []
    prepared, orthography = prepare([*texts, *others], corpus, given, rules)
    lines = [sentence.text for text in prepared[: len(texts)] for sentence in text.sentences]
    if args.show:
        lines = list(map(orthography.normalise, lines))
    if args.show == "words":
        lines = ["\t".join(orthography.words(line)) for line in lines]
    elif args.show == "keys":
        lines = derive(lines, orthography).text().splitlines()
    sys.stdout.writelines(f"{line}\n" for line in lines)


def _other_sources(texts: list[SourceText], corpus: CorpusSettings) -> list[SourceText]:
    """Read the workspace's publishable text, from which its orthography is inferred too.

    The orthography of the last run would not show what has been changed since.
    """
    from tonguetip_flows.stages.ingest import take_sources

    public = (taken.texts[0] for taken in take_sources(Path(), corpus))
    return [one for one in public if all(one.passages != text.passages for text in texts)]
