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

FoldedSuggestion = tuple[str, bool]  # folded, and whether it is partial
Suggester = Callable[[str], list[FoldedSuggestion]]
Placed = tuple[str, list[tuple[str, str]]]  # a sentence, and each word after the text before it


@dataclass(frozen=True)
class Typing:
    """The presses that each sentence took without help, and with each number of suggestions."""

    keys: np.ndarray
    presses: dict[int, np.ndarray]
    ranks: np.ndarray  # by word: its place in the menu before its first letter, or infinity

    @classmethod
    def joined(cls, parts: Iterable["Typing"]) -> "Typing":
        keys, presses, ranks = zip(*(vars(part).values() for part in parts), strict=True)
        by_menu = {shown: np.concatenate([p[shown] for p in presses]) for shown in presses[0]}
        return cls(np.concatenate(keys), by_menu, np.concatenate(ranks))

    def saved(self, shown: int = 3) -> float:
        """Give the percentage of presses saved with `shown` suggestions."""
        return 100 * float(1 - self.presses[shown].sum() / self.keys.sum())


def places(sentences: Sequence[str], orthography: Orthography) -> Iterator[Placed]:
    """Give each sentence with its folded words, each after the text before it.

    That text is the previous sentence, and then the present one so far.
    """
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


def type_word(suggest: Suggester, word: str, shown: int) -> int:
    """Count the presses that one word and its space take, with `shown` suggestions at each."""
    typed = presses = 0
    while typed < len(word):
        found = suggest(word[:typed])[:shown]
        presses += 1
        if (word, False) in found:
            return presses
        typed = max(
            [typed + 1, *(len(text) for text, part in found if part and word.startswith(text))]
        )
    return presses + 1


def folded_suggestions(
    predictor: Predictor, before: str, shown: int, typed: str
) -> list[FoldedSuggestion]:
    """Give the predictor's suggestions, folded, for the letters typed after a text."""
    fold = predictor.orthography.fold
    return [(fold(s.word), s.partial) for s in predictor.suggest(before + typed, shown)]


def simulate(
    predictor: Predictor, sentences: Sequence[str], menus: Sequence[int], learning: bool = False
) -> Typing:
    """Type some sentences with each number of suggestions in `menus`."""
    return type_text(predictor, places(sentences, predictor.orthography), menus, learning)


def type_text(
    predictor: Predictor,
    text: Iterable[Placed],
    menus: Sequence[int],
    learning: bool = False,
    watch: Callable[[str, str], object] = lambda before, word: None,
) -> Typing:
    """Type the sentences that `places` gives, with each number of suggestions in `menus`.

    One pass serves them all, since a longer menu begins with the shorter one. `watch` is called at
    each word, while the predictor still has that place's scores at hand.
    """
    keys, presses, ranks = [], [], []
    for sentence, words in text:
        spent = np.zeros(len(menus), int)
        for before, word in words:
            suggest = cache(partial(folded_suggestions, predictor, before, max(menus)))
            spent += [type_word(suggest, word, shown) for shown in menus]
            watch(before, word)
            first = suggest("")
            ranks.append(first.index((word, False)) + 1 if (word, False) in first else np.inf)
        keys.append(sum(len(word) + 1 for _, word in words))
        presses.append(spent)
        if learning:
            predictor.learn(sentence)
    by_menu = dict(zip(menus, np.array(presses).T, strict=True))
    return Typing(np.array(keys), by_menu, np.array(ranks))
