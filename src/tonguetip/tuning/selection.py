"""The winner: within budget, and the most accurate, unless a tied one is clearly smaller."""

from collections.abc import Mapping, Sequence

import numpy as np

from tonguetip.errors import Unfit
from tonguetip.settings.schema import Budget
from tonguetip.tuning.results import FamilyResult

RESAMPLES, CONFIDENCE = 2000, 0.95
CLEARLY_SMALLER = 0.75  # a tie does not prove equal accuracy, so a small saving is not worth it


def overruns(figures: Mapping[str, float], budget: Budget) -> list[str]:
    """Describe each budget that a measured file breaks."""
    limits = [
        ("size_mb", figures["size_mb"], budget.size_mb, "it is {:.2f} MB"),
        ("latency_ms", figures["p99_ms"], budget.latency_ms, "slow presses take about {:.2f} ms"),
    ]
    return [
        f"{text.format(value)}, over budget.{key} ({limit:g})"
        for key, value, limit, text in limits
        if value > limit
    ]


def is_surely_fewer(presses: Sequence[int], others: Sequence[int]) -> bool:
    """Say, by a paired bootstrap over sentences, if other text would need fewer presses too."""
    lead = np.subtract(others, presses)
    random = np.random.default_rng(0)
    wins = [random.choice(lead, len(lead)).sum() > 0 for _ in range(RESAMPLES)]
    return bool(np.mean(wins) >= CONFIDENCE)


def select(
    results: Sequence[FamilyResult], budget: Budget
) -> tuple[FamilyResult | None, dict[str, str]]:
    """Choose the winner, if any can ship, and give a verdict on each family that took part."""
    results = [result for result in results if not result.skipped] or results
    verdicts = {result.family: _objection(result, budget) for result in results}
    fitting = [result for result in results if not verdicts[result.family]]
    if not fitting:
        return None, verdicts
    best = min(fitting, key=lambda result: sum(result.presses))
    tied = [result for result in fitting if not is_surely_fewer(best.presses, result.presses)]
    smallest = min(tied, key=lambda result: result.figures["size_mb"])
    saves_space = smallest.figures["size_mb"] <= CLEARLY_SMALLER * best.figures["size_mb"]
    winner = smallest if saves_space else best
    for result in fitting:
        if result.fine_tuned:
            verdict = "chosen: the champion, fine-tuned on the new text"
        elif result is not winner:
            is_larger = result in tied and saves_space
            verdict = "as accurate, but larger" if is_larger else "saves less typing"
        elif saves_space:
            verdict = "chosen: the smallest of those tied for most typing saved"
        elif len(fitting) > 1:
            verdict = "chosen: saves most typing"
        else:
            verdict = "chosen: the only one in the running"
        verdicts[result.family] = verdict
    return winner, verdicts


def none_can_ship(verdicts: Mapping[str, str]) -> Unfit:
    """Make the error that says what is wrong with each family."""
    lines = "".join(f"\n  {name}: {verdict}" for name, verdict in verdicts.items())
    return Unfit(f"No model can ship.{lines}\nChange these in params.yaml and run again.")


def _objection(result: FamilyResult, budget: Budget) -> str:
    if result.left_out:
        return f"left out: {result.left_out}"
    return "; ".join(overruns(result.figures, budget))
