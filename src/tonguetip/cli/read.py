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
    count = len(texts)
    if in_workspace and (args.show or any(rules)):
        texts = _among_sources(texts, corpus)
    prepared, orthography = prepare(texts, corpus, given, rules)
    lines = [sentence.text for text in prepared[:count] for sentence in text.sentences]
    if args.show:
        lines = list(map(orthography.normalise, lines))
    if args.show == "words":
        lines = ["\t".join(orthography.words(line)) for line in lines]
    elif args.show == "keys":
        lines = derive(lines, orthography).text().splitlines()
    sys.stdout.writelines(f"{line}\n" for line in lines)


def _among_sources(texts: list[SourceText], corpus: CorpusSettings) -> list[SourceText]:
    """Follow some texts with the workspace's own, from which the orthography is inferred too.

    That of the last run would not show what has changed since. A file with the name of a source
    is taken for that source, so the rules for its folder apply.
    """
    from tonguetip_flows.stages.ingest import take_sources

    sources = [taken.texts[0] for taken in take_sources(Path(), corpus)]

    def named(text: SourceText) -> SourceText:
        namesakes = [one for one in sources if f"/{one.name}".endswith(f"/{text.name}")]
        same = max(namesakes, key=lambda one: one.passages == text.passages, default=text)
        return text._replace(name=same.name)

    others = (one for one in sources if all(one.passages != text.passages for text in texts))
    return [*map(named, texts), *others]
