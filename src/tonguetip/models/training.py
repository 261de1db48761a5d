"""One training loop for every network, whichever library holds its weights."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Protocol

import numpy as np

from tonguetip.models.batches import Batch, Clauses
from tonguetip.models.lexicon import Lexicon
from tonguetip.models.subwords import Subwords
from tonguetip.models.text import Text

Weights = dict[str, np.ndarray]  # always holds `subwords`, the feature vectors
Choices = Mapping[str, Any]  # one trial's hyperparameters


class Learner(Protocol):
    """What a family's module provides, as `Learner(choices, features, seed)`."""

    def step(self, batch: Batch, rate: float) -> float: ...

    def read(self, vectors: np.ndarray) -> np.ndarray:
        """From input vectors [clause, step, size] to the vectors that score the next word."""

    def weights(self) -> Weights: ...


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
    lexicon: Lexicon,
    subwords: Subwords,
    text: Text,
    seed: int,
    *,
    valid: Text | None = None,
    stop_after: int | None = None,
    report: Callable[[int, dict[str, float]], None] = lambda epoch, losses: None,
) -> Trained:
    """Train with a falling learning rate, until `valid` stops improving or for `stop_after`."""
    learner: Learner = import_module(f"tonguetip.models.{family}").Learner(
        choices, len(subwords.features), seed
    )
    clauses = Clauses(text, lexicon, subwords)
    held_out = Clauses(valid, lexicon, subwords) if valid else None
    random, epochs = np.random.default_rng(seed), choices["epochs"]
    steps = len(clauses.windows(choices["batch_words"]))
    best, lowest = None, np.inf
    for epoch in range(1, (stop_after or epochs) + 1):
        losses = []
        for step, batch in enumerate(clauses.batches(choices["batch_words"], random), 1):
            done = (epoch - 1 + step / steps) / epochs
            rate = choices["learning_rate"] * min(done * 30, 1, 0.05 + 1.5 * (1 - done))
            losses += [learner.step(batch, rate)] if len(batch.scored) else []
        curve = {"train_loss": float(np.mean(losses))}
        if not np.isfinite(curve["train_loss"]):
            raise FloatingPointError("training diverged")
        if held_out:
            weights = learner.weights()
            p = probabilities(learner, weights, held_out)
            curve["valid_loss"] = float(-np.log(p[p > 0]).sum() / max((p > 0).sum(), 1))
            if curve["valid_loss"] < lowest:
                best, lowest = Trained(weights, epoch, p), curve["valid_loss"]
        report(epoch, curve)
        if best and epoch - best.epochs >= choices["patience"]:
            break
    return best or Trained(learner.weights(), epoch, None)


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
