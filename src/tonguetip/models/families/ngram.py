"""The n-gram family: the count tables of `models/counts`, with no network beside them."""

from typing import Literal

from pydantic import PositiveFloat

from tonguetip.models.families.family import Family, Order
from tonguetip.settings.domains import Condition, Domain
from tonguetip.settings.search import SpaceSchema


class NgramSpace(SpaceSchema):
    ONLY_IF = {"alpha": Condition("smoothing", "lidstone")}

    order: Domain[Order]
    smoothing: Domain[Literal["none", "laplace", "lidstone", "stupid_backoff", "kneser_ney"]]
    alpha: Domain[PositiveFloat]


DEFAULTS = {
    "trials": {"quick": 6, "standard": 12, "thorough": 50},
    "space": {
        "order": {"first": 5, "low": 1, "high": 6},
        "smoothing": ["kneser_ney", "none", "laplace", "lidstone", "stupid_backoff"],
        "alpha": {"first": 0.001, "low": 0.0001, "high": 0.5, "log": True},
    },
}

FAMILY = Family("N-gram", NgramSpace, DEFAULTS)
