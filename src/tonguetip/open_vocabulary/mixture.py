"""A network, an n-gram and caches over the same pieces, weighed as the word models' experts are."""

from collections.abc import Sequence

import numpy as np

from tonguetip.models.mixture.mixer import MEMORY_PRIOR, SIDE_PRIOR, TINY, Evidence
from tonguetip.open_vocabulary import cache
from tonguetip.open_vocabulary.ngram import PieceNgram

ORDER = 3  # of the n-gram beside a network
FIELD = (32,)  # pieces; about the sentence and a half that a word model is shown


def evidence(
    network: np.ndarray, ngram: PieceNgram, ids: np.ndarray, reaches: Sequence[int]
) -> Evidence:
    """Gather what the mixer weighs: each expert's probabilities, and the features of each place.

    `network` [piece] is the network's probability of each piece. The features depend only on
    earlier pieces.
    """
    counted, kept = ngram.with_confidence(ids)  # [piece] and [piece, order]
    ones = np.ones((len(counted), 1))
    # How the two have fared just now: a surprising piece often begins a name.
    fared = [np.append(0, np.log(p[:-1]))[:, None] / 8 for p in (network, counted)]
    features, prior = [ones, kept, *fared], [ones, SIDE_PRIOR * ones]
    probabilities = [network[:, None], counted[:, None]]
    if reaches:
        totals, given = cache.recall(ids, len(ngram.pieces), reaches)
        features.append(np.log1p(totals) / 4)
        prior.append(MEMORY_PRIOR * np.minimum(totals, 1))
        probabilities.append(given / np.maximum(totals, 1))
    return Evidence(np.hstack(features), np.log(np.hstack(prior) + TINY), np.hstack(probabilities))
