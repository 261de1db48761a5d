"""A semi-Markov CRF: it scores whole labelled morphs, so it can ask a lexicon about them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from tonguetip.models.counts.tables import locate
from tonguetip.models.networks.loop import Report, Weights
from tonguetip.morphology import lattice
from tonguetip.morphology.batches import by_length, train
from tonguetip.morphology.cuts import Segment
from tonguetip.morphology.encoding import packed, unpacked
from tonguetip.morphology.examples import Example
from tonguetip.morphology.features import SURROUNDINGS, Features
from tonguetip.morphology.labels import labelled, rows_of
from tonguetip.morphology.settings import Choices

_MOST_FEATURES = 150_000  # of letters; each takes half a kilobyte


class _Present(NamedTuple):
    """Which of a few rows of weights apply to each letter, or to each span."""

    rows: np.ndarray
    matrix: csr_array

    @classmethod
    def of(cls, keys: np.ndarray, known: np.ndarray) -> "_Present":
        different, which = np.unique(keys, return_inverse=True)
        rows = locate(known, different)
        which = which.reshape(-1, keys.shape[2])
        found = (rows >= 0)[which]
        columns = (np.cumsum(rows >= 0) - 1)[which[found]].astype(np.int32)
        starts = np.append(0, found.sum(1).cumsum()).astype(np.int32)
        entries = np.ones(len(columns), np.float32), columns, starts
        return cls(rows[rows >= 0], csr_array(entries, (len(found), (rows >= 0).sum())))

    def thinned(self, share: float, rng: np.random.Generator) -> "_Present":
        """Drop a share of the features at random, as dropout does."""
        matrix = self.matrix.copy()
        matrix.data *= (rng.random(matrix.nnz, np.float32) >= share) / np.float32(1 - share)
        return _Present(self.rows, matrix)


def fit(examples: Sequence[Example], choices: Choices, seed: int, report: Report) -> Weights:
    words, morphs = [e.word for e in examples], labelled(examples, choices["labels"])
    features = Features.of(words, morphs)
    groups = by_length(words, 32, seed)
    keys = [features.keys([words[i] for i in group], training=True) for group in groups]
    rights = [rows_of([morphs[i] for i in group]) for group in groups]

    seen, times = np.unique(np.concatenate([k[k >= 0] for k, _ in keys]), return_counts=True)
    commonest = np.argsort(-times, kind="stable")[: min(_MOST_FEATURES, (times > 1).sum())]
    letter_keys = np.sort(seen[commonest])
    span_keys = np.unique(np.concatenate(list(map(_worth_keeping, keys, rights))))
    batches = [
        (letters.shape[1], _Present.of(letters, letter_keys), _Present.of(spans, span_keys), right)
        for (letters, spans), right in zip(keys, rights, strict=True)
    ]
    del keys
    learner = _Learner(len(letter_keys), len(span_keys), choices, seed)
    return train(learner, batches, len(words), choices, seed, report) | {
        "substrings": packed(features.substrings),
        "lexicons": features.lexicons[-1:],
        "letter_keys": letter_keys,
        "span_keys": span_keys,
    }


def load(weights: Weights, choices: Choices) -> Segment:
    return lattice.cutter(chances(weights), choices[lattice.THRESHOLD])


def chances(weights: Weights) -> lattice.Chances:
    """Make the function that gives each possible morph's probability, from trained weights."""
    substrings = unpacked(weights["substrings"])
    features = Features({part: i for i, part in enumerate(substrings)}, weights["lexicons"])
    wide = {name: weights[name].astype(np.float32) for name in ("letters", "spans", "follows")}

    def of(words: list[str]) -> np.ndarray:
        of_letters, of_spans = features.keys(words)
        letters = _Present.of(of_letters, weights["letter_keys"])
        spans = _Present.of(of_spans, weights["span_keys"])
        scores = _scores(wide, len(words[0]), letters, spans)
        return lattice.expected(scores, wide["follows"])[0].sum(3)

    return of


class _Learner:
    """Trains the weights by AdaGrad, which touches only the rows that a batch uses."""

    def __init__(self, letters: int, spans: int, choices: Choices, seed: int) -> None:
        width = choices["labels"] + 1
        shapes = {
            "letters": (letters, lattice.PLACES * width),
            "spans": (spans, width),
            "follows": (width, width),
        }
        self.arrays = {name: np.zeros(shape, np.float32) for name, shape in shapes.items()}
        self.squares = {name: array + 0.1 for name, array in self.arrays.items()}
        self.dropout, self.rng = choices["dropout"], np.random.default_rng(seed)

    def step(self, batch: tuple[int, _Present, _Present, np.ndarray], rate: float) -> float:
        size, letters, spans, right = batch
        letters = letters.thinned(self.dropout, self.rng)
        spans = spans.thinned(self.dropout / 2, self.rng)
        scores = _scores(self.arrays, size, letters, spans)
        loss, by_morph, by_pair = lattice.gradients(scores, self.arrays["follows"], right)
        by_morph = np.concatenate([by_morph, by_morph.sum(3, keepdims=True)], 3)
        by_letter = lattice.by_letter(by_morph).reshape(len(scores) * size, -1)
        by_span = by_morph[:, *np.triu_indices(size)].reshape(-1, by_morph.shape[3])
        self._move("letters", letters.rows, letters.matrix.T @ by_letter, rate)
        # Far fewer of these add up to a morph's score, so each must move further.
        self._move("spans", spans.rows, spans.matrix.T @ by_span, 3 * rate)
        self._move("follows", slice(None), by_pair, 3 * rate)
        return loss

    def _move(self, name: str, rows: np.ndarray | slice, slope: np.ndarray, rate: float) -> None:
        self.squares[name][rows] = squares = self.squares[name][rows] + slope * slope
        self.arrays[name][rows] -= rate * slope / np.sqrt(squares)

    def weights(self) -> Weights:
        return {name: array.astype(np.float16) for name, array in self.arrays.items()}


def _scores(weights: Weights, size: int, letters: _Present, spans: _Present) -> np.ndarray:
    """Score every possible morph, [word, first letter, last letter, label].

    Each row of weights has one for every label, and then one that all labels share.
    """
    width = weights["spans"].shape[1]
    by_letter = letters.matrix @ weights["letters"][letters.rows]
    by_span = spans.matrix @ weights["spans"][spans.rows]
    scores = lattice.spanned(by_letter.reshape(-1, size, lattice.PLACES, width))
    scores[:, *np.triu_indices(size)] += by_span.reshape(len(scores), -1, width)
    return scores[..., :-1] + scores[..., -1:]


def _worth_keeping(keys: tuple[np.ndarray, np.ndarray], right: np.ndarray) -> np.ndarray:
    """Pick the keys of the substrings around true morphs, and of all other span features."""
    (letters, spans), (word, first, last, _) = keys, right.T
    span = first * letters.shape[1] - first * (first + 1) // 2 + last
    kept = np.union1d(spans[word, span], spans[..., len(SURROUNDINGS) :])
    return kept[kept >= 0]
