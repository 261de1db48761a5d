"""Tune a method on words that are held out, then fit it on all of them."""

import zlib
from collections.abc import Sequence
from pathlib import Path

from tonguetip import console, morphology
from tonguetip.errors import UserError
from tonguetip.morphology.examples import Example, small
from tonguetip.morphology.scoring import Scores
from tonguetip.morphology.segmenter import Segmenter
from tonguetip.morphology.settings import MorphologySettings
from tonguetip.settings.domains import first_values
from tonguetip.storage.files import digest
from tonguetip.tracking.runs import Tracker
from tonguetip.tuning.plots import log_plots
from tonguetip.tuning.study import Study, Trial

_HELD_OUT = 10  # one different word in so many


def divide(examples: Sequence[Example]) -> tuple[list[Example], list[Example]]:
    """Training and validation rows. No word is in both, since known words need no model."""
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
    """The segmenter, and its held-out scores. With no trials it takes each first value."""
    space, family = settings.space_of(method), f"{method} segmenter"
    choices, scores, study = first_values(space), None, None
    if trials:
        train, valid = divide(examples)

        def objective(trial: Trial) -> float:
            fitted = Segmenter.fit(method, train, trial.choices, trial.seed, trial.report)
            trial.notes.update(fitted.measure(valid)._asdict())
            trial.run.metrics({f"valid_{name}": value for name, value in trial.notes.items()})
            return 100 - trial.notes["f1"]

        given = digest(sorted(Path(morphology.__file__).parent.rglob("*.py")), examples)
        study = Study(
            root, family, space, trials=trials, seed=seed, given=given, measure="valid_f1_lost"
        )
        if not (best := study.run(objective)):
            raise UserError(f"Every trial of the {family} failed. {root / 'logs'} has the details.")
        choices, scores = dict(best.choices), Scores(**best.notes)
        console.say(f"On {len(valid):,} held-out words: {scores}")

    with (
        Tracker(root).run(f"{family} fit", study.tags if study else {"family": family}) as run,
        console.progress(f"Fitting the {family} on every word", 1) as bar,
    ):

        def report(epoch: int, share: float, losses: dict[str, float]) -> None:
            run.metrics(losses, epoch)
            bar.update(share - bar.n)

        run.params({**choices, "seed": seed, "words": len(examples)})
        segmenter = Segmenter.fit(method, examples, choices, seed, report)
        bar.update(1 - bar.n)
        if study and trials > 1:
            log_plots(study, run)
    return segmenter, scores
