"""How the keys saved grow with the text, and so what more text would gain."""

from collections.abc import Callable, Mapping, Sequence
from math import log2

from tonguetip.corpus.orthography import Orthography
from tonguetip.evaluation.whole_words import WordKeyboard, keys_saved
from tonguetip.models.text import Text
from tonguetip.workspace import BLOCK

FRACTIONS = {"quarter": 4, "half": 2, "all": 1}  # one block in so many is learned
FEWEST_BLOCKS = 64  # blocks shrink for a small text, so that a quarter of it is still spread out


def learning_curve(
    fit: Callable[[tuple[str, ...]], WordKeyboard],
    train: Sequence[str],
    valid: Sequence[str],
    orthography: Orthography,
) -> dict[str, dict[str, float]]:
    """Fit a keyboard on each fraction of the training text, and type validation text with it."""
    length = max(min(BLOCK, len(train) // FEWEST_BLOCKS), 1)
    typed, sizes = Text.of(valid, orthography), [len(orthography.words(s)) for s in train]
    curve = {}
    for name, step in FRACTIONS.items():
        kept = [i for i in range(len(train)) if i // length % step == 0]
        keyboard = fit(tuple(train[i] for i in kept))
        words = sum(sizes[i] for i in kept)
        curve[name] = {"words": words, "keys_saved": keys_saved(keyboard, typed)}
    return curve


def doubling_gain(curve: Mapping[str, Mapping[str, float]]) -> float:
    """Forecast the points of keys saved that twice the text adds: what the last doubling did.

    A curve flattens, so a slope through all its points promises too much.
    """
    half, whole = curve["half"], curve["all"]
    doublings = log2(max(whole["words"], 1) / max(half["words"], 1))
    return max(whole["keys_saved"] - half["keys_saved"], 0) / doublings if doublings else 0.0
