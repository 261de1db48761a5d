"""A text typed once on the real graph, so that it can be replayed quickly under any ranker."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import tensorflow as tf

from tonguetip.export import ranker, shortlist
from tonguetip.models.model import Weights
from tonguetip.models.text import MARKERS, Text
from tonguetip.parallel import in_parts
from tonguetip.runtime.context import Context
from tonguetip.runtime.graph import Graph

SHOWN = 3


@dataclass(frozen=True)
class Presses:
    """The candidates at every beginning of every word of a text, shortest beginning first."""

    features: np.ndarray  # [press, candidate, feature]
    started: np.ndarray  # [press]: 1 after the first letter
    left: np.ndarray  # [press]: the letters of the word still to type
    letters: np.ndarray  # [press, candidate]: the letters that it adds; 0 if it is no candidate
    whole: np.ndarray  # [press, candidate]: whether it is a whole word
    right: np.ndarray  # [press, candidate]: whether it is the word, or begins it
    related: np.ndarray  # [press, candidate, candidate]: whether one begins the other


def record(probe: Path, text: Text) -> Presses:
    """Type a text on a graph that was exported with `probe`, and keep every press's candidates.

    Every other sentence is typed as if those before were learned, so that one ranker serves a
    keyboard that learns and one that does not.
    """
    parts = in_parts(lambda part: _typed(Graph(probe), text, part), list(enumerate(text.spans())))
    return Presses(*map(np.concatenate, zip(*filter(None, parts), strict=True)))


def _typed(
    graph: Graph, text: Text, sentences: Sequence[tuple[int, tuple[int, int, int]]]
) -> tuple[np.ndarray, ...]:
    """Give the fields of `Presses` for some sentences, or none if no word can be typed."""
    context, manifest = Context(graph), graph.manifest
    features, rows, related, wanted, typed = [], [], [], [], []
    for i, (previous, start, end) in sentences:
        tokens = text.tokens[:start][::-1][: manifest.learned] if i % 2 else []
        new = [word for word in dict.fromkeys(tokens) if context.is_new(word)]
        context.remember(tokens, new[: manifest.new_words])
        for at in range(start + 1, end):
            word = text.tokens[at]
            if word in MARKERS or len(word) >= manifest.width:
                continue
            scores, spellings, _ = context.after(text.tokens[previous:at])
            for length in range(len(word)):
                found = graph.complete(word[:length], 0, scores, spellings)
                features.append(found["features"])
                rows.append(found["rows"])
                related.append(found["related"] > 0)
                wanted.append(graph.points(word + " "))
                typed.append((length, len(word) - length))
    if not typed:
        return ()
    candidates, (length, left) = np.array(rows), np.array(typed).T
    whole = (candidates == ord(" ")).any(axis=2)
    letters = np.maximum((candidates > 0).sum(axis=2) - whole - length[:, None], 0)
    right = ((candidates == np.array(wanted)[:, None]) | (candidates == 0)).all(axis=2)
    started, right = (length > 0).astype(np.float32), right & (letters > 0)
    return np.array(features), started, left, letters, whole, right, np.array(related)


def _shown(weights: Weights, presses: Presses) -> np.ndarray:
    """Mark the candidates that these weights would show, [press, candidate]."""
    shown = np.zeros((len(presses.left), presses.right.shape[1] + 1), bool)
    for rows in np.array_split(np.arange(len(shown)), len(shown) // 2048 + 1):
        whole, letters = (tf.cast(a[rows], tf.float32) for a in (presses.whole, presses.letters))
        features, started = tf.constant(presses.features[rows]), presses.started[rows, None]
        p, gain = ranker.chance_and_gain(weights, features, whole, started)
        related = tf.constant(presses.related[rows])
        overlap = partial(shortlist.overlap, weights, related, p, gain, letters)
        order = shortlist.choose(p * gain - 1e3 * (1 - tf.minimum(letters, 1)), overlap, SHOWN)
        shown[rows[:, None], order.numpy()] = True
    return shown[:, :-1]


def replay(weights: Weights, presses: Presses) -> tuple[float, np.ndarray]:
    """Count the presses that the text takes with these weights.

    The second result is what each right candidate saves over typing a letter, [press, candidate].
    """
    shown = _shown(weights, presses)
    cost, gains = np.zeros(len(presses.left) + 1), np.zeros(presses.right.shape, np.float32)
    for left in range(1, presses.left.max() + 1):
        rows = np.flatnonzero(presses.left == left)
        right, letters = presses.right[rows], presses.letters[rows]
        ahead = cost[rows[:, None] + np.minimum(letters, left)]
        picking = 1 + np.where(letters < left, ahead, ~presses.whole[rows])
        typing = 1 + (cost[rows + 1] if left > 1 else np.ones(len(rows)))
        gains[rows] = (typing[:, None] - picking) * right
        # The typist takes the longest right suggestion.
        reach = (letters + presses.whole[rows]) * (right & shown[rows])
        taken = np.take_along_axis(picking, reach.argmax(axis=1)[:, None], 1)[:, 0]
        cost[rows] = np.where(reach.any(axis=1), taken, typing)
    return cost[:-1][presses.started == 0].sum(), gains
