"""The n-gram family: orders 1 to 6, with five kinds of smoothing."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from tonguetip.models.counts.tables import Table, count_orders, discounted, find_orders
from tonguetip.models.lexicon import Lexicon, Rows

Smoothing = Literal["none", "laplace", "lidstone", "stupid_backoff", "kneser_ney"]
BACKOFF = 0.4  # Brants et al. 2007


@dataclass(frozen=True)
class Ngram:
    """Every smoothing in one form: a distribution without context, refined table by table."""

    base: np.ndarray
    tables: list[Table]  # for one word of context, two, and so on

    def probability(self, rows: Rows) -> np.ndarray:
        """Of each row's word, which is 0 for a word outside the lexicon."""
        p = np.append(self.base, 0)[rows.target]
        contexts = find_orders(self.tables, rows.history, len(self.base) + 3)
        for table, context in zip(self.tables, contexts, strict=True):
            p = table.mass(context, rows.target) + np.append(table.rest, 1)[context] * p
        return p


def fit(
    rows: Rows,
    lexicon: Lexicon,
    order: int = 3,
    smoothing: Smoothing = "kneser_ney",
    alpha: float = 1.0,
) -> Ngram:
    """Count the rows whose word is in the lexicon. `alpha` is Lidstone's added count."""
    known = rows.target < len(lexicon)
    history, words = rows.history[known, : order - 1], rows.target[known]
    (unigram, *tables), (ways, *extensions) = count_orders(history, words, lexicon.nothing)
    if smoothing == "kneser_ney":
        # What is left of a count is from word lists. They are scaled down, and phrases are not.
        base = lexicon.counts.copy()
        base[unigram.token] = np.maximum(base[unigram.token] - unigram.count, 0) + ways
        base -= 0.5 * (base == 1)
        return Ngram(base / base.sum(), list(map(discounted, tables, extensions)))
    if smoothing == "stupid_backoff":
        return _stupid_backoff(lexicon.counts / lexicon.counts.sum(), tables)
    added = {"none": 0.0, "laplace": 1.0, "lidstone": alpha}[smoothing]
    return _additive(lexicon, tables, added)


def _additive(lexicon: Lexicon, tables: list[Table], added: float) -> Ngram:
    """Only the longest context speaks: the highest order, or one cut short by the clause."""
    if not tables:
        return Ngram((lexicon.counts + added) / (lexicon.counts + added).sum(), [])
    smoothed = []
    for table in tables:
        furthest = (table.keys % (lexicon.nothing + 1))[table.context]
        speaks = (table is tables[-1]) | (furthest > lexicon.unseen)
        own = table.count / (table.seen[table.context] + added * len(lexicon))
        smoothed.append(replace(table, own=own * speaks))
    return Ngram(np.full(len(lexicon), 1 / len(lexicon)), smoothed)


def _stupid_backoff(base: np.ndarray, tables: list[Table]) -> Ngram:
    """Scores scaled to sum to one, and a seen word never scores below its own backoff."""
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
