"""The plain CRF, through CRFsuite: each letter's place in its morph, from the letters around it."""

from collections.abc import Sequence

import numpy as np
import pycrfsuite

from tonguetip.models.networks.loop import Report, Weights
from tonguetip.morphology.cuts import Segment, cut_at, tags_of
from tonguetip.morphology.examples import Example, small
from tonguetip.morphology.settings import Choices
from tonguetip.storage.scratch import scratch_folder


def fit(examples: Sequence[Example], choices: Choices, seed: int, report: Report) -> Weights:
    limits = {"c1": choices["l1"], "c2": choices["l2"], "max_iterations": choices["iterations"]}
    trainer = pycrfsuite.Trainer(params=limits, verbose=False)
    for example in examples:
        trainer.append(_windows(example.word, choices["window"]), list(tags_of(example.surface)))
    with scratch_folder() as scratch:
        trainer.train(str(path := scratch / "model"))
        return {"crfsuite": np.fromfile(path, np.uint8)}


def load(weights: Weights, choices: Choices) -> Segment:
    def segment(words: Sequence[str]) -> list[list[str]]:
        tagger, model = pycrfsuite.Tagger(), weights["crfsuite"].tobytes()
        with tagger.open_inmemory(model):  # which borrows the bytes
            tagged = [tagger.tag(_windows(word, choices["window"])) for word in words]
        starts = ([i for i, tag in enumerate(tags) if tag in "BS"] for tags in tagged)
        return list(map(cut_at, words, starts))

    return segment


def _windows(word: str, reach: int) -> list[list[str]]:
    """List, for each letter, the substrings of up to `reach` letters within `reach` of it."""
    word = f" {small(word)} "
    return [
        [
            f"{start - i} {word[start:end]}"
            for start in range(max(0, i - reach), min(len(word), i + reach + 1))
            for end in range(start + 1, min(len(word), i + reach + 1, start + reach) + 1)
        ]
        for i in range(1, len(word) - 1)
    ]
