"""The report's forecast for twice the text, beside what twice the text really gains.

    python benchmarks/forecast.py CORPUS...

Each corpus, of one sentence a line, is cut to a quarter and to a half by evenly spaced blocks. The
forecast sees only that part. The truth is the n-gram family's full model, on one fixed test text.
"""

import argparse
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tonguetip.corpus.orthography import Orthography
from tonguetip.evaluation import metrics
from tonguetip.evaluation.learning_curve import doubling_gain, learning_curve
from tonguetip.evaluation.whole_words import WordKeyboard
from tonguetip.export.graph import export
from tonguetip.keyboard.keyman.suggestions import model_tables
from tonguetip.keyboard.savings import KeymanKeyboard
from tonguetip.keyboard.trigram import Trigram
from tonguetip.models.mixture import mixer
from tonguetip.models.model import Fit, Material, Model
from tonguetip.models.networks import pretraining
from tonguetip.models.text import Text
from tonguetip.tuning import ranking
from tonguetip.tuning.mixing import mixed_model
from tonguetip.workspace import BLOCK

ORTHOGRAPHY, CHOICES = Orthography(), {"order": 5, "smoothing": "kneser_ney"}


def material_of(sentences: list[str]) -> Material:
    return Material(Text.of(sentences, ORTHOGRAPHY), ORTHOGRAPHY, 10_000_000)


def full_model(train: list[str], valid: list[str]) -> Model:
    material, text = material_of(train), Text.of(valid, ORTHOGRAPHY)
    trained = pretraining.train("ngram", CHOICES, material, 0, valid=text)
    held_out = mixer.HeldOut.of(text, material.lexicon, material.speller)
    model, _ = mixed_model("ngram", CHOICES, material, trained, held_out)
    return model.ranked_by(ranking.fit(model, text, 0))


def keyman(fit: Fit, sentences: list[str]) -> WordKeyboard:
    model = Model.of("ngram", CHOICES, material_of(sentences), fit)
    return KeymanKeyboard(model_tables(Trigram.of(model.material, []), model, []))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+", type=Path)
    for corpus in parser.parse_args().corpora:
        lines = map(ORTHOGRAPHY.normalise, corpus.read_text(encoding="utf-8").splitlines())
        sentences = list(filter(ORTHOGRAPHY.words, lines))
        blocks = [sentences[at : at + BLOCK] for at in range(0, len(sentences), BLOCK)]
        training = [block for i, block in enumerate(blocks) if i % 10 < 8]
        last = None
        for step in (4, 2, 1):
            train, valid = sum(training[::step], []), sum(blocks[8::10][::step], [])
            model = full_model(train, valid)
            with TemporaryDirectory() as folder:
                export(model, Path(folder))
                saved = metrics.typed(Path(folder), sum(blocks[9::10], [])).saved()
            if last:
                words, forecast, before = last
                row = f"{corpus.stem} | {words:,} | {forecast:.1f} | {saved - before:.1f}"
                print(f"| {row} |", flush=True)
            curve = learning_curve(partial(keyman, model.fit), train, valid, ORTHOGRAPHY)
            last = curve["all"]["words"], doubling_gain(curve), saved


if __name__ == "__main__":
    main()
