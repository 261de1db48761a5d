"""Pretraining: one pass over the corpus mixed with related languages' text, at a lower weight."""

from collections.abc import Iterator
from math import ceil
from typing import Any

import numpy as np

from tonguetip.models.model import Choices, Material
from tonguetip.models.networks import training
from tonguetip.models.text import Text

# Fine-tuning takes this much of the family's own schedule. All of it undoes the pretraining.
RATE, EPOCHS = 0.25, 0.5


def train(
    family: str, choices: Choices, material: Material, seed: int, **options: Any
) -> training.TrainedNetwork:
    """Train as `training.train` does, after pretraining if related text has a weight."""
    material = material.chosen(choices)
    if material.related and choices.get("related_network"):
        options["start"] = _pretrained(family, choices, material, material.related, seed)
        rate, epochs = choices["learning_rate"] * RATE, ceil(choices["epochs"] * EPOCHS)
        choices = {**choices, "learning_rate": rate, "epochs": epochs}
    return training.train(family, choices, material, seed, **options)


def _pretrained(
    family: str, choices: Choices, material: Material, related: Text, seed: int
) -> training.WarmStart:
    """Train for one epoch on a mix of the two texts, with a lexicon and features of its own."""
    own, weight = material.text, choices["related_network"]
    # One pass reads each related sentence once and the language's own 1 / weight times, or less.
    share = min(1, choices["related_words"] / (len(own.tokens) / weight + len(related.tokens)))
    random = np.random.default_rng(seed)
    sentences = [*_drawn(own, share / weight, random), *_drawn(related, share, random)]
    starts = np.cumsum([0, *map(len, sentences)])[:-1].tolist()
    text = Text([token for tokens in sentences for token in tokens], starts, own.written)
    mixed = Material(text, material.orthography, material.budget)
    trained = training.train(family, {**choices, "epochs": 1}, mixed, seed)
    return training.WarmStart(trained.weights, list(mixed.subwords.features))


def _drawn(text: Text, times: float, random: np.random.Generator) -> Iterator[list[str]]:
    """Repeat each sentence's tokens so many `times` on average, which may be a fraction."""
    for _, begin, end in text.spans():
        yield from [text.tokens[begin:end]] * int(times + random.random())
