"""How good a list of findings is, where the errors are known."""

from collections.abc import Sequence

import numpy as np

from tonguetip.proofreading import SURE
from tonguetip.proofreading.words import Fix


def score(found: Sequence[tuple[Fix, float]], errors: Sequence[Fix]) -> dict[str, float]:
    """Score ranked findings against the known errors.

    Precision and recall are of the listed findings, and `fixed` is the share of the errors among
    them that get the right fix. Average precision is of the whole ranking.
    """
    waiting = {at: error for error in errors for at in range(error.at, error.end)}
    hits, mended, met = [], [], set()
    for fix, _ in found:
        error = waiting.get(fix.at) or waiting.get(fix.end - 1)
        hits.append(error is not None and error not in met)
        mended.append(fix == error)
        met.add(error)
    listed, right = sum(chance >= SURE for _, chance in found), np.cumsum(hits)
    caught = sum(hits[:listed])
    return {
        "precision": caught / max(listed, 1),
        "recall": caught / max(len(errors), 1),
        "fixed": sum(mended[:listed]) / max(caught, 1),
        "average_precision": float(right / np.arange(1, len(hits) + 1) @ hits)
        / max(len(errors), 1),
    }


def score_gaps(
    lists: Sequence[Sequence[tuple[str, float]]], answers: Sequence[str]
) -> dict[str, float]:
    """Score each gap's ranked words by the place of its answer among them."""
    ranks = np.array(
        [
            next((rank for rank, (word, _) in enumerate(found, 1) if word == answer), np.inf)
            for found, answer in zip(lists, answers, strict=True)
        ]
    )
    return {
        "accuracy": float(np.mean(ranks == 1)),
        "hit_at_10": float(np.mean(ranks <= 10)),
        "mrr": float(np.mean(1 / ranks)),
    }
