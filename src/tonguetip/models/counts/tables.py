"""Count tables: which tokens follow which contexts, smoothed. Tokens are words or letters."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np


@dataclass(frozen=True)
class Table:
    """The tokens that follow each context of one length, with their smoothed probabilities.

    p(token | context) = its own mass here + rest[context] * what shorter contexts say.
    """

    keys: np.ndarray  # one a context, sorted
    seen: np.ndarray  # how often each context occurred
    context: np.ndarray  # one an entry, sorted by context and then token
    token: np.ndarray
    count: np.ndarray
    own: np.ndarray

    @cached_property
    def rest(self) -> np.ndarray:
        """The mass that each context leaves to shorter ones: its back-off weight."""
        return np.maximum(1 - np.bincount(self.context, self.own, len(self.keys)), 0)

    def find(self, keys: np.ndarray) -> np.ndarray:
        """Find the index of the context with each key, or -1."""
        return locate(self.keys, keys)

    def mass(self, context: np.ndarray, token: np.ndarray) -> np.ndarray:
        """Give each token's own mass in its context, which is 0 for the unseen context, -1."""
        entry = locate((self.context << 32) + self.token, (context << 32) + token)
        return np.append(self.own, 0)[entry]

    def backoff(self, context: np.ndarray) -> np.ndarray:
        """Give the mass that each context leaves to shorter ones, which is all of it for -1."""
        return np.append(self.rest, 1)[context]

    def keeping(self, entries: np.ndarray, contexts: np.ndarray) -> "Table":
        """Prune to the entries and contexts that two masks mark.

        The mass of a dropped entry joins its context's rest.
        """
        context = (np.cumsum(contexts) - 1)[self.context[entries]]
        kept = (column[entries] for column in (self.token, self.count, self.own))
        return Table(self.keys[contexts], self.seen[contexts], context, *kept)


def locate(keys: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """Find where each wanted key is among sorted keys, or -1."""
    at = np.searchsorted(keys, wanted)
    return np.where(np.append(keys, -1)[at] == wanted, np.where(at < len(keys), at, -1), -1)


def count(
    keys: np.ndarray, tokens: np.ndarray, weights: np.ndarray | None = None
) -> tuple[Table, np.ndarray]:
    """Count tokens by context into a table of relative frequencies; give each row's entry too."""
    contexts, context = np.unique(keys, return_inverse=True)
    pairs, entry = np.unique((context << 32) + tokens, return_inverse=True)
    seen, counts = np.bincount(context, weights), np.bincount(entry, weights)
    context = pairs >> 32
    return Table(contexts, seen, context, pairs & 0xFFFFFFFF, counts, counts / seen[context]), entry


def count_orders(
    history: np.ndarray, tokens: np.ndarray, nothing: int, weights: np.ndarray | None = None
) -> tuple[list[Table], list[np.ndarray]]:
    """Count a table for each length of context from none up, and its Kneser-Ney counts.

    `history` is [row, token], nearest token first, padded with the id `nothing`.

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
    """Find each row's context in each table, from one token of context up, or -1."""
    found = [np.zeros(len(history), np.int64)]
    for table, column in zip(tables, history.T, strict=False):
        found.append(table.find(found[-1] * (nothing + 1) + column))
    return found[1:]


def interpolate(
    tables: list[Table], contexts: list[np.ndarray], tokens: np.ndarray, base: np.ndarray | float
) -> np.ndarray:
    """Refine each token's `base` probability by each table in turn, shortest context first.

    `contexts` has, for each table, each token's context in it. An unseen one, -1, changes nothing.
    """
    p = np.asarray(base)
    for table, context in zip(tables, contexts, strict=True):
        p = table.mass(context, tokens) + table.backoff(context) * p
    return p


def discounted(table: Table, counts: np.ndarray) -> Table:
    """Smooth a table by modified Kneser-Ney's three discounts (Chen & Goodman).

    The discounts are clipped, since a tiny corpus can make them negative. A count that is no whole
    number gets a discount between its neighbours'.
    """
    n = np.bincount(np.rint(counts).clip(1, 5).astype(int), minlength=6)[1:5] + 1.0
    ranks = np.arange(1, 4)
    discounts = ranks - (ranks + 1) * n[0] / (n[0] + 2 * n[1]) * n[1:] / n[:3]
    discounts = np.clip(discounts, 0.1, ranks - 0.05)
    totals = np.bincount(table.context, counts)[table.context]
    return replace(table, own=(counts - np.interp(counts, range(4), [0, *discounts])) / totals)
