"""Choosing the winner, and the typist whose presses decide it."""

import re

import numpy as np
import pytest

from tonguetip.evaluation import metrics
from tonguetip.evaluation.simulation import type_word
from tonguetip.settings.schema import Budget
from tonguetip.tuning.results import FamilyResult
from tonguetip.tuning.selection import none_can_ship, select

BUDGET = Budget(size_mb=3, latency_ms=5)
PRESSES = np.random.default_rng(0).integers(20, 40, 300)
NOISE = np.tile([3, -3], 150)


def result(family, presses, size=2.0, p99=1.0):
    return FamilyResult(family, figures={"size_mb": size, "p99_ms": p99}, presses=presses.tolist())


@pytest.mark.parametrize("best", ["ngram", "rnn", "transformer"])
def test_a_clear_lead_wins_whatever_its_size(best):
    results = [
        result(family, PRESSES - 2 * (family == best), 2 + 0.5 * (family == best))
        for family in ("ngram", "rnn", "transformer")
    ]
    assert select(results, BUDGET)[0].family == best


def test_the_smallest_wins_a_tie():
    nearly = PRESSES + NOISE + (np.arange(300) < 5)
    winner, verdicts = select([result("rnn", PRESSES), result("ngram", nearly, 1.0)], BUDGET)
    assert (winner.family, verdicts["rnn"]) == ("ngram", "as accurate, but larger")


def test_a_tie_with_a_file_that_is_hardly_smaller_goes_to_the_leader():
    nearly = PRESSES + NOISE + (np.arange(300) < 5)
    winner, _ = select([result("rnn", PRESSES), result("ngram", nearly, 1.75)], BUDGET)
    assert winner.family == "rnn"


def test_budgets_come_first_and_are_named():
    large, slow = result("rnn", PRESSES - 5, size=3.1), result("transformer", PRESSES - 5, p99=9)
    assert select([result("ngram", PRESSES), large, slow], BUDGET)[0].family == "ngram"
    winner, verdicts = select([FamilyResult("ngram", "why"), large, slow], BUDGET)
    assert winner is None
    message = str(none_can_ship(verdicts))
    assert re.search(r"(?s)left out: why.*budget.size_mb.*budget.latency_ms", message)


@pytest.mark.parametrize(
    ("offers", "presses"),
    [
        ({}, 7),
        ({"": [("abcdef", False)]}, 1),
        ({"a": [("abc", True), ("abcde", True)], "abcde": [("abcdef", False)]}, 3),
        ({"a": [("abcdef", True)]}, 3),
        ({"": [("x", False), ("y", False), ("z", False), ("abcdef", False)]}, 7),
    ],
)
def test_presses_counted_by_hand(offers, presses):
    assert type_word(lambda typed: offers.get(typed, []), "abcdef", 3) == presses


def test_every_word_counts_except_in_the_lenient_figure(release):
    figures, _ = metrics.accuracy(release, ["Жжж kia ora koutou katoa."])
    assert (figures["words"], figures["unseen_words"], figures["lenient_top_3"]) == (5, 20, 100)
    assert figures["top_3"] == 60
    assert 0 < figures["bits_per_character"] < 10
