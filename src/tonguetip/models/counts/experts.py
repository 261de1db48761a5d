"""The count tables that every family's mixture holds, pruned together to a size."""

from dataclasses import dataclass, replace

import numpy as np

from tonguetip.models.counts.ngram import Ngram
from tonguetip.models.counts.tables import Table, count, discounted
from tonguetip.models.lexicon import Lexicon, Rows

FOLLOWERS = 1024  # the most entries of one context, since the graph reads a fixed number
ENTRY_BYTES, CONTEXT_BYTES = 3, 10


@dataclass(frozen=True)
class Experts:
    """The count tables of one model. Each is an expert: one of the mixture's components."""

    ngram: Ngram
    ending: Table  # what follows words that end like the previous one
    skip: Table  # what comes two words after a word

    @classmethod
    def of(cls, ngram: Ngram, rows: Rows, lexicon: Lexicon) -> "Experts":
        """Count the ending and skip tables, and put them beside an n-gram."""

        def table(keys: np.ndarray, applies: np.ndarray) -> Table:
            used = applies & (rows.target < len(lexicon))
            counted, _ = count(keys[used].astype(np.int64), rows.target[used])
            return discounted(counted, counted.count)

        skipped = rows.history[:, 1]
        return cls(
            ngram, table(rows.ending, rows.ending > 0), table(skipped, skipped < len(lexicon))
        )

    @property
    def tables(self) -> list[Table]:
        return [*self.ngram.tables, self.ending, self.skip]

    @property
    def size(self) -> int:
        """The bytes that the tables take in the graph, as a high guess."""
        return sum(ENTRY_BYTES * len(t.token) + CONTEXT_BYTES * len(t.keys) for t in self.tables)

    def contexts(self, rows: Rows) -> list[np.ndarray]:
        """Find each row's context in each table, or -1."""
        orders = self.ngram.contexts(rows.history)
        return [*orders, self.ending.find(rows.ending), self.skip.find(rows.history[:, 1])]

    def pruned(self, size: int) -> "Experts":
        """Keep the entries that say most beyond word frequencies, in at most `size` bytes."""
        orders = len(self.ngram.tables)
        trust = [1, 0.6, 0.1, 0.05, 0.03][:orders] + [0.3, 0.2]  # long contexts seldom recur
        worth = [t * self._worth(table) for t, table in zip(trust, self.tables, strict=True)]
        thresholds = np.unique(np.concatenate([[0.0], *worth]))
        low, high = 0, len(thresholds) - 1
        if (whole := self._above(worth, 0)).size <= size:
            return whole
        while low < high:
            middle = (low + high) // 2
            fits = self._above(worth, thresholds[middle]).size <= size
            low, high = (low, middle) if fits else (middle + 1, high)
        return self._above(worth, thresholds[low])

    def _worth(self, table: Table) -> np.ndarray:
        """Score each entry by how much likelier it makes its word, times how often it applies."""
        worth = (table.count - 0.7) * np.log1p(table.own / self.ngram.base[table.token])
        order = np.lexsort((-table.own, table.context))
        rank = np.arange(len(order)) - np.searchsorted(table.context, table.context)
        worth[order[rank >= FOLLOWERS]] = 0
        return worth

    def _above(self, worth: list[np.ndarray], threshold: float) -> "Experts":
        """Keep the entries worth more than a threshold, and the contexts that they need."""
        entries = [w > threshold for w in worth]
        used = [
            np.bincount(table.context[kept], minlength=len(table.keys)) > 0
            for table, kept in zip(self.tables, entries, strict=True)
        ]
        # A longer context is keyed by the index of the shorter one, which must therefore stay.
        base, tables = self.ngram.nothing + 1, self.tables
        for i in reversed(range(1, len(self.ngram.tables))):
            parent, token = np.divmod(tables[i].keys, base)
            used[i - 1][parent[used[i]]] = True
            tables[i] = replace(tables[i], keys=(np.cumsum(used[i - 1]) - 1)[parent] * base + token)
        *orders, ending, skip = map(Table.keeping, tables, entries, used)
        return Experts(Ngram(self.ngram.base, orders), ending, skip)
