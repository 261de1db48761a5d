"""Caches: what followed the same pieces earlier in the text that is being read."""

from collections.abc import Sequence

import numpy as np

from tonguetip.models.lexicon import histories

CONTEXTS = (0, 1, 2, 4)  # pieces


def recall(ids: np.ndarray, pieces: int, reaches: Sequence[int]) -> tuple[np.ndarray, np.ndarray]:
    """Count how often each piece's context came before, and how often the piece then followed.

    Both are [piece, cache], with a cache for each of `CONTEXTS` and each reach.
    A cache looks back as many pieces as its reach. Ids from `pieces` up are markers.
    """
    scored, base = ids < pieces, int(ids.max()) + 2
    history = histories(ids, np.zeros(len(ids), bool), max(CONTEXTS), base - 1)[scored]
    context, totals, given = np.zeros(scored.sum(), np.int64), [], []
    for length in range(max(CONTEXTS) + 1):
        if length:
            context = np.unique(context * base + history[:, length - 1], return_inverse=True)[1]
        if length in CONTEXTS:
            totals += _earlier(context, reaches)
            given += _earlier(context * base + ids[scored], reaches)
    return np.stack(totals, 1), np.stack(given, 1)


def _earlier(keys: np.ndarray, reaches: Sequence[int]) -> list[np.ndarray]:
    """For each reach, count the equal keys that come at most so far before each key."""
    places = keys * (len(keys) + max(reaches)) + np.arange(len(keys))
    order = np.argsort(places)
    rank, places = np.argsort(order), places[order]
    return [rank - np.searchsorted(places, places - reach)[rank] for reach in reaches]
