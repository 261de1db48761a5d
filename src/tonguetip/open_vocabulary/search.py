"""One family's search over pieces, on the words and clause markers that the word models read."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from tonguetip import models
from tonguetip.evaluation.likelihood import characters
from tonguetip.models.families import FAMILIES
from tonguetip.models.networks import training
from tonguetip.models.text import MARKERS, Text
from tonguetip.open_vocabulary.network import PieceNetwork
from tonguetip.open_vocabulary.ngram import PieceNgram
from tonguetip.open_vocabulary.pieces import Pieces
from tonguetip.storage.files import digest
from tonguetip.tuning.plots import log_plots
from tonguetip.tuning.study import Best, Study, Trial
from tonguetip.workspace import Workspace

MEASURE = "valid_bits_per_character"


@dataclass(frozen=True)
class Cut:
    """The training and validation text in one vocabulary."""

    pieces: Pieces
    train: np.ndarray
    valid: np.ndarray


class Search:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace, orthography = workspace, workspace.orthography
        self.train = Text.of(workspace.sentences("train"), orthography).tokens
        self.valid = Text.of(workspace.held_out("valid"), orthography).tokens
        self.characters = characters(token for token in self.valid if token not in MARKERS)
        self.cut: Callable[[int], Cut] = cache(self._cut)

    def _cut(self, size: int) -> Cut:
        pieces = Pieces.fit(self.train, size, MARKERS)
        return Cut(pieces, pieces.encode(self.train), pieces.encode(self.valid))

    def bits(self, chances: np.ndarray) -> float:
        """Per character of the validation text, given the probability of each of its pieces."""
        return float(-np.log2(chances).sum() / self.characters)

    def tune(self, family: str) -> Best | None:
        root, settings = self.workspace.root, self.workspace.settings
        code = [*Path(models.__file__).parent.rglob("*.py"), *Path(__file__).parent.glob("*.py")]
        study = Study(
            root,
            f"{family} over pieces",
            settings.open_vocabulary.space_of(family, settings.families[family], settings.preset),
            trials=getattr(settings.open_vocabulary.trials, settings.preset),
            seed=settings.seed,
            given=digest(sorted(code), self.train, self.valid),
            measure=MEASURE,
        )
        if best := study.run(lambda trial: self._objective(family, trial)):
            with study.tracker.run(f"{study.family} best", study.tags) as run:
                run.params({**best.choices, "seed": best.seed})
                run.metrics({MEASURE: best.loss, **best.notes})
                log_plots(study, run)
        return best

    def _objective(self, family: str, trial: Trial) -> float:
        cut = self.cut(trial.choices["pieces"])
        model: PieceNgram | PieceNetwork
        if not FAMILIES[family].has_network:
            model = PieceNgram.fit(cut.pieces, cut.train, trial.choices["order"])
        else:
            model = self._network(family, trial, cut)
        chances = model.probabilities(cut.valid)
        np.save(trial.folder / "valid.npy", chances, allow_pickle=False)
        trial.notes["parameters"] = model.parameters
        return self.bits(chances)

    def _network(self, family: str, trial: Trial, cut: Cut) -> PieceNetwork:
        choices = training.scaled_to_corpus(trial.choices, len(self.train))
        per_character = (cut.valid < len(cut.pieces)).sum() / self.characters / math.log(2)

        def report(epoch: int, share: float, losses: dict[str, float]) -> None:
            # A loss per piece would have the pruner stop every trial with a large vocabulary.
            trial.report(epoch, share, {k: loss * per_character for k, loss in losses.items()})

        network = PieceNetwork.untrained(family, choices, cut.pieces, cut.train, trial.seed)
        network.train(choices, cut.train, cut.valid, trial.seed, report)
        return network
