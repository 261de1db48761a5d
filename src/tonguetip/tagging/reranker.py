"""A predictor's suggestions, put in a new order by how well their parts of speech fit."""

import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

import numpy as np

from tonguetip.corpus.orthography import Orthography
from tonguetip.models.text import PAUSE, START
from tonguetip.runtime.predictor import REACH, Predictor, Suggestion
from tonguetip.storage import formats, paths
from tonguetip.tagging.hmm import Hmm
from tonguetip.tagging.sources import tokens_of
from tonguetip.workspace import Workspace

RESULT = "result.json"
POOL = 20  # suggestions that are weighed
CLAUSE = 12  # words that are read back

Suggest = Callable[[str, int], list[Suggestion]]


def open_clause(before: str, orthography: Orthography) -> tuple[str, ...]:
    """Give the marker and the folded words that the next word follows."""
    opens_sentence, words = orthography.clauses(orthography.normalise(before[-REACH:]))[-1]
    marker = START if opens_sentence and len(words) <= CLAUSE else PAUSE
    return marker, *map(orthography.fold, words[-CLAUSE:])


def reordered(chances: np.ndarray, fits: np.ndarray, weight: float) -> list[int]:
    """Order suggestions by chance times fit to the power of `weight`, and give their indices.

    The predictor orders by presses saved, not by chance. Its first suggestion is therefore given
    the highest of the chances, and so on, and a weight of 0 changes nothing.
    """
    return np.argsort(-np.sort(chances)[::-1] * fits**weight, kind="stable").tolist()


class Reranker:
    """Wraps a predictor's `suggest`, and reorders its first suggestions by part of speech."""

    def __init__(self, suggest: Suggest, orthography: Orthography, hmm: Hmm, weight: float) -> None:
        self.orthography, self.hmm, self.weight, self._pool = orthography, hmm, weight, suggest
        self._expected = lru_cache(4)(lambda text: hmm.expected(open_clause(text, orthography)))

    @classmethod
    def load(cls, release: str | os.PathLike[str], root: str | os.PathLike[str]) -> "Reranker":
        """Load a release, reranked as the tagging stage of the workspace at `root` chose.

        The tagged text is read again. A stored copy would be out of a withdrawal's reach.
        """
        stored = formats.RERANKER.read(Path(root, paths.TAGGING, RESULT))
        predictor = Predictor.load(release)
        hmm = Hmm(tokens_of(Workspace(Path(root))), stored["order"])
        return cls(predictor.suggest, predictor.orthography, hmm, stored["weight"])

    def suggest(self, text: str, k: int = 3) -> list[Suggestion]:
        """Give up to `k` suggestions for the text before the cursor, best first."""
        pool, orthography = self._pool(text, POOL), self.orthography
        if not pool:
            return []
        suggestions = [(orthography.fold(found.word), found.partial) for found in pool]
        fits = self.hmm.fits(self._expected(text[: len(text) - pool[0].replaces]), suggestions)
        chances = np.array([found.probability for found in pool])
        return [pool[i] for i in reordered(chances, fits, self.weight)[: max(k, 0)]]
