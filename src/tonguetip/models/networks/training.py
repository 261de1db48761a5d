"""Training a family's network over words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from tonguetip.models.families import FAMILIES
from tonguetip.models.lexicon import Lexicon
from tonguetip.models.model import Choices, Material
from tonguetip.models.networks.averaging import AveragingTrainer
from tonguetip.models.networks.batches import ClauseWindows, TokenBatch
from tonguetip.models.networks.loop import Report, Weights, descend
from tonguetip.models.text import Text

SMALL = 80_000  # tokens: the largest corpus that the search spaces suit as they are
REGULARISERS = ("dropout", "subword_dropout", "word_dropout", "dropconnect", "weight_decay")


class Learner(Protocol):
    """A learner is a network with its optimiser, whichever library holds them."""

    def step(self, batch: TokenBatch, rate: float) -> float:
        """Learn from one batch, and give its loss."""

    def read(self, vectors: np.ndarray) -> np.ndarray:
        """Take input vectors [text, step, embedding] to those that score each next token."""

    def weights(self) -> Weights:
        """Give a copy of every array. `subwords` [feature, embedding] is among them."""

    def load(self, weights: Weights) -> None:
        """Take up arrays like those that `weights` gives."""


@dataclass(frozen=True)
class WarmStart:
    """A network that was trained on other text, to go on from."""

    weights: Weights
    features: Sequence[str]  # what each row of its `subwords` stands for

    def weights_for(self, features: Mapping[str, int]) -> Weights:
        """Give the weights, with `subwords` rearranged for other features.

        A new feature starts at zero, so that a new word is first the sum of its known parts.
        """
        old = self.weights["subwords"]
        rows = np.zeros((len(features), old.shape[1]), old.dtype)
        for name, vector in zip(self.features, old, strict=True):
            if name in features:
                rows[features[name]] = vector
        return {**self.weights, "subwords": rows}


@dataclass(frozen=True)
class TrainedNetwork:
    weights: Weights
    epochs: int  # how many gave these weights
    held_out: np.ndarray | None  # [word]: the probability of each validation word


NO_NETWORK = TrainedNetwork({}, 0, None)


def output_bias(lexicon: Lexicon) -> np.ndarray:
    """Give each word's log count, discounted: a word seen once is rarer in new text."""
    return np.log(lexicon.counts - 0.5).astype(np.float32)


def train(
    family: str,
    choices: Choices,
    material: Material,
    seed: int,
    *,
    valid: Text | None = None,
    start: WarmStart | None = None,
    stop_after: int | None = None,
    report: Report = lambda *_: None,
) -> TrainedNetwork:
    """Train until `valid` stops improving or for `stop_after` epochs, from `start` or afresh."""
    if not FAMILIES[family].has_network:
        return NO_NETWORK
    material = material.chosen(choices)
    text, lexicon, subwords = material.text, material.lexicon, material.subwords
    choices = scaled_to_corpus(choices, len(text.tokens))
    learner = new_learner(family, choices, len(subwords.features), seed)
    if start:
        learner.load(start.weights_for(subwords.features))
    clauses = ClauseWindows(text, lexicon, subwords)
    held_out = ClauseWindows(valid, lexicon, subwords) if valid else None
    random = np.random.default_rng(seed)
    by_epoch = []

    def validate(weights: Weights) -> float:
        """Give the loss of the averaged weights, and then go on from the last ones."""
        assert held_out
        last = learner.weights()
        learner.load(weights)
        by_epoch.append(p := probabilities(learner, weights, held_out))
        learner.load(last)
        return float(-np.log(p[p > 0]).sum() / max((p > 0).sum(), 1))

    steps, epochs = clauses.steps(choices), max(choices["epochs"], stop_after or 1)
    weights, epochs = descend(
        AveragingTrainer(learner, steps * epochs),
        lambda: clauses.batches(choices, random),
        steps=steps,
        epochs=epochs,
        rate=choices["learning_rate"],
        validate=validate if held_out else None,
        patience=choices["patience"],
        stop_after=stop_after,
        report=report,
    )
    return TrainedNetwork(weights, epochs, by_epoch[epochs - 1] if held_out else None)


def new_learner(family: str, choices: Choices, features: int, seed: int) -> Learner:
    """Make a family's untrained network, with a vector for each of so many subword features."""
    network = FAMILIES[family].network
    assert network
    return network.learner(choices, features, seed)


def scaled_to_corpus(choices: Choices, words: int) -> Choices:
    """Give a large corpus larger batches, less regularisation, fewer epochs."""
    ease = min(1, SMALL / words) ** 0.5
    return {
        **choices,
        **{name: choices[name] * ease for name in REGULARISERS if name in choices},
        "batch_words": round(choices["batch_words"] / ease),
        "epochs": max(min(choices["epochs"], round(choices["most_words"] / words)), 1),
    }


def probabilities(learner: Learner, weights: Weights, clauses: ClauseWindows) -> np.ndarray:
    """Give each word of a text its probability by the full softmax, or 0 outside the lexicon."""
    lexicon = clauses.lexicon
    vectors, rows = clauses.spellings @ weights["subwords"], clauses.rows()
    p = np.zeros(len(rows))
    for at, mask in clauses.windows(512):
        known = mask & (clauses.ids[at + 1] < len(lexicon))
        read, following = learner.read(vectors[rows[at]])[known], at[known] + 1
        p[following] = softmax_at(read, vectors, output_bias(lexicon), clauses.ids[following])
    return p[clauses.ids <= lexicon.unseen]


def softmax_at(
    read: np.ndarray, vectors: np.ndarray, bias: np.ndarray, targets: np.ndarray
) -> np.ndarray:
    """Give the probability of each of `targets` [place], after `read` [place, embedding].

    The candidates are the first rows of `vectors` [id, embedding], one for each `bias`.
    """
    scores = read @ vectors[: len(bias)].T  # [place, candidate]
    scores += bias
    scores -= scores.max(axis=1, keepdims=True)
    np.exp(scores, out=scores)
    return scores[np.arange(len(scores)), targets] / scores.sum(axis=1)
