"""Unsupervised: Morfessor Baseline, which seeks the morphs that describe the words most briefly."""

import random
from collections.abc import Sequence

import morfessor
import numpy as np

from tonguetip.models.networks.loop import Report, Weights
from tonguetip.morphology.cuts import Segment, cut_at, cuts_of
from tonguetip.morphology.encoding import packed, unpacked
from tonguetip.morphology.examples import Example, small
from tonguetip.morphology.settings import Choices


def fit(examples: Sequence[Example], choices: Choices, seed: int, report: Report) -> Weights:
    random.seed(seed)  # Morfessor draws from the shared generator
    morfessor.utils.show_progress_bar = False
    model = morfessor.BaselineModel(corpusweight=choices["corpus_weight"])
    words = sorted({small(example.word) for example in examples})
    # From whole words, the search never finds a stem that always has a suffix.
    model.load_data([(1, word) for word in words], init_rand_split=0.5)
    model.train_batch()
    # Its own file format is a pickle, so only the morphs and their counts are kept.
    morphs, counts = zip(*model.get_constructions(), strict=True)
    return {"morphs": packed(morphs), "counts": np.array(counts)}


def load(weights: Weights, choices: Choices) -> Segment:
    model = morfessor.BaselineModel(corpusweight=choices["corpus_weight"])
    model.load_data(zip(weights["counts"].tolist(), unpacked(weights["morphs"]), strict=True))
    return lambda words: [
        cut_at(word, cuts_of(model.viterbi_segment(small(word), choices["smoothing"])[0]))
        for word in words
    ]
