"""The chance of words between their neighbours, by a Kneser-Ney trigram over an open vocabulary."""

from dataclasses import dataclass, replace

import numpy as np

from tonguetip.models.counts import ngram
from tonguetip.models.lexicon import Lexicon, Rows, histories

ORDER = 3
NOTHING = -1


@dataclass(frozen=True)
class ContextModel:
    """A trigram that scores words by those on both sides of them.

    Clause markers are tokens like any other, so the end of a clause is evidence too.
    """

    model: ngram.Ngram

    @classmethod
    def of(
        cls, ids: np.ndarray, used: np.ndarray, listed: np.ndarray, spelt: np.ndarray
    ) -> "ContextModel":
        """Count the `used` tokens. By id, `listed` is a count to add and `spelt` a log chance."""
        counts = np.bincount(ids[used], minlength=len(spelt)) + listed
        lexicon = Lexicon([""] * len(spelt), counts.astype(float), [], [])
        history = histories(ids, np.zeros(len(ids), bool), ORDER - 1, lexicon.nothing)
        at = np.flatnonzero(used)
        rows = Rows(at, ids[at], history[at].astype(np.int64), np.zeros_like(at))
        model = ngram.fit(rows, lexicon, ORDER)
        # As many words as were seen once are expected to be new (Good and Turing).
        new = np.clip((counts == 1).sum() / max((model.base > 0).sum(), 1) / 2, 0.02, 0.5)
        base = (1 - new) * model.base + new * np.exp(np.maximum(spelt, -200))
        return cls(replace(model, base=base))

    def log_probability(
        self, ids: np.ndarray, at: np.ndarray, end: np.ndarray, instead: np.ndarray
    ) -> np.ndarray:
        """Score the text with `ids[at:end]` replaced by `instead`, [row, 2].

        A row of `instead` is one id and NOTHING, or two ids. The result is [row, 3]: the log
        probability of those words alone, of those words after the last ones, and of the next two
        words.
        """
        nothing = self.model.nothing
        edged = np.pad(ids, 2, constant_values=nothing)
        last, history = edged[at + 1], edged[at]
        found = np.zeros((len(at), 3))
        for column, token in zip(
            (1, 1, 2, 2), [*instead.T, edged[end + 2], edged[end + 3]], strict=True
        ):
            there = (token != NOTHING) & (token != nothing)
            before = np.stack([last, history], 1)[there]
            found[there, column] += np.log(self.model.probability_after(before, token[there]))
            if column == 1:
                found[there, 0] += np.log(self.model.base[token[there]])
            last, history = np.where(there, token, last), np.where(there, last, history)
        return found

    def change(
        self, ids: np.ndarray, at: np.ndarray, written: np.ndarray, meant: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Give the `log_probability` of what is written, and the gain of what is meant."""
        end = at + (written != NOTHING).sum(1)
        # A place has several fixes. No two spans of one or two tokens have the same `at + end`.
        _, once, copies = np.unique(at + end, return_index=True, return_inverse=True)
        before = self.log_probability(ids, at[once], end[once], written[once])[copies]
        return before, self.log_probability(ids, at, end, meant) - before
