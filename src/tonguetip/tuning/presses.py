"""A text typed once on the real graph, so that it can be replayed quickly under any ranker."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import tensorflow as tf

from tonguetip.export.shortlist import Pool, shortlist
from tonguetip.models.model import Weights
from tonguetip.models.text import MARKERS, Text
from tonguetip.parallel import in_parts
from tonguetip.runtime.context import Context
from tonguetip.runtime.graph import Graph

SHOWN = 3


@dataclass(frozen=True)
class Presses:
    """The candidates at every beginning of every word of a text, shortest beginning first."""

    pool: Pool  # each field is [press, ...], as the graph gave it
    left: np.ndarray  # [press]: the letters of the word still to type
    # These are [press, candidate that begins with the typed letters].
    letters: np.ndarray  # the letters that it adds; 0 if it is no candidate
    whole: np.ndarray  # whether it is a whole word
    right: np.ndarray  # whether it is the word, or begins it


def record(probe: Path, text: Text) -> Presses:
    """Type a text on a graph that was exported with `probe`, and keep every press's candidates.

    Every other sentence is typed as if those before were learned, so that one ranker serves a
    keyboard that learns and one that does not.
    """
    parts = in_parts(lambda part: _typed(Graph(probe), text, part), list(enumerate(text.spans())))
    *pool, left, letters, whole, right = map(np.concatenate, zip(*filter(None, parts), strict=True))
    return Presses(Pool(*pool), left, letters, whole, right)


def _typed(
    graph: Graph, text: Text, sentences: Sequence[tuple[int, tuple[int, int, int]]]
) -> tuple[np.ndarray, ...]:
    """Give the arrays of `Presses` for some sentences, or none if no word can be typed."""
    context, manifest = Context(graph), graph.manifest
    pools, rows, wanted, typed = [], [], [], []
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
                found["related"] = found["related"] > 0  # a quarter of the memory
                pools.append([found[name] for name in Pool._fields])
                rows.append(found["rows"])
                wanted.append(graph.points(word + " "))
                typed.append((length, len(word) - length))
    if not typed:
        return ()
    candidates, (length, left) = np.array(rows), np.array(typed).T
    whole = (candidates == ord(" ")).any(axis=2)
    letters = np.maximum((candidates > 0).sum(axis=2) - whole - length[:, None], 0)
    right = ((candidates == np.array(wanted)[:, None]) | (candidates == 0)).all(axis=2)
    return *map(np.array, zip(*pools, strict=True)), left, letters, whole, right & (letters > 0)


def _shown(weights: Weights, presses: Presses) -> np.ndarray:
    """Mark the candidates that these weights would show, in the shape of `presses.right`."""
    shown = np.zeros((len(presses.left), presses.pool.whole.shape[1] + 1), bool)
    for rows in np.array_split(np.arange(len(shown)), len(shown) // 2048 + 1):
        pool = Pool(*(tf.constant(field[rows]) for field in presses.pool))
        shown[rows[:, None], shortlist(weights, pool, SHOWN)[0].numpy()] = True
    return shown[:, : presses.right.shape[1]]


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
    return cost[:-1][presses.pool.started[:, 0] == 0].sum(), gains
