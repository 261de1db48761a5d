"""From a trained network, or from none, to a whole model with a fitted mixer."""

from tonguetip.models.mixture import mixer
from tonguetip.models.model import Choices, Fit, Material, Model
from tonguetip.models.networks.training import TrainedNetwork


def mixed_model(
    family: str,
    choices: Choices,
    material: Material,
    trained: TrainedNetwork,
    held_out: mixer.HeldOut,
) -> tuple[Model, float]:
    """Count the tables and fit the mixer. Give the unranked model, and its bits per word."""
    experts = material.experts(choices, trained.weights)
    weights, bits = mixer.fit(held_out, experts, trained.held_out)
    fit, endings = Fit(trained.weights, weights, {}), material.endings(experts, trained.weights)
    return Model(family, choices, material, experts, endings, fit), bits
