"""Tune a segmentation method on words that are held out, then fit it on all of them."""

import zlib
from collections.abc import Sequence
from pathlib import Path

from tonguetip import console
from tonguetip.morphology.examples import Example, small
from tonguetip.morphology.scoring import Scores
from tonguetip.morphology.segmenter import Segmenter
from tonguetip.morphology.settings import Choices, MorphologySettings
from tonguetip.settings.domains import Space, first_values
from tonguetip.tracking.runs import DatasetSummary, Tracker
from tonguetip.tuning.study import RunningTrial, Study
from tonguetip.workspace import fingerprints

_HELD_OUT = 10  # one different word in so many


def divide(examples: Sequence[Example]) -> tuple[list[Example], list[Example]]:
    """Divide rows into training and validation. No word is in both: a known one needs no model."""
    words = sorted({small(e.word) for e in examples}, key=lambda w: (zlib.crc32(w.encode()), w))
    held = set(words[::_HELD_OUT])
    return (
        [example for example in examples if small(example.word) not in held],
        [example for example in examples if small(example.word) in held],
    )


def tuned(
    root: Path,
    method: str,
    examples: Sequence[Example],
    settings: MorphologySettings,
    trials: int,
    seed: int,
) -> tuple[Segmenter, Scores | None]:
    """Give a fitted segmenter and its held-out scores. With no trials it takes the first values."""
    space = settings.space_of(method)
    if not trials:
        return _fit(root, method, examples, first_values(space), seed), None
    choices, scores = _search(root, method, examples, space, trials, seed)
    return _fit(root, method, examples, choices, seed), scores


def _search(
    root: Path, method: str, examples: Sequence[Example], space: Space, trials: int, seed: int
) -> tuple[Choices, Scores]:
    train, valid = divide(examples)

    def objective(trial: RunningTrial) -> float:
        scores = Segmenter.fit(method, train, trial.choices, trial.seed, trial.report).measure(
            valid
        )
        trial.metrics.update({f"valid_{name}": value for name, value in scores._asdict().items()})
        return scores.f1

    study = Study(
        root,
        f"{method} segmenter",
        space,
        trials=trials,
        seed=seed,
        fingerprint=fingerprints.study(__name__, examples),
        datasets=[
            DatasetSummary.of("analysed words", "training", train, rows=len(train)),
            DatasetSummary.of("held-out analysed words", "validation", valid, rows=len(valid)),
        ],
        measure="valid_f1",
        maximise=True,
    )
    best = study.tune(objective)
    with study.best_run(best):
        scores = Scores(*(best.metrics[f"valid_{name}"] for name in Scores._fields))
    console.say(f"On {len(valid):,} held-out words: {scores}")
    return best.choices, scores


def _fit(
    root: Path, method: str, examples: Sequence[Example], choices: Choices, seed: int
) -> Segmenter:
    title = f"{method} segmenter"
    with (
        Tracker(root).run(f"{title} fit", {"family": title}) as run,
        console.progress(f"Fitting the {title} on every word", 1) as bar,
    ):

        def report(epoch: int, share: float, losses: dict[str, float]) -> None:
            run.metrics(losses, epoch)
            bar.update(share - bar.n)

        run.params({**choices, "seed": seed, "words": len(examples)})
        segmenter = Segmenter.fit(method, examples, choices, seed, report)
        bar.update(1 - bar.n)
    return segmenter
