"""The Kneser-Ney trigram that every other keyboard's export is written from.

A blocked word is left out of its lexicon, so it counts as unseen and no export can hold it.
Private text comes in only as the extras that the privacy rule has let through.
"""

import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tonguetip.models.counts import ngram
from tonguetip.models.counts.tables import Table
from tonguetip.models.lexicon import Lexicon, Rows
from tonguetip.models.model import Material


class Followers(NamedTuple):
    """The words after one context: p(word) = own[word] + rest * what the next shorter one says."""

    rest: float
    own: dict[int, float]
    seen: int


@dataclass(frozen=True)
class Trigram:
    lexicon: Lexicon
    rows: Rows
    model: ngram.Ngram

    @classmethod
    def of(cls, material: Material, blocked: Collection[str]) -> "Trigram":
        """Fit the trigram on a model's text, with the blocked words left out."""
        lexicon, text = material.lexicon.without(blocked), material.text
        lexicon = replace(lexicon, forms=[unicodedata.normalize("NFC", f) for f in lexicon.forms])
        phrases = [extra.words for extra in text.extras if len(extra.words) > 1]
        rows = Rows.of(text.tokens, lexicon, phrases)
        return cls(lexicon, rows, ngram.fit(rows, lexicon, order=3))

    @cached_property
    def contexts(self) -> dict[tuple[int, ...], Followers]:
        """Each context's followers, by its one or two ids in the order of the text.

        Shorter contexts come first.
        """
        found: dict[tuple[int, ...], Followers] = {}
        names: list[tuple[int, ...]] = [()]
        for table in self.model.tables:
            shorter, furthest = np.divmod(table.keys, self.lexicon.nothing + 1)
            pairs = zip(shorter.tolist(), furthest.tolist(), strict=True)
            names = [(token, *names[parent]) for parent, token in pairs]
            found.update(zip(names, followers_in(table), strict=True))
        return found

    @cached_property
    def grams(self) -> dict[tuple[int, ...], float]:
        """Every id, context and counted n-gram, with the probability of its last id after the rest.

        It is 0 where that id is a marker or an unseen word.
        """
        nothing = self.lexicon.nothing
        grams = {(i,) for i in range(nothing + 1)} | set(self.contexts)
        grams.update((*ids, word) for ids, found in self.contexts.items() for word in found.own)
        listed = sorted(grams)
        newest_first = np.array([(*gram[::-1], nothing, nothing)[:3] for gram in listed])
        words = np.minimum(newest_first[:, 0], self.lexicon.unseen)
        p = self.model.probability_after(newest_first[:, 1:], words)
        return dict(zip(listed, p.tolist(), strict=True))

    def probability(self, context: tuple[int, ...], word: int) -> float:
        """Give the probability of a word that was counted after a context."""
        return self.grams[*context, word]


def followers_in(table: Table) -> Iterator[Followers]:
    """List the followers of each of a table's contexts, in the order of its keys."""
    edges = np.searchsorted(table.context, np.arange(len(table.keys) + 1)).tolist()
    entries = list(zip(table.token.tolist(), table.own.tolist(), strict=True))
    for i, (rest, seen) in enumerate(zip(table.rest.tolist(), table.seen.tolist(), strict=True)):
        yield Followers(rest, dict(entries[edges[i] : edges[i + 1]]), seen)
