"""How much say the masked model should have, found by trying it on held-out text."""

from collections.abc import Mapping
from math import ceil
from typing import TYPE_CHECKING

from tonguetip.proofreading.classifier import FixClassifier
from tonguetip.proofreading.evidence import Corpus, gather
from tonguetip.proofreading.gaps import Gaps
from tonguetip.proofreading.planting import plant
from tonguetip.proofreading.rescoring import WEIGHTS, RescoredFixes, RescoredGap
from tonguetip.proofreading.scoring import score, score_gaps
from tonguetip.proofreading.words import Fix, Words

if TYPE_CHECKING:
    from tonguetip.proofreading.masked import Masked

PLANTED = 0.01  # the share of words
ERRORS, MOST_COPIES = 400, 10
GAPS = 300

ByWeight = Mapping[float, dict[str, float]]


def with_errors(text: Words, seed: int) -> tuple[Words, list[Fix]]:
    """Plant errors in enough copies of a text to have a few hundred, though few in each."""
    copies = min(ceil(ERRORS / (PLANTED * len(text.places))), MOST_COPIES)
    return plant(sum([text] * copies, Words([])), PLANTED, seed)


def on_errors(
    model: "Masked", corpus: Corpus, classifier: FixClassifier, text: Words, seed: int
) -> ByWeight:
    """Measure how well planted errors are found, at each weight of the masked model."""
    damaged, errors = with_errors(text, seed)
    evidence = gather(corpus, damaged)
    rescored = RescoredFixes.of(model, damaged.texts, evidence, classifier.odds(evidence))
    return {weight: score(rescored.ranked(weight), errors) for weight in WEIGHTS}


def on_gaps(model: "Masked", corpus: Corpus, text: Words) -> ByWeight:
    """Measure how well gaps are filled, at each weight. Any word can be a gap, even unseen."""
    gaps, places = Gaps(corpus), text.places[:: len(text.places) // GAPS + 1].tolist()
    rescored = [RescoredGap.of(model, gaps, text.texts, at) for at in places]
    answers = [text.texts[at] for at in places]
    return {w: score_gaps([each.ranked(w) for each in rescored], answers) for w in WEIGHTS}


def best(figures: ByWeight, measure: str) -> float:
    """Give the weight that does best by a measure, or the lowest of those that tie."""
    return max(figures, key=lambda weight: figures[weight][measure])
