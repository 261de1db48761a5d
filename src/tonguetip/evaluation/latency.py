"""The work of each key press while a text is typed on a release."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np

from tonguetip.corpus.orthography import Orthography
from tonguetip.evaluation.simulation import places
from tonguetip.runtime.graph import Graph
from tonguetip.runtime.predictor import Predictor
from tonguetip.runtime.work import SignatureWork, Work
from tonguetip.storage import paths

WORDS, LETTERS = 400, 3


def presses(
    sentences: Sequence[str], orthography: Orthography, words: int = WORDS
) -> Iterator[str]:
    """Give the text before the cursor at each of the first letters of a text's first words.

    No suggestion is taken, since a shipped model knows its own text too well to be typed fairly.
    """
    moments = (place for _, found in places(sentences, orthography) for place in found)
    for before, word in islice(moments, words):
        yield from (before + word[:typed] for typed in range(min(len(word), LETTERS)))


def press_work(release: Path, sentences: Sequence[str]) -> np.ndarray:
    """Count the work behind `suggest` at each of the `presses`, as [press, field of Work]."""
    graph = _CountingGraph(release)
    predictor, rows = Predictor(graph), []
    for text in presses(sentences, predictor.orthography):
        graph.calls = [Work()]
        predictor.suggest(text)
        rows.append(np.sum(graph.calls, axis=0))
    return np.array(rows)


class _CountingGraph(Graph):
    """Notes the work of each call. The host's caches decide how many calls a press takes."""

    def __init__(self, release: Path) -> None:
        super().__init__(release)
        work = SignatureWork((release / paths.TFLITE).read_bytes())
        self._of_advance, self._of_complete = work.advance(), cache(work.complete)
        self.calls: list[Work] = []

    def advance(
        self, word: str, field: np.ndarray, learned: np.ndarray, state: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        self.calls.append(self._of_advance)
        return super().advance(word, field, learned, state)

    def complete(
        self, typed: str, k: int, scores: np.ndarray, spellings: np.ndarray
    ) -> dict[str, np.ndarray]:
        self.calls.append(self._of_complete(k))
        return super().complete(typed, k, scores, spellings)
