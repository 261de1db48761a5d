"""Words in batches of one length, so that no method needs padding or masks for them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import numpy as np

from tonguetip.models.networks.loop import Report, Trainer, Weights, descend
from tonguetip.morphology.settings import Choices

Result = TypeVar("Result")

BATCH = 64  # words in a network's step
_MOST_WORDS = 400_000  # a long list gets fewer epochs, so that a fit reads about this many


def by_length(words: Sequence[str], size: int, seed: int = 0) -> list[list[int]]:
    """Group the words' indices at random, up to `size` of one length in a group."""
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


def train(
    learner: Trainer,
    batches: Sequence[Any],
    words: int,
    choices: Choices,
    seed: int,
    report: Report,
) -> Weights:
    """Run the training loop over ready batches, in a new order each epoch, and give the weights."""
    rng = np.random.default_rng(seed)
    return descend(
        learner,
        lambda: (batches[i] for i in rng.permutation(len(batches))),
        steps=len(batches),
        epochs=max(1, min(choices["epochs"], _MOST_WORDS // words)),
        rate=choices["learning_rate"],
        report=report,
    )[0]
