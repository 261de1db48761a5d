"""A semi-Markov CRF and a few BiLSTM-CRFs, which vote with their probabilities for each morph."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from tonguetip.models.networks.loop import Report, Weights
from tonguetip.morphology import lattice
from tonguetip.morphology.cuts import Segment
from tonguetip.morphology.examples import Example
from tonguetip.morphology.methods import bilstm_crf, semi_crf
from tonguetip.morphology.settings import Choices

_PLENTY = 2000  # words. The fewer there are, the more the networks lag, and the less they count.


def fit(examples: Sequence[Example], choices: Choices, seed: int, report: Report) -> Weights:
    members = [(semi_crf, "semi_crf"), *[(bilstm_crf, "bilstm_crf")] * choices["networks"]]
    weights = {"words": np.array(len(examples))}
    epochs = 0

    def onward(member: int, _: int, share: float, losses: dict[str, float]) -> None:
        nonlocal epochs
        epochs += 1
        report(epochs, (member + share) / len(members), losses)

    for i, (method, name) in enumerate(members):
        fitted = method.fit(examples, _under(name, choices), seed * 100 + i, partial(onward, i))
        weights |= {f"{i}.{key}": array for key, array in fitted.items()}
    return weights


def load(weights: Weights, choices: Choices) -> Segment:
    sparse = semi_crf.chances(_under("0", weights))
    share = max(choices["semi_crf_share"], 1 - int(weights["words"]) / _PLENTY)
    networks = [bilstm_crf.chances(_under(str(i + 1), weights)) for i in range(choices["networks"])]

    def chances(words: list[str]) -> np.ndarray:
        return share * sparse(words) + (1 - share) * np.mean([of(words) for of in networks], 0)

    return lattice.cutter(chances, choices[lattice.THRESHOLD])


def _under(name: str, values: Mapping[str, Any]) -> dict[str, Any]:
    """Pick the values whose keys begin with `name.`, and drop that beginning."""
    prefix = f"{name}."
    return {k.removeprefix(prefix): value for k, value in values.items() if k.startswith(prefix)}
