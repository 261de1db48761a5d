"""A predictive keyboard from a few thousand sentences."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tonguetip.runtime.predictor import Predictor, Suggestion

__all__ = ["Predictor", "Suggestion"]


def __getattr__(name: str) -> Any:
    """Import on first use, so that commands which predict nothing do not wait for LiteRT."""
    if name not in __all__:
        raise AttributeError(f"module 'tonguetip' has no attribute {name!r}")
    from tonguetip.runtime import predictor

    return getattr(predictor, name)
