"""Training a family's network over words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Protocol

import numpy as np

from tonguetip.models.batches import Batch, Clauses
from tonguetip.models.lexicon import Lexicon
from tonguetip.models.loop import Report, descend
from tonguetip.models.model import Choices, Material, Weights
from tonguetip.models.text import Text

SMALL = 80_000  # tokens


class Learner(Protocol):
    """What a family's module provides, as `Learner(choices, features, seed)`."""

    def step(self, batch: Batch, rate: float) -> float: ...

    def read(self, vectors: np.ndarray) -> np.ndarray:
        """From input vectors [clause, step, size] to the vectors that score the next word."""

    def weights(self) -> Weights:
        """A copy of every array; `subwords` names the feature vectors."""

    def load(self, weights: Weights) -> None:
        """Take up arrays like those that `weights` gives."""


@dataclass(frozen=True)
class Start:
    """A network that was trained on other text, to go on from."""

    weights: Weights
    features: Sequence[str]  # what each row of its `subwords` stands for

    def weights_for(self, features: Mapping[str, int]) -> Weights:
        """A new feature starts at zero, so that a new word is first the sum of its known parts."""
        old = self.weights["subwords"]
        rows = np.zeros((len(features), old.shape[1]), old.dtype)
        for name, vector in zip(self.features, old, strict=True):
            if name in features:
                rows[features[name]] = vector
        return {**self.weights, "subwords": rows}


@dataclass(frozen=True)
class Trained:
    weights: Weights
    epochs: int  # how many gave these weights
    held_out: np.ndarray | None  # the probability of each held-out word


def output_bias(lexicon: Lexicon) -> np.ndarray:
    """Log counts, discounted: a word seen once is rarer in new text than it was in training."""
    return np.log(lexicon.counts - 0.5).astype(np.float32)


def train(
    family: str,
    choices: Choices,
    material: Material,
    seed: int,
    *,
    valid: Text | None = None,
    start: Start | None = None,
    stop_after: int | None = None,
    report: Report = lambda *_: None,
) -> Trained:
    """Train until `valid` stops improving or for `stop_after` epochs, from `start` or afresh."""
    if "epochs" not in choices:  # the n-gram family has no network
        return Trained({}, 0, None)
    text, lexicon, subwords = material.text, material.lexicon, material.subwords
    choices = _eased(choices, len(text.tokens))
    learner: Learner = import_module(f"tonguetip.models.{family}").Learner(
        choices, len(subwords.features), seed
    )
    if start:
        learner.load(start.weights_for(subwords.features))
    clauses = Clauses(text, lexicon, subwords)
    held_out = Clauses(valid, lexicon, subwords) if valid else None
    random = np.random.default_rng(seed)
    affordable = round(choices["most_words"] / len(text.tokens))
    by_epoch = []

    def batches() -> Iterator[Batch]:
        epoch = clauses.batches(choices["batch_words"], choices["subword_dropout"], random)
        return (batch for batch in epoch if len(batch.scored))

    def validate(weights: Weights) -> float:
        assert held_out
        by_epoch.append(p := probabilities(learner, weights, held_out))
        return float(-np.log(p[p > 0]).sum() / max((p > 0).sum(), 1))

    weights, epochs = descend(
        learner,
        batches,
        steps=len(clauses.windows(choices["batch_words"])),
        epochs=max(min(choices["epochs"], affordable), stop_after or 1),
        rate=choices["learning_rate"],
        validate=validate if held_out else None,
        patience=choices["patience"],
        stop_after=stop_after,
        report=report,
    )
    return Trained(weights, epochs, by_epoch[epochs - 1] if held_out else None)


def _eased(choices: Choices, tokens: int) -> Choices:
    """The spaces suit small corpora. A larger one takes larger batches and less regularisation."""
    ease = min(1, SMALL / tokens) ** 0.5
    eased = {name: choices[name] * ease for name in ("dropout", "subword_dropout", "weight_decay")}
    return {**choices, **eased, "batch_words": round(choices["batch_words"] / ease)}


def probabilities(learner: Learner, weights: Weights, clauses: Clauses) -> np.ndarray:
    """The full softmax's probability of each word of a text; 0 outside the lexicon."""
    lexicon = clauses.lexicon
    vectors, rows = clauses.spellings @ weights["subwords"], clauses.rows()
    p = np.zeros(len(rows))
    for at, mask in clauses.windows(512):
        known = mask & (clauses.ids[at + 1] < len(lexicon))
        scores = learner.read(vectors[rows[at]])[known] @ vectors[: len(lexicon)].T
        scores += output_bias(lexicon)
        scores -= scores.max(axis=1, keepdims=True)
        np.exp(scores, out=scores)
        following = at[known] + 1
        p[following] = scores[np.arange(len(scores)), clauses.ids[following]] / scores.sum(axis=1)
    return p[clauses.ids <= lexicon.unseen]
