"""One training loop for every network, whichever library holds its weights."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Protocol

import numpy as np

from tonguetip.models.batches import Batch, Clauses
from tonguetip.models.lexicon import Lexicon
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
    stop_after: int | None = None,
    report: Callable[[int, float, dict[str, float]], object] = lambda *_: None,
) -> Trained:
    """Train with a falling learning rate, until `valid` stops improving or for `stop_after`.

    After each epoch, `report` hears its number, the share of the work done, and the losses.
    """
    if "epochs" not in choices:  # the n-gram family has no network
        return Trained({}, 0, None)
    text, lexicon, subwords = material.text, material.lexicon, material.subwords
    choices = _eased(choices, len(text.tokens))
    learner: Learner = import_module(f"tonguetip.models.{family}").Learner(
        choices, len(subwords.features), seed
    )
    clauses = Clauses(text, lexicon, subwords)
    held_out = Clauses(valid, lexicon, subwords) if valid else None
    random = np.random.default_rng(seed)
    affordable = round(choices["most_words"] / len(text.tokens))
    epochs = max(min(choices["epochs"], affordable), stop_after or 1)
    steps = len(clauses.windows(choices["batch_words"]))
    best, lowest = None, np.inf
    for epoch in range(1, (stop_after or epochs) + 1):
        losses = []
        for step, batch in enumerate(
            clauses.batches(choices["batch_words"], choices["subword_dropout"], random), 1
        ):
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
        report(epoch, epoch / epochs, curve)
        if best and epoch - best.epochs >= choices["patience"]:
            break
    return best or Trained(learner.weights(), epoch, None)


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
