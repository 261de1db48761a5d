"""The CRFs' inference, against listing every analysis of a word."""

from itertools import combinations, pairwise, product

import numpy as np
import pytest

from tonguetip.morphology import lattice

SIZE, LABELS = 4, 3
rng = np.random.default_rng(0)
SCORES = rng.normal(size=(2, SIZE, SIZE, LABELS))
FOLLOWS = rng.normal(size=(LABELS + 1, LABELS + 1))
CUTS = [cuts for n in range(SIZE) for cuts in combinations(range(1, SIZE), n)]
PATHS = [
    [(a, b - 1, label) for (a, b), label in zip(pairwise([0, *cuts, SIZE]), labels, strict=True)]
    for cuts in CUTS
    for labels in product(range(LABELS), repeat=len(cuts) + 1)
]


def pairs_of(path):
    return pairwise([LABELS, *(label for _, _, label in path), LABELS])


def chances_of(word):
    scores = [sum(SCORES[word][m] for m in p) + sum(FOLLOWS[x] for x in pairs_of(p)) for p in PATHS]
    return np.exp(scores) / np.exp(scores).sum()


def test_loss_and_gradients_are_those_of_every_analysis():
    truth = [PATHS[20], PATHS[150]]
    morphs, pairs = np.zeros_like(SCORES), np.zeros_like(FOLLOWS)
    for word, true in enumerate(truth):
        for path, chance in [*zip(PATHS, chances_of(word), strict=True), (true, -1)]:
            for morph in path:
                morphs[word][morph] += chance
            for pair in pairs_of(path):
                pairs[pair] += chance
    right = np.array([(word, *morph) for word, path in enumerate(truth) for morph in path])
    loss, by_morph, by_pair = lattice.gradients(SCORES, FOLLOWS, right)
    assert loss == pytest.approx(-np.log(chances_of(0)[20] * chances_of(1)[150]) / 2)
    assert np.allclose(by_morph, morphs) and np.allclose(by_pair, pairs)


def test_by_letter_is_the_transpose_of_spanned():
    letters = rng.normal(size=(2, SIZE, lattice.PLACES, LABELS))
    morphs = SCORES * np.triu(np.ones((SIZE, SIZE)))[..., None]
    forwards = (lattice.spanned(letters) * morphs).sum()
    assert forwards == pytest.approx((lattice.by_letter(morphs) * letters).sum())


def test_the_cuts_promise_the_most_right_morphs():
    chances = rng.random((30, SIZE, SIZE))
    for word, found in zip(chances, lattice.best_cuts(chances, 0.4), strict=True):
        gains = [sum(word[a, b - 1] - 0.4 for a, b in pairwise([0, *c, SIZE])) for c in CUTS]
        assert tuple(found) == CUTS[np.argmax(gains)]


def test_a_long_word_with_large_scores_still_has_probabilities():
    scores = rng.normal(0, 30, (1, 64, 64, LABELS)).astype(np.float32)
    morphs, _, _ = lattice.expected(scores, FOLLOWS.astype(np.float32))
    assert morphs[0, 0].sum() == pytest.approx(1, abs=0.01)
