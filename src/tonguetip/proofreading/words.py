"""Text as the proofreader sees it, and the changes that it may propose."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import groupby
from string import digits
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from tonguetip.corpus.orthography import Orthography
from tonguetip.models.text import MARKERS, PAUSE, START


class Fix(NamedTuple):
    """A change to one place of a text: what is written there, and what was meant.

    Either side may be two folded words with a space between them.
    """

    at: int  # the first token
    written: str
    meant: str

    @property
    def end(self) -> int:
        return self.at + 1 + self.written.count(" ")


def ranked(fixes: Sequence[Fix], odds: np.ndarray) -> list[tuple[Fix, float]]:
    """Keep each word's best fix, with a score from 0 to 1 for its being wrong, highest first."""
    at = np.array([fix.at for fix in fixes], int)
    total = np.full(at.max(initial=0) + 1, -np.inf)
    np.logaddexp.at(total, at, odds)
    found, taken = [], set[int]()
    for i in np.lexsort((-odds, -total[at])).tolist():
        if taken.isdisjoint(span := range(fixes[i].at, fixes[i].end)):
            taken.update(span)
            found.append((fixes[i], float(expit(total[at[i]]))))
    return found


class Token(NamedTuple):
    text: str  # a folded word, or a marker
    sentence: int
    start: int  # of the word in its sentence
    end: int
    capital: bool  # other than for opening a sentence


@dataclass(frozen=True)
class Words:
    """A text as folded words and clause markers. Here a word may hold digits, as `he11o` does."""

    tokens: list[Token]

    @classmethod
    def of(cls, sentences: Iterable[str], orthography: Orthography) -> "Words":
        orthography = replace(orthography, letters=orthography.letters + digits)
        fold, tokens = cache(orthography.fold), []
        for number, sentence in enumerate(sentences):
            at = 0
            for opens_sentence, words in orthography.clauses(sentence):
                if words:
                    tokens.append(Token(START if opens_sentence else PAUSE, number, at, at, False))
                for i, word in enumerate(words):
                    start = sentence.index(word, at)
                    at, own = start + len(word), word[1:] if opens_sentence and not i else word
                    tokens.append(Token(fold(word), number, start, at, own != own.lower()))
        return cls(tokens)

    @classmethod
    def joined(cls, sentences: Iterable[Iterable[Token]]) -> "Words":
        """Join sentences into one text, numbering them afresh."""
        return cls([t._replace(sentence=i) for i, tokens in enumerate(sentences) for t in tokens])

    def sentences(self) -> dict[tuple[str, ...], list[list[Token]]]:
        """Map each different sentence to the tokens of each copy of it."""
        found = defaultdict(list)
        for _, group in groupby(self.tokens, lambda token: token.sentence):
            tokens = list(group)
            found[tuple(token.text for token in tokens)].append(tokens)
        return dict(found)

    def distinct(self) -> "Words":
        """Drop repeated sentences, where an error would vouch for its own copy."""
        return Words.joined(copies[0] for copies in self.sentences().values())

    def __len__(self) -> int:
        return len(self.tokens)

    def __add__(self, other: "Words") -> "Words":
        first = self.tokens[-1].sentence + 1 if self.tokens else 0
        return Words(self.tokens + [t._replace(sentence=first + t.sentence) for t in other.tokens])

    @cached_property
    def texts(self) -> list[str]:
        return [token.text for token in self.tokens]

    @cached_property
    def places(self) -> np.ndarray:
        """The indices of the tokens that are words."""
        return np.flatnonzero([text not in MARKERS for text in self.texts])
