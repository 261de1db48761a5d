"""How much say the masked model should have, found by trying it on held-out text."""

from collections.abc import Mapping
from math import ceil
from typing import TYPE_CHECKING

from tonguetip.proofreading.evidence import Corpus, gather
from tonguetip.proofreading.gaps import Gaps
from tonguetip.proofreading.judge import Judge
from tonguetip.proofreading.opinions import WEIGHTS, OnFixes, OnGap
from tonguetip.proofreading.planting import plant
from tonguetip.proofreading.scoring import score, score_gaps
from tonguetip.proofreading.words import Fix, Words

if TYPE_CHECKING:
    from tonguetip.proofreading.masked import Masked

PLANTED = 0.01  # the share of words
ERRORS, MOST_COPIES = 400, 10
GAPS = 300

ByWeight = Mapping[float, dict[str, float]]


def spoilt(text: Words, seed: int) -> tuple[Words, list[Fix]]:
    """Enough copies of a text to hold a few hundred errors, though they are few in each."""
    copies = min(ceil(ERRORS / (PLANTED * len(text.places))), MOST_COPIES)
    return plant(sum([text] * copies, Words([])), PLANTED, seed)


def on_errors(model: "Masked", corpus: Corpus, judge: Judge, text: Words, seed: int) -> ByWeight:
    damaged, errors = spoilt(text, seed)
    evidence = gather(corpus, damaged)
    opinions = OnFixes.of(model, damaged.texts, evidence, judge.odds(evidence))
    return {weight: score(opinions.ranked(weight), errors) for weight in WEIGHTS}


def on_gaps(model: "Masked", corpus: Corpus, text: Words) -> ByWeight:
    """Every word can be the gap, unseen ones too."""
    gaps, places = Gaps(corpus), text.places[:: len(text.places) // GAPS + 1].tolist()
    opinions = [OnGap.of(model, gaps, text.texts, at) for at in places]
    answers = [text.texts[at] for at in places]
    return {w: score_gaps([each.ranked(w) for each in opinions], answers) for w in WEIGHTS}


def best(figures: ByWeight, measure: str) -> float:
    """The lowest of the best weights."""
    return max(figures, key=lambda weight: figures[weight][measure])
