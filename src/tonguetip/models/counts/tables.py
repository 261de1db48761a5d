"""Count tables: which tokens follow which contexts, smoothed. Tokens are words or letters."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np


@dataclass(frozen=True)
class Table:
    """p(token | context) = its own mass here + rest[context] * what shorter contexts say."""

    keys: np.ndarray  # one a context, sorted
    seen: np.ndarray  # how often each context occurred
    context: np.ndarray  # one an entry, sorted by context and then token
    token: np.ndarray
    count: np.ndarray
    own: np.ndarray

    @cached_property
    def rest(self) -> np.ndarray:
        return np.maximum(1 - np.bincount(self.context, self.own, len(self.keys)), 0)

    def find(self, keys: np.ndarray) -> np.ndarray:
        """The index of each context, or -1."""
        return locate(self.keys, keys)

    def mass(self, context: np.ndarray, token: np.ndarray) -> np.ndarray:
        """Each token's own mass in its context, which may be -1."""
        entry = locate((self.context << 32) + self.token, (context << 32) + token)
        return np.append(self.own, 0)[entry]

    def keeping(self, entries: np.ndarray, contexts: np.ndarray) -> "Table":
        """Prune by two masks. The mass of a dropped entry joins its context's rest."""
        context = (np.cumsum(contexts) - 1)[self.context[entries]]
        kept = (column[entries] for column in (self.token, self.count, self.own))
        return Table(self.keys[contexts], self.seen[contexts], context, *kept)


def locate(keys: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """Where each wanted key is among sorted keys, or -1."""
    at = np.searchsorted(keys, wanted)
    return np.where(np.append(keys, -1)[at] == wanted, np.where(at < len(keys), at, -1), -1)


def count(
    keys: np.ndarray, tokens: np.ndarray, weights: np.ndarray | None = None
) -> tuple[Table, np.ndarray]:
    """A table of plain relative frequencies, and the entry of each row."""
    contexts, context = np.unique(keys, return_inverse=True)
    pairs, entry = np.unique((context << 32) + tokens, return_inverse=True)
    seen, counts = np.bincount(context, weights), np.bincount(entry, weights)
    context = pairs >> 32
    return Table(contexts, seen, context, pairs & 0xFFFFFFFF, counts, counts / seen[context]), entry


def count_orders(
    history: np.ndarray, tokens: np.ndarray, nothing: int, weights: np.ndarray | None = None
) -> tuple[list[Table], list[np.ndarray]]:
    """A table for each length of context from none up, and each entry's Kneser-Ney count.

    A context's key is `shorter context's index * (nothing + 1) + its furthest token`.
    The Kneser-Ney count is the number of different ways in which an entry extends to the left.
    Where rows have `weights`, a way whose rows weigh less than one counts for only that much.
    """
    weights = np.ones(len(tokens)) if weights is None else weights
    table, entry = count(np.zeros_like(tokens), tokens, weights)
    tables, extensions = [table], []
    rows = np.arange(len(tokens))
    for column in history.T:
        goes_on = column[rows] != nothing
        size = len(table.token)
        stopped = np.bincount(entry[~goes_on], weights[rows[~goes_on]], size)
        rows, shorter = rows[goes_on], entry[goes_on]
        keys = table.context[shorter] * (nothing + 1) + column[rows]
        table, entry = count(keys, tokens[rows], weights[rows])
        parent = np.zeros(len(table.token), np.int64)
        parent[entry] = shorter
        extensions.append(stopped + np.bincount(parent, np.minimum(table.count, 1), size))
        tables.append(table)
    return tables, [*extensions, table.count]


def find_orders(tables: list[Table], history: np.ndarray, nothing: int) -> list[np.ndarray]:
    """Each row's context in each table, from one token of context up."""
    found = [np.zeros(len(history), np.int64)]
    for table, column in zip(tables, history.T, strict=False):
        found.append(table.find(found[-1] * (nothing + 1) + column))
    return found[1:]


def discounted(table: Table, counts: np.ndarray) -> Table:
    """Modified Kneser-Ney's three discounts (Chen & Goodman), tamed for tiny corpora.

    A count that is no whole number gets a discount between its neighbours'.
    """
    n = np.bincount(np.rint(counts).clip(1, 5).astype(int), minlength=6)[1:5] + 1.0
    ranks = np.arange(1, 4)
    discounts = ranks - (ranks + 1) * n[0] / (n[0] + 2 * n[1]) * n[1:] / n[:3]
    discounts = np.clip(discounts, 0.1, ranks - 0.05)
    totals = np.bincount(table.context, counts)[table.context]
    return replace(table, own=(counts - np.interp(counts, range(4), [0, *discounts])) / totals)
