"""Unsupervised: a morph ends where a character model grows unsure of the next letter.

One Kneser-Ney model reads the different words forwards and one backwards. A place between two
letters has the sum of their entropies.
"""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tonguetip.models.counts.kneser_ney import KneserNey
from tonguetip.models.networks.loop import Report, Weights
from tonguetip.morphology.batches import batchwise
from tonguetip.morphology.cuts import Segment, cut_at
from tonguetip.morphology.encoding import alphabet_of, numbered, packed, unpacked
from tonguetip.morphology.examples import Example, small
from tonguetip.morphology.settings import Choices


def fit(examples: Sequence[Example], choices: Choices, seed: int, report: Report) -> Weights:
    # Counting again takes less time than reading the counts would.
    return {"words": packed(sorted({small(example.word) for example in examples}))}


def load(weights: Weights, choices: Choices) -> Segment:
    known = unpacked(weights["words"])
    most = np.log2(len(alphabet_of(known)))  # that either model's entropy could be
    forwards = _entropies(known, choices["order"])
    backwards = _entropies([word[::-1] for word in known], choices["order"])

    def cut(words: list[str]) -> list[list[str]]:
        if len(words[0]) == 1:
            return [[word] for word in words]
        bits = forwards(words) + backwards([word[::-1] for word in words])[:, ::-1]
        around = np.pad(bits, ((0, 0), (1, 1)), mode="edge")
        bar = {
            "constant": most,
            "rise": around[:, :-2],
            "peak": (around[:, :-2] + around[:, 2:]) / 2,
            "relative": bits.mean(1, keepdims=True),
        }[choices["criterion"]]
        places = (np.flatnonzero(row) + 1 for row in bits > bar + choices["margin"])
        return list(map(cut_at, words, places))

    return lambda words: batchwise(cut, words)


def _entropies(known: Sequence[str], order: int) -> Callable[[list[str]], np.ndarray]:
    """Fit a model, and give a function from words to their entropies, [word, letter - 1].

    The words are of one length. Each entropy is in bits, of what follows a letter.
    """
    alphabet = alphabet_of(known)
    edge, nothing = len(alphabet) + 1, len(alphabet) + 2

    def windows(words: list[str]) -> np.ndarray:
        """Each letter and the word's end, followed by what came before it, nearest first."""
        letters = np.pad(numbered(words, alphabet), ((0, 0), (1, 1)), constant_values=edge)
        letters = np.pad(letters, ((0, 0), (order - 2, 0)), constant_values=nothing)
        return sliding_window_view(letters, order, 1)[..., ::-1]

    rows = np.concatenate(batchwise(windows, known))
    model = KneserNey.fit(rows[:, 1:], rows[:, 0], nothing)

    def of(words: list[str]) -> np.ndarray:
        history = windows(words)[:, 1:-1, 1:].reshape(-1, order - 1)
        p = model.distribution(history, nothing)
        return -(p * np.log2(p)).sum(1).reshape(len(words), -1)

    return of
