"""The winner: within budget, as accurate as any on validation text, and then the smallest."""

from collections.abc import Mapping, Sequence

import numpy as np

from tonguetip.errors import Unfit
from tonguetip.settings.schema import Budget
from tonguetip.tuning.results import FamilyResult

RESAMPLES, CONFIDENCE = 2000, 0.95


def overruns(figures: Mapping[str, float], budget: Budget) -> list[str]:
    """The budgets that a measured file breaks."""
    limits = [
        ("size_mb", figures["size_mb"], budget.size_mb, "it is {:.2f} MB"),
        ("latency_ms", figures["p99_ms"], budget.latency_ms, "its slow key presses take {:.2f} ms"),
    ]
    return [
        f"{text.format(value)}, over budget.{key} ({limit:g})"
        for key, value, limit, text in limits
        if value > limit
    ]


def is_surely_fewer(presses: Sequence[int], others: Sequence[int]) -> bool:
    """A paired bootstrap over sentences: would other text like this also need fewer presses?"""
    lead = np.subtract(others, presses)
    random = np.random.default_rng(0)
    wins = [random.choice(lead, len(lead)).sum() > 0 for _ in range(RESAMPLES)]
    return bool(np.mean(wins) >= CONFIDENCE)


def select(entrants: Sequence[FamilyResult], budget: Budget) -> tuple[FamilyResult, dict[str, str]]:
    """The winner, and a verdict on each family that was meant to take part."""
    entrants = [entrant for entrant in entrants if not entrant.skipped] or entrants
    verdicts = {
        e.family: f"left out: {e.left_out}"
        if e.left_out
        else "; ".join(overruns(e.figures, budget))
        for e in entrants
    }
    fitting = [entrant for entrant in entrants if not verdicts[entrant.family]]
    if not fitting:
        lines = "".join(f"\n  {name}: {verdict}" for name, verdict in verdicts.items())
        raise Unfit(f"No model can ship.{lines}\nChange these in params.yaml and run again.")
    best = min(fitting, key=lambda entrant: sum(entrant.presses))
    tied = [entrant for entrant in fitting if not is_surely_fewer(best.presses, entrant.presses)]
    winner = min(tied, key=lambda entrant: entrant.figures["size_mb"])
    for entrant in fitting:
        if entrant.fine_tuned:
            verdict = "chosen: the champion, fine-tuned on the new text"
        elif entrant is not winner:
            verdict = "as accurate, but larger" if entrant in tied else "saves less typing"
        elif len(tied) > 1:
            verdict = "chosen: the smallest of those tied for most typing saved"
        else:
            verdict = "chosen: " + (
                "saves most typing" if len(fitting) > 1 else "the only one in the running"
            )
        verdicts[entrant.family] = verdict
    return winner, verdicts
