"""Each family's study over pieces, on the words and clause markers that the word models read."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np

from tonguetip.evaluation.likelihood import characters
from tonguetip.models.families import FAMILIES
from tonguetip.models.networks import training
from tonguetip.models.text import MARKERS, Text
from tonguetip.open_vocabulary import mixture
from tonguetip.open_vocabulary.network import PieceNetwork
from tonguetip.open_vocabulary.ngram import PieceNgram
from tonguetip.open_vocabulary.pieces import OpenVocabulary
from tonguetip.tuning.material import text_datasets
from tonguetip.tuning.study import BestTrial, RunningTrial, Study
from tonguetip.workspace import Workspace, fingerprints

PROBABILITIES = "valid.npy"  # in a trial's folder: of each piece of the validation text


@dataclass(frozen=True)
class EncodedText:
    """The training and validation text, as the ids of one vocabulary's pieces."""

    pieces: OpenVocabulary
    train: np.ndarray
    valid: np.ndarray


class PieceSearch:
    """Tunes any family over pieces. Each size of vocabulary is learned once for them all."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, orthography = workspace, workspace.orthography
        self.train = Text.of(workspace.sentences("train"), orthography).tokens
        self.valid = Text.of(workspace.held_out("valid"), orthography).tokens
        self.characters = characters(token for token in self.valid if token not in MARKERS)
        self._encoded: Callable[[int], EncodedText] = cache(self._encode)

    def tune(self, family: str) -> dict[str, Any]:
        """Tune a family, and give its best model's figures for the comparison."""
        settings, section = self.workspace.settings, self.workspace.settings.open_vocabulary
        given = (fingerprints.tuning_text(self.workspace), settings.held_out_words)
        study = Study(
            self.workspace.root,
            f"{family} over pieces",
            section.space_of(family, settings.families[family], settings.preset),
            trials=section.trials.of(settings.preset),
            seed=settings.seed,
            fingerprint=fingerprints.study(__name__, *given, family=family),
            datasets=text_datasets(self.workspace, related=False),
            measure="valid_bits_per_character",
        )
        best = study.tune(partial(self._objective, family))
        with study.best_run(best) as run:
            mixed = self._bits_in_a_mixture(best)
            run.metrics({"valid_mixed_bits_per_character": mixed})
        return {
            "pieces": best.score,
            "pieces_mixed": mixed,
            "parameters": int(best.metrics["parameters"]),
            "choices": dict(best.choices),
        }

    def _encode(self, size: int) -> EncodedText:
        pieces = OpenVocabulary.fit(self.train, size, MARKERS)
        return EncodedText(pieces, pieces.encode(self.train), pieces.encode(self.valid))

    def _bits(self, probabilities: np.ndarray) -> float:
        """Give the validation text's bits per character, from the probability of each piece."""
        return float(-np.log2(probabilities).sum() / self.characters)

    def _objective(self, family: str, trial: RunningTrial) -> float:
        text = self._encoded(trial.choices["pieces"])
        model: PieceNgram | PieceNetwork
        if FAMILIES[family].has_network:
            model = self._network(family, trial, text)
        else:
            model = PieceNgram.fit(text.pieces, text.train, trial.choices["order"])
        probabilities = model.probabilities(text.valid)
        np.save(trial.folder / PROBABILITIES, probabilities, allow_pickle=False)
        trial.metrics["parameters"] = model.parameters
        return self._bits(probabilities)

    def _network(self, family: str, trial: RunningTrial, text: EncodedText) -> PieceNetwork:
        choices = training.scaled_to_corpus(trial.choices, len(self.train))
        per_character = (text.valid < len(text.pieces)).sum() / self.characters / math.log(2)

        def report(epoch: int, share: float, losses: dict[str, float]) -> None:
            # A loss per piece would have the pruner stop every trial with a large vocabulary.
            trial.report(epoch, share, {k: loss * per_character for k, loss in losses.items()})

        network = PieceNetwork.untrained(family, choices, text.pieces, text.train, trial.seed)
        network.train(choices, text.train, text.valid, trial.seed, report)
        return network

    def _bits_in_a_mixture(self, best: BestTrial) -> float:
        """Mix a trial's model with an n-gram and caches, as a word family's is mixed."""
        text = self._encoded(best.choices["pieces"])
        alone = np.load(best.folder / PROBABILITIES, allow_pickle=False)
        ngram = PieceNgram.fit(text.pieces, text.train, mixture.ORDER)
        evidence = mixture.evidence(alone, ngram, text.valid, mixture.FIELD)
        return self._bits(evidence.probability(evidence.likeliest_weights()))
