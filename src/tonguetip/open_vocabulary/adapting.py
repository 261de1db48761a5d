"""Dynamic evaluation: a network that learns from each stretch of a text once it has scored it."""

import numpy as np

from tonguetip.models.networks.batches import BatchSampler
from tonguetip.open_vocabulary.network import OVERLAP, REACH, PieceNetwork

STRETCH = REACH - OVERLAP  # pieces, so that one reading covers a stretch and its context


def probabilities(network: PieceNetwork, ids: np.ndarray, rate: float) -> np.ndarray:
    """Give each piece's probability, training the network on a stretch once it is scored."""
    sampler = BatchSampler(network.spellings, network.counts, 0, np.random.default_rng(0))
    found = []
    for start in range(0, len(ids), STRETCH):
        stretch, earlier = ids[start : start + STRETCH], ids[max(start - OVERLAP, 0) : start]
        chances = network.probabilities(np.concatenate([earlier, stretch]))
        found.append(chances[(earlier < len(network.counts)).sum() :])
        if len(stretch) == STRETCH:
            rows = stretch.reshape(-1, OVERLAP)
            for batch in sampler.batches(rows[:, :-1], rows[:, 1:], [slice(None)]):
                network.learner.step(batch, rate)
    return np.concatenate(found)
