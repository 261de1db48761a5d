"""The simulated typist on keyboards that offer only whole words, by a score for each word.

These run in NumPy and need no export, so a report can afford several.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from tonguetip.evaluation.simulation import FoldedSuggestion, type_word
from tonguetip.models.lexicon import Lexicon
from tonguetip.models.text import MARKERS, Text

SHOWN = 3
History = tuple[str, ...]  # the last two tokens, or only the marker that has just opened a clause
Offers = Callable[[str], list[str]]  # from the letters typed to the words shown, best first
WordKeyboard = Callable[[History], Offers]


def keys_saved(keyboard: WordKeyboard, text: Text) -> float:
    """Type a text, and give the percentage of key presses that the keyboard saves."""

    @cache
    def presses(history: History, word: str) -> int:
        offers = keyboard(history)

        def suggest(typed: str) -> list[FoldedSuggestion]:
            return [(offer, False) for offer in offers(typed)]

        return type_word(suggest, word, SHOWN)

    keys = pressed = 0
    history: History = ()
    for token in text.tokens:
        if token in MARKERS:
            history = (token,)
        else:
            keys += len(token) + 1
            pressed += presses(history, token)
            history = (history[-1], token)
    return 100 * (1 - pressed / keys)


def beginning_with(words: Sequence[str], letters: str) -> slice:
    """Find the run of some sorted words that begin with some letters."""
    return slice(bisect_left(words, letters), bisect_left(words, letters + "\U0010ffff"))


def completions(words: Sequence[str], scores: np.ndarray, typed: str) -> list[int]:
    """Find the best-scored of some sorted words that go on from the typed letters."""
    low, high = bisect_right(words, typed), beginning_with(words, typed).stop
    left, best = scores[low:high].copy(), []
    for _ in range(min(SHOWN, high - low)):
        at = int(left.argmax())
        left[at] = -np.inf
        best.append(low + at)
    return best


def word_list(lexicon: Lexicon) -> WordKeyboard:
    """Make a keyboard that completes words by their frequency, whatever came before them."""

    @cache
    def offers(typed: str) -> list[str]:
        return [lexicon.words[i] for i in completions(lexicon.words, lexicon.counts, typed)]

    return lambda history: offers
