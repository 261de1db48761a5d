"""The corpus report's word list: what the keyboard offers, in order, and what it leaves out."""

from collections.abc import Collection, Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

from tonguetip.corpus.validation.advice import composed
from tonguetip.corpus.validation.tables import MeasuredCorpus

Entry = tuple[str, int]  # a word as it is written, and its count in published sentences


class WordList(NamedTuple):
    offered: dict[str, list[Entry]]  # by first letter
    only_private: list[Entry]
    left_out: dict[str, list[Entry]]  # published words, by the reason
    approved_only: bool
    direction: str

    @property
    def size(self) -> int:
        return sum(map(len, self.offered.values()))


def word_list(
    corpus: MeasuredCorpus,
    forms: Mapping[str, str],
    published: Collection[str],
    blocked: Collection[str],
    *,
    approved_only: bool,
) -> WordList:
    """List the words that ship, and the published ones that do not.

    `forms` has each word that ships, folded and as written. No other private word is shown.
    """

    def entries(words: Iterable[str]) -> list[Entry]:
        return [
            (composed(forms.get(word, word)[:200]), len(corpus.uses.get(word, ())))
            for word in sorted(words, key=_alphabetical)
        ]

    public, hidden = set(published), set(blocked)
    waiting = public - hidden - corpus.approved if approved_only else set()
    shipping = set(forms)
    by_letter = groupby(sorted(shipping, key=_alphabetical), lambda w: _alphabetical(w)[0][:1])
    left_out = {
        "they are blocked or dropped": public & hidden,
        "they are not approved": waiting,
        "they are too long, or too rare to fit the size limit": public
        - hidden
        - waiting
        - shipping,
    }
    return WordList(
        {letter: entries(words) for letter, words in by_letter},
        entries(shipping - public),
        {reason: entries(words) for reason, words in left_out.items()},
        approved_only,
        corpus.orthography.direction,
    )


def _alphabetical(word: str) -> tuple[str, str]:
    """Order folded words by their bare letters, so that rival spellings stand together."""
    return word if word.isalpha() else "".join(filter(str.isalpha, word)), word
