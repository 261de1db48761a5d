"""Words in batches of one length, so that no method needs padding or masks for them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import numpy as np

from tonguetip.models.networks.loop import Report, Trainer, Weights, descend
from tonguetip.morphology.examples import small
from tonguetip.morphology.settings import Choices

Result = TypeVar("Result")

BATCH = 64  # words in a network's step
_MOST_WORDS = 400_000  # a long list gets fewer epochs, so that a fit reads about this many


def by_length(words: Sequence[str], size: int, seed: int = 0) -> list[list[int]]:
    """The words' positions, in groups of up to `size`."""
    groups = defaultdict(list)
    for i in np.random.default_rng(seed).permutation(len(words)):
        groups[len(words[i])].append(i)
    return [
        part.tolist()
        for group in groups.values()
        for part in np.array_split(group, -(-len(group) // size))
    ]


def batchwise(work: Callable[[list[str]], Iterable[Result]], words: Sequence[str]) -> list[Result]:
    """Give `work` the words of one length at a time, and put its results back in order."""
    results: dict[int, Result] = {}
    for batch in by_length(words, 128):
        results.update(zip(batch, work([words[i] for i in batch]), strict=True))
    return [results[i] for i in range(len(words))]


def alphabet_of(words: Iterable[str]) -> np.ndarray:
    return np.array(sorted({ord(letter) for word in words for letter in small(word)}))


def numbered(words: Sequence[str], alphabet: np.ndarray) -> np.ndarray:
    """Each letter's place in the alphabet, from 1. An unknown letter is 0."""
    places = {chr(point): i for i, point in enumerate(alphabet, 1)}
    return np.array([[places.get(letter, 0) for letter in small(word)] for word in words])


def capitals(words: Sequence[str]) -> np.ndarray:
    """1 for each capital. One inside a word, as in `isiZulu`, begins a morph."""
    return np.array([[letter.isupper() for letter in word] for word in words], np.int64)


def packed(strings: Iterable[str]) -> np.ndarray:
    """Strings, which hold no line end, as an array to store among weights."""
    return np.frombuffer("\n".join(strings).encode(), np.uint8)


def unpacked(array: np.ndarray) -> list[str]:
    return array.tobytes().decode().split("\n")


def train(
    learner: Trainer,
    batches: Sequence[Any],
    words: int,
    choices: Choices,
    seed: int,
    report: Report,
) -> Weights:
    rng = np.random.default_rng(seed)
    return descend(
        learner,
        lambda: (batches[i] for i in rng.permutation(len(batches))),
        steps=len(batches),
        epochs=max(1, min(choices["epochs"], _MOST_WORDS // words)),
        rate=choices["learning_rate"],
        report=report,
    )[0]
