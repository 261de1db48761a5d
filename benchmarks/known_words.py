"""What it costs in keys saved to put made-up words behind accented ones, or to offer none.

    python benchmarks/known_words.py CORPUS...

A corpus has one sentence a line. Of every 16 blocks of 25 sentences, one fits the mixer and the
ranker of a 5-gram, one is typed, and the rest are counted. That one fit is exported in each way.
"""

import sys
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tonguetip import Predictor
from tonguetip.corpus.inference import infer
from tonguetip.corpus.settings import OrthographySettings
from tonguetip.evaluation.simulation import places, type_word
from tonguetip.export import shortlist
from tonguetip.export.graph import export
from tonguetip.models.mixture import mixer
from tonguetip.models.model import Fit, Material, Model
from tonguetip.models.text import MARKERS, Text
from tonguetip.tuning import ranking

CHOICES = {"order": 5, "smoothing": "kneser_ney"}
BLOCK, PARTS = 25, 16


def fitted(corpus: Path) -> tuple[Model, list[str]]:
    """Fit the model, and give it with the sentences to type."""
    lines = corpus.read_text(encoding="utf-8").splitlines()
    orthography = infer(lines, OrthographySettings())
    train, valid, typed = [], [], []
    for i, sentence in enumerate(dict.fromkeys(map(orthography.normalise, lines))):
        {0: valid, PARTS // 2: typed}.get(i // BLOCK % PARTS, train).append(sentence)
    material = Material(Text.of(train, orthography), orthography, 10**7)
    held_out = mixer.HeldOut.of(Text.of(valid, orthography), material.lexicon, material.speller)
    weights, _ = mixer.fit(held_out, material.experts(CHOICES, {}), None)
    model = Model.of("ngram", CHOICES, material, Fit({}, weights, {}))
    return model.ranked_by(ranking.fit(model, held_out.text, 0)), typed


def report(title: str, model: Model, sentences: list[str]) -> None:
    """Type the sentences with three suggestions, and print a row of the table."""
    with TemporaryDirectory() as folder:
        export(model, Path(folder))
        predictor = Predictor.load(folder)
    invented = []

    def suggest(before: str, typed: str) -> list[tuple[str, bool]]:
        bar = predictor.suggest(before + typed)
        invented.append(any(not found.known and not found.partial for found in bar))
        return [(predictor.orthography.fold(found.word), found.partial) for found in bar]

    words = [place for _, found in places(sentences, predictor.orthography) for place in found]
    presses = sum(type_word(partial(suggest, before), word, 3) for before, word in words)
    saved = 1 - presses / sum(len(word) + 1 for _, word in words)
    lexicon, share = len(model.material.lexicon), sum(invented) / len(invented)
    print(f"| {title} | {lexicon:,} | {len(words):,} | {saved:.2%} | {share:.1%} |", flush=True)


def main(corpus: Path) -> None:
    model, typed = fitted(corpus)
    print(f"| {corpus.stem} | Lexicon | Words typed | Keys saved | Bars with a made-up word |")
    with patch.object(shortlist, "BEHIND", 0.0):
        report("Made-up words ranked freely", model, typed)
    report("Behind accented words", model, typed)
    counts = Counter(word for word in model.material.text.tokens if word not in MARKERS)
    for least in (1, 2):
        approved = frozenset(word for word, count in counts.items() if count >= least)
        material = replace(model.material, approved=approved, approved_only=True)
        restricted = Model.of(model.family, model.choices, material, model.fit)
        report(f"Only words seen {least} or more times", restricted, typed)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        main(Path(name))
