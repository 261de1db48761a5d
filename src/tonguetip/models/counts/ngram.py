"""The n-gram family: orders 1 to 6, with five kinds of smoothing."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from tonguetip.models.counts.tables import Table, count_orders, discounted, find_orders, interpolate
from tonguetip.models.lexicon import Lexicon, Rows

Smoothing = Literal["none", "laplace", "lidstone", "stupid_backoff", "kneser_ney"]
BACKOFF = 0.4  # Brants et al. 2007


@dataclass(frozen=True)
class Ngram:
    """An n-gram model of words: a distribution without context, refined table by table.

    Every smoothing is put in this one form, so one graph serves them all.
    """

    base: np.ndarray
    tables: list[Table]  # for one word of context, two, and so on

    @property
    def nothing(self) -> int:
        """The id that pads a history, as in the lexicon."""
        return len(self.base) + 3

    def contexts(self, history: np.ndarray) -> list[np.ndarray]:
        """Find each row's context in each table, or -1 where it was never seen."""
        return find_orders(self.tables, history, self.nothing)

    def probability(self, rows: Rows) -> np.ndarray:
        """Give the probability of each row's word, which is 0 for one outside the lexicon."""
        return self.probability_after(rows.history, rows.target)

    def probability_after(self, history: np.ndarray, words: np.ndarray) -> np.ndarray:
        """Give the probability of each word after its history, [row, token], nearest first."""
        base = np.append(self.base, 0)[words]
        return interpolate(self.tables, self.contexts(history), words, base)


def fit(
    rows: Rows,
    lexicon: Lexicon,
    order: int = 3,
    smoothing: Smoothing = "kneser_ney",
    alpha: float = 1.0,
) -> Ngram:
    """Fit an n-gram on the rows whose word is in the lexicon. `alpha` is Lidstone's added count."""
    known = rows.target < len(lexicon)
    history, words = rows.history[known, : order - 1], rows.target[known]
    (unigram, *tables), (ways, *extensions) = count_orders(history, words, lexicon.nothing)
    if smoothing == "kneser_ney":
        # What is left of a count is from word lists. They are scaled down, and phrases are not.
        base = lexicon.counts.copy()
        base[unigram.token] = np.maximum(base[unigram.token] - unigram.count, 0) + ways
        base[base == 1] = 0.5
        return Ngram(base / base.sum(), list(map(discounted, tables, extensions)))
    if smoothing == "stupid_backoff":
        return _stupid_backoff(lexicon.counts / lexicon.counts.sum(), tables)
    added = {"none": 0.0, "laplace": 1.0, "lidstone": alpha}[smoothing]
    return _additive(lexicon, tables, added)


def _additive(lexicon: Lexicon, tables: list[Table], added: float) -> Ngram:
    """Smooth by adding a count to every word, without backing off.

    Only the longest context counts: the highest order, or one that the start of the clause cuts
    short.
    """
    if not tables:
        return Ngram((lexicon.counts + added) / (lexicon.counts + added).sum(), [])
    smoothed = []
    for table in tables:
        furthest = (table.keys % (lexicon.nothing + 1))[table.context]
        is_longest = (table is tables[-1]) | (furthest > lexicon.unseen)
        own = table.count / (table.seen[table.context] + added * len(lexicon))
        smoothed.append(replace(table, own=np.where(is_longest, own, 0)))
    return Ngram(np.full(len(lexicon), 1 / len(lexicon)), smoothed)


def _stupid_backoff(base: np.ndarray, tables: list[Table]) -> Ngram:
    """Smooth by stupid backoff, with each context's scores scaled to sum to one.

    A seen word never scores below its own backoff.
    """
    scaled: list[Table] = []
    shorter_total = np.ones(1)
    shorter_score = base[tables[0].token] if tables else base
    for i, table in enumerate(tables):
        parent = table.keys // (len(base) + 4)
        extra = np.maximum(table.own - BACKOFF * shorter_score, 0)
        total = np.bincount(table.context, extra, len(table.keys)) + BACKOFF * shorter_total[parent]
        scaled.append(replace(table, own=extra / total[table.context]))
        for longer in tables[i + 1 : i + 2]:
            scores = replace(table, own=extra + BACKOFF * shorter_score)
            parents = (longer.keys // (len(base) + 4))[longer.context]
            shorter_score, shorter_total = scores.mass(parents, longer.token), total
    return Ngram(base, scaled)
