"""A simulated typist, who takes every useful suggestion.

A letter, an accent and a space each cost a press. Picking a word costs one and adds the space;
picking a partial word costs one and adds none. Punctuation and capitals are seen but not counted.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from tonguetip.corpus.orthography import Orthography
from tonguetip.runtime.predictor import REACH, Predictor

FEW_WORDS = 2000  # a figure from fewer is rough

Offer = tuple[str, bool]  # folded, and whether it is partial
Offers = Callable[[str], list[Offer]]
Placed = tuple[str, list[tuple[str, str]]]  # a sentence, and each word after the text before it


@dataclass(frozen=True)
class Typing:
    """By sentence: the presses without help, and with each number of suggestions."""

    keys: np.ndarray
    presses: dict[int, np.ndarray]
    ranks: np.ndarray  # by word: its place among the offers before its first letter, or infinity

    @classmethod
    def joined(cls, parts: Iterable["Typing"]) -> "Typing":
        keys, presses, ranks = zip(*(vars(part).values() for part in parts), strict=True)
        by_menu = {shown: np.concatenate([p[shown] for p in presses]) for shown in presses[0]}
        return cls(np.concatenate(keys), by_menu, np.concatenate(ranks))

    def saved(self, shown: int = 3) -> float:
        return 100 * float(1 - self.presses[shown].sum() / self.keys.sum())


def places(sentences: Sequence[str], orthography: Orthography) -> Iterator[Placed]:
    """Words are folded. The text before one is the previous sentence, then the present one."""
    previous = ""
    for sentence in map(orthography.normalise, sentences):
        found, at = [], 0
        for word in orthography.words(sentence):
            at = sentence.index(word, at)
            before = f"{previous}\n{sentence[max(at // REACH - 2, 0) * REACH : at]}"
            found.append((before, orthography.fold(word)))
            at += len(word)
        yield sentence, found
        previous = sentence[-REACH:]


def type_word(offers: Offers, word: str, shown: int) -> int:
    """The presses that one word and its space take."""
    typed = presses = 0
    while typed < len(word):
        found = offers(word[:typed])[:shown]
        presses += 1
        if (word, False) in found:
            return presses
        typed = max(
            [typed + 1, *(len(text) for text, part in found if part and word.startswith(text))]
        )
    return presses + 1


def offered(predictor: Predictor, before: str, shown: int, typed: str) -> list[Offer]:
    fold = predictor.orthography.fold
    return [(fold(s.word), s.partial) for s in predictor.suggest(before + typed, shown)]


def simulate(
    predictor: Predictor, sentences: Sequence[str], menus: Sequence[int], learning: bool = False
) -> Typing:
    return type_text(predictor, places(sentences, predictor.orthography), menus, learning)


def type_text(
    predictor: Predictor,
    text: Iterable[Placed],
    menus: Sequence[int],
    learning: bool = False,
    watch: Callable[[str, str], object] = lambda before, word: None,
) -> Typing:
    """One pass serves every menu size, since a longer menu begins with the shorter one.

    `watch` is called at each word, while the predictor still has that place's scores at hand.
    """
    keys, presses, ranks = [], [], []
    for sentence, words in text:
        spent = np.zeros(len(menus), int)
        for before, word in words:
            offers = cache(partial(offered, predictor, before, max(menus)))
            spent += [type_word(offers, word, shown) for shown in menus]
            watch(before, word)
            first = offers("")
            ranks.append(first.index((word, False)) + 1 if (word, False) in first else np.inf)
        keys.append(sum(len(word) + 1 for _, word in words))
        presses.append(spent)
        if learning:
            predictor.learn(sentence)
    by_menu = dict(zip(menus, np.array(presses).T, strict=True))
    return Typing(np.array(keys), by_menu, np.array(ranks))
