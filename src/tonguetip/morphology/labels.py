"""The kinds of morph that a CRF tells apart, which is what lets it learn their order."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from tonguetip.morphology.cuts import spans_of
from tonguetip.morphology.examples import Example

Morph = tuple[int, int, int]  # first letter, last letter, label


def labelled(examples: Sequence[Example], most: int) -> list[list[Morph]]:
    """Give each word's morphs with labels below `most`. The rarest kinds share the last."""
    counts = Counter(morph for example in examples for morph in example.surface)
    kinds = [
        # Noun classes and persons differ in a number, and behave alike.
        [re.sub(r"\d+\w?", "", label) for label in example.labels]
        or _guessed(example.surface, counts)
        for example in examples
    ]
    common = Counter(kind for word in kinds for kind in word).most_common(most - 1)
    numbers = {kind: i for i, (kind, _) in enumerate(common)}
    return [
        [
            (start, end - 1, numbers.get(kind, most - 1))
            for (start, end), kind in zip(spans_of(example.surface), word, strict=True)
        ]
        for example, word in zip(examples, kinds, strict=True)
    ]


def rows_of(words: Sequence[Sequence[Morph]]) -> np.ndarray:
    """List a batch's true morphs, as `lattice.gradients` takes them."""
    return np.array([(i, *morph) for i, word in enumerate(words) for morph in word])


def _guessed(morphs: Sequence[str], counts: Counter[str]) -> list[str]:
    """Name unlabelled morphs by their place beside the stem, which is taken to be the rarest."""
    stem = min(range(len(morphs)), key=lambda i: (counts[morphs[i]], -len(morphs[i])))
    return [f"{np.clip(i - stem, -2, 2)} {i == len(morphs) - 1}" for i in range(len(morphs))]
