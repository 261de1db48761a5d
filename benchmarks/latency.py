"""Fit the constants of the latency estimate to this computer, and check the estimate's error.

    python benchmarks/latency.py --work DIR --calibrate TEXT... --check TEXT...

Each text has one sentence a line. The networks that are checked are of other families than those
that the constants are fitted on. Their weights are random, so that none needs training.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import nnls

from tonguetip import Predictor
from tonguetip.corpus.inference import infer
from tonguetip.corpus.settings import OrthographySettings
from tonguetip.evaluation.latency import press_work, presses
from tonguetip.export.cost import estimate
from tonguetip.export.graph import export
from tonguetip.models.families import FAMILIES
from tonguetip.models.mixture import mixer
from tonguetip.models.model import Fit, Material, Model
from tonguetip.models.networks import training
from tonguetip.models.text import Text
from tonguetip.runtime.work import Work, milliseconds

PASSES, BUDGET = 6, 10_000_000
QUANTILES = {0.5: 0.05, 0.99: 0.01}  # and how far on each side the presses that stand for it lie
NETWORK = dict(order=5, dropout=0.1, word_dropout=0.0, dropconnect=0.0, weight_decay=0.1)
NETWORK |= dict(backpropagation=8, activation_penalty=0.0, change_penalty=0.0)
CALIBRATED = [
    ("ngram", dict(order=5)),
    ("rnn", dict(cell="lstm", embedding=80, units=160)),
    ("rnn", dict(cell="lstm", embedding=128, units=512)),
]
CHECKED = [
    ("ngram", dict(order=2)),
    ("ffnn", dict(history=3, layers=2, embedding=80, units=256)),
    ("qrnn", dict(layers=2, embedding=64, units=160)),
    ("transformer", dict(layers=4, heads=4, embedding=128, feed_forward=1024)),
    ("awd_lstm", dict(layers=3, embedding=256, units=1024)),
]
RANKER = {"hidden": (29, 34), "hidden_bias": 34, "output": (34, 2), "output_bias": 2}


class Case(NamedTuple):
    folder: Path
    sentences: list[str]  # which the model has not seen
    before_export: dict[str, float]


def cases(text: Path, shapes: list[tuple[str, dict]], work: Path) -> Iterator[Case]:
    """Export a model of each shape from the first nine tenths of a text."""
    lines = text.read_text("utf-8").splitlines()
    orthography, cut = infer(lines[:3000], OrthographySettings()), len(lines) * 9 // 10
    material = Material(Text.of(lines[:cut], orthography), orthography, BUDGET)
    valid = Text.of(lines[cut:][:20], orthography)
    held_out = mixer.HeldOut.of(valid, material.lexicon, material.speller)
    random = np.random.default_rng(0)
    ranker = {name: random.normal(0, 0.05, size).astype("f") for name, size in RANKER.items()}
    for family, shape in shapes:
        choices, network, chances = NETWORK | shape, {}, None
        if FAMILIES[family].has_network:
            features = len(material.subwords.features)
            network = training.new_learner(family, choices, features, 0).weights()
            chances = np.full(len(held_out.spelled), 1 / len(material.lexicon))
        weights, _ = mixer.fit(held_out, material.experts(choices, network), chances)
        model = Model.of(family, choices, material, Fit(network, weights, ranker))
        folder = work / "-".join(map(str, [text.stem, family, *shape.values()]))
        export(model, folder)
        yield Case(folder, lines[cut:], estimate(model))


def press_times(release: Path, sentences: list[str], **options: int) -> list[float]:
    """Time each key press once, in milliseconds."""
    predictor, times = Predictor.load(release), []
    for text in presses(sentences, predictor.orthography, **options):
        start = time.perf_counter()
        predictor.suggest(text)
        times.append(1e3 * (time.perf_counter() - start))
    return times


def constants(measured: list[tuple[np.ndarray, np.ndarray]]) -> Work:
    """Fit the nanoseconds of each unit of work, for the least relative error at the quantiles."""
    rows = []
    for work, times in measured:
        share = np.argsort(np.argsort(times)) / len(times)
        for quantile, reach in QUANTILES.items():
            near = np.abs(share - quantile) <= reach
            rows.append(work[near].mean(axis=0) / np.quantile(times, quantile))
    scale = np.max(rows, axis=0)
    return Work(*(1e6 * nnls(rows / scale, np.ones(len(rows)))[0] / scale).round(3).tolist())


def report(groups: dict[str, list[Case]]) -> None:
    """Each press counts at the fastest of several passes, which take turns among the models."""
    every = [(group, case) for group, found in groups.items() for case in found]
    passes = [[press_times(*case[:2]) for _, case in every] for _ in range(PASSES)]
    print("| Group | Model | MB | Median | p99 | Counted median | Counted p99 |", end="")
    print(" Before export: MB | p99 |")
    calibration = []
    for (group, case), *timed in zip(every, *passes, strict=True):
        work, times = press_work(*case[:2]), np.min(timed, axis=0)
        size = (case.folder / "model.tflite").stat().st_size / 1e6
        median, p99 = np.quantile(times, list(QUANTILES))
        counted = np.quantile(milliseconds(work), list(QUANTILES))
        ratios = np.divide([*counted, *case.before_export.values()], [median, p99, size, p99])
        cells = [f"{size:.2f}", f"{median:.3f}", f"{p99:.2f}", *(f"{r - 1:+.0%}" for r in ratios)]
        print("|", " | ".join([group, case.folder.name, *cells]), "|")
        if group == "calibrate":
            calibration.append((work, times))
    print("NANOSECONDS on this computer:", constants(calibration))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", required=True, type=Path, help="a folder for the models")
    parser.add_argument("--calibrate", required=True, nargs="+", type=Path, metavar="TEXT")
    parser.add_argument("--check", default=[], nargs="+", type=Path, metavar="TEXT")
    args = parser.parse_args()
    plan = {"calibrate": (args.calibrate, CALIBRATED), "check": (args.check, CHECKED)}
    report(
        {
            group: [case for text in texts for case in cases(text, shapes, args.work)]
            for group, (texts, shapes) in plan.items()
        }
    )
