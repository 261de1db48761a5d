"""Each proofreader beside a word-list check, on planted errors and on real OCR errors.

Usage: python benchmarks/proofreading.py CORPUS [--masked] [--scan SCAN]

One training word in a hundred is damaged before any model learns from it. `corpus` is the search
for those errors, and `new` for errors in test text. SCAN, from benchmarks/misreading.py, is checked
as new text and again as a part of the corpus. The masked model's weight comes from validation text.
"""

import argparse
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

from blocks import parts
from misreading import differences, printed
from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from tonguetip.proofreading import weighting
from tonguetip.proofreading.classifier import FixClassifier
from tonguetip.proofreading.evidence import Corpus, gather
from tonguetip.proofreading.planting import plant
from tonguetip.proofreading.rescoring import RescoredFixes
from tonguetip.proofreading.scoring import score
from tonguetip.proofreading.words import Fix, Words, ranked
from tonguetip.settings.params import load_settings, template

SEED = 1000  # none that the classifier plants with


def word_list(corpus: Words, new: Words | None) -> dict[str, list[tuple[Fix, float]]]:
    """Words found nowhere else; and only those one edit from a word, the commonest first."""
    counts, text = Counter(corpus.texts[at] for at in corpus.places), new or corpus
    known = [word for word, n in counts.most_common() if n > (new is None)]
    unknown, near = [], []
    for at in text.places.tolist():
        if counts[word := text.texts[at]] <= (new is None):
            match = extractOne(word, known, scorer=OSA.distance, score_cutoff=1)
            unknown.append((Fix(at, word, match[0] if match else ""), 1.0))
            near += unknown[-1:] if match else []
    near.sort(key=lambda found: -counts[found[0].meant])
    return {"word list": unknown, "word list, one edit": near}


def show(case: str, name: str, figures: dict[str, float]) -> None:
    print(f"{case:12}{name:21}", *(f"{key} {x:.3f}" for key, x in figures.items()), flush=True)


def main(args: argparse.Namespace) -> None:
    orthography, texts = parts([args.corpus])
    train, valid, test = (Words.of(text, orthography) for text in texts)
    damaged, planted = plant(train, weighting.PLANTED, SEED)
    corpus = Corpus(damaged, {}, orthography.letters)
    classifier, model, weight = FixClassifier.of(corpus, 0), None, 0.0
    if args.masked:
        from tonguetip.proofreading import cloze
        from tonguetip.proofreading.masked import Masked

        chosen = load_settings(template("params.yaml")).proofreading
        choices = {name: values[0] for name, values in chosen.space}
        model = Masked.untrained(damaged.texts, chosen.sizes[chosen.size], choices, 0)
        epoch = model.learn(damaged.texts, valid.texts, choices["rate_factor"], 0)
        print(f"epoch {epoch} kept, at CPU {time.process_time():.0f} s")
        for name, figures in cloze.measure(model, test.texts).items():
            show("pieces", name, figures)
        tuned = weighting.best(weighting.on_gaps(model, corpus, valid), "mrr")
        gaps = weighting.on_gaps(model, corpus, test)
        for name, w in {"n-gram": 0, "masked": 1, f"blend {tuned}": tuned}.items():
            show("gaps", name, gaps[w])
        tried = weighting.on_errors(model, corpus, classifier, valid, SEED + 1)
        weight = weighting.best(tried, "average_precision")

    def compare(case, corpus, classifier, new, errors, model=None, first=0) -> None:
        evidence = gather(corpus, new)
        odds, lists = classifier.odds(evidence), word_list(corpus.words, new)
        lists["noisy channel"] = ranked(evidence.fixes, evidence.odds)
        lists["trees"] = ranked(evidence.fixes, odds)
        if model:
            rescored = RescoredFixes.of(model, (new or corpus.words).texts, evidence, odds)
            lists |= {"masked": rescored.ranked(1), f"blend {weight}": rescored.ranked(weight)}
        print(f"{case}: {len(errors)} errors")
        for name, found in lists.items():
            show(case, name, score([each for each in found if each[0].at >= first], errors))

    compare("corpus", corpus, classifier, None, planted, model)
    compare("new", corpus, classifier, *weighting.with_errors(test, SEED + 2), model)
    if args.scan:
        lines = args.scan.read_text(encoding="utf-8").splitlines()
        scan = Words.of(map(orthography.normalise, lines), orthography)
        errors = differences(scan, Words.of(printed(texts[2]), orthography))
        compare("new scan", corpus, classifier, scan, errors, model)
        both, moved = replace(corpus, words=train + scan), len(train)
        errors = [error._replace(at=error.at + moved) for error in errors]
        compare("corpus scan", both, FixClassifier.of(both, 0), None, errors, first=moved)
    print(f"{len(train.places):,} training words, {len(test.places):,} test words")
    print(f"CPU {time.process_time():.0f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--masked", action="store_true", help="train the masked model too")
    parser.add_argument("--scan", type=Path)
    main(parser.parse_args())
