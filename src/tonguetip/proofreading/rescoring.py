"""Fixes and gaps scored again by the masked model, and blended with the scores of the counts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from scipy.special import log_softmax, logsumexp

from tonguetip.proofreading.evidence import FixEvidence
from tonguetip.proofreading.gaps import Gaps
from tonguetip.proofreading.words import Fix, ranked

if TYPE_CHECKING:  # it brings TensorFlow, which the counts do not need
    from tonguetip.proofreading.masked import Masked

# From the counts alone to the masked model alone.
WEIGHTS = (0.0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1.0)
WORTH_ASKING = -6.0  # log odds; about one word in ten has a fix as likely as this


@dataclass(frozen=True)
class Rescored:
    """Two log scores for each of some alternatives."""

    counts: np.ndarray
    masked: np.ndarray

    def blend(self, weight: float) -> np.ndarray:
        """Mix the two scores, giving the masked model a `weight` from 0 to 1."""
        return (1 - weight) * self.counts + weight * self.masked


@dataclass(frozen=True)
class RescoredFixes(Rescored):
    fixes: list[Fix]

    @classmethod
    def of(
        cls, model: "Masked", texts: Sequence[str], evidence: FixEvidence, odds: np.ndarray
    ) -> "RescoredFixes":
        """Score the plausible fixes again, with the masked model in the n-gram's place."""
        rows = np.flatnonzero(odds > WORTH_ASKING)
        fixes = [evidence.fixes[i] for i in rows]
        meant = model.log_probability(texts, [(f.at, f.end, f.meant.split()) for f in fixes])
        written = model.log_probability(texts, [(f.at, f.end, f.written.split()) for f in fixes])
        return cls(odds[rows], meant - written - evidence.costs[rows], fixes)

    def ranked(self, weight: float) -> list[tuple[Fix, float]]:
        return ranked(self.fixes, self.blend(weight))


@dataclass(frozen=True)
class RescoredGap(Rescored):
    words: list[str]

    @classmethod
    def of(cls, model: "Masked | None", gaps: Gaps, texts: list[str], at: int) -> "RescoredGap":
        """Score the counts' likeliest words for token `at`, by the masked model too if any."""
        words, chances = gaps.choices(texts, at)
        if not model:
            return cls(chances, chances, words)
        first = max(at - model.size.context, 0)
        asked = [(at - first, at - first + 1, [word]) for word in words]
        return cls(
            chances, model.log_probability(texts[first : at + model.size.context], asked), words
        )

    def ranked(self, weight: float) -> list[tuple[str, float]]:
        """Give the words and their chances, likeliest first.

        Together they keep the chance that the counts give them.
        """
        chances = np.exp(log_softmax(self.blend(weight)) + logsumexp(self.counts))
        return [(self.words[i], float(chances[i])) for i in np.argsort(-chances, kind="stable")]
