"""Boosted trees that weigh the evidence for a fix. They learn from errors planted in the corpus."""

from dataclasses import dataclass, replace

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from tonguetip.proofreading.evidence import DIRECTIONS, Corpus, FixEvidence, gather
from tonguetip.proofreading.planting import plant
from tonguetip.proofreading.slips import bare
from tonguetip.proofreading.words import Fix

PLANTED = 0.02  # the share of words, in each round
ENOUGH, MOST_ROUNDS = 3000, 10  # rounds go on until this many errors have been planted
FEWEST = 100  # errors to learn from; with fewer, the noisy channel decides alone
SUSPECT = -0.5  # log odds


@dataclass(frozen=True)
class FixClassifier:
    """Tells right fixes from wrong ones. It has no trees if the corpus is too small."""

    trees: HistGradientBoostingClassifier | None

    @classmethod
    def of(cls, corpus: Corpus, seed: int) -> "FixClassifier":
        """Train on copies of the corpus with errors planted in them."""
        rounds = min(round(ENOUGH / (PLANTED * len(corpus.words.places))) or 1, MOST_ROUNDS)
        features, labels = [], []
        for number in range(rounds):
            words, errors = plant(corpus.words, PLANTED, seed * MOST_ROUNDS + number)
            evidence, right = gather(replace(corpus, words=words)), set(errors)
            rows = _training_rows(evidence, right)
            features += list(evidence.features[rows])
            labels += [evidence.fixes[i] in right for i in rows]
        if min(sum(labels), len(labels) - sum(labels)) < FEWEST:
            return cls(None)
        table, answers = np.array(features), np.array(labels)
        # The corpus's own errors are among the right words, and must not be learned as such.
        trusted = answers | (_fit(table, answers, 100, seed).decision_function(table) < SUSPECT)
        return cls(_fit(table[trusted], answers[trusted], 200, seed))

    def odds(self, evidence: FixEvidence) -> np.ndarray:
        """Give the log odds of each fix being right."""
        if not self.trees or not evidence.fixes:
            return evidence.odds
        return self.trees.decision_function(evidence.features)


def _training_rows(evidence: FixEvidence, right: set[Fix]) -> list[int]:
    """Pick the right fixes, and the wrong ones that can be trusted to be wrong.

    Those of an error whose true fix was not proposed cannot. Nor can a likely change of accents:
    a scan may have lost so many that their absence would be learned as the rule.
    """
    missed = {at for fix in right - set(evidence.fixes) for at in range(fix.at, fix.end)}
    return [
        i
        for i, (fix, odds) in enumerate(zip(evidence.fixes, evidence.odds, strict=True))
        if fix in right
        or (fix.at not in missed and (odds < 0 or bare(fix.written) != bare(fix.meant)))
    ]


def _fit(
    features: np.ndarray, answers: np.ndarray, trees: int, seed: int
) -> HistGradientBoostingClassifier:
    return HistGradientBoostingClassifier(
        learning_rate=0.06,
        max_iter=trees,
        max_leaf_nodes=8,
        min_samples_leaf=30,
        l2_regularization=5,
        max_features=0.3,
        monotonic_cst=DIRECTIONS + [0] * (features.shape[1] - len(DIRECTIONS)),
        early_stopping=False,
        random_state=seed,
    ).fit(features, answers)
