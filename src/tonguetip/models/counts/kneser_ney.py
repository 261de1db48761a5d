"""An interpolated, modified Kneser-Ney model of any tokens: letters, or pieces of words.

It ends in the uniform distribution, so no token is impossible. The n-gram over words has word
frequencies there instead, and is in `ngram`.
"""

from dataclasses import dataclass

import numpy as np

from tonguetip.models.counts.tables import Table, count_orders, discounted, find_orders, interpolate


@dataclass(frozen=True)
class KneserNey:
    """A history is [row, token], nearest token first, and is padded with the id `nothing`."""

    tables: list[Table]  # from no context up
    nothing: int

    @classmethod
    def fit(
        cls,
        history: np.ndarray,
        tokens: np.ndarray,
        nothing: int,
        weights: np.ndarray | None = None,
    ) -> "KneserNey":
        """Count each row's token after its history, once or by the row's weight."""
        tables, counts = count_orders(history, tokens, nothing, weights)
        return cls(list(map(discounted, tables, counts)), nothing)

    def contexts(self, history: np.ndarray) -> list[np.ndarray]:
        """Find each row's context in each table, or -1 where it was never seen."""
        empty = np.zeros(len(history), np.int64)
        return [empty, *find_orders(self.tables[1:], history, self.nothing)]

    def probability(self, history: np.ndarray, tokens: np.ndarray, vocabulary: int) -> np.ndarray:
        """Give the probability of each row's token, among `vocabulary` possible tokens."""
        return interpolate(self.tables, self.contexts(history), tokens, 1 / vocabulary)

    def distribution(self, history: np.ndarray, vocabulary: int) -> np.ndarray:
        """Give the probability of every id below `vocabulary` after each history, [row, id]."""
        contexts = [context[:, None] for context in self.contexts(history)]
        return interpolate(self.tables, contexts, np.arange(vocabulary), 1 / vocabulary)
