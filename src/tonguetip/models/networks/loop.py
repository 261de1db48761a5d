"""The one training loop, for every network, whichever library holds its weights."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol

import numpy as np

Weights = dict[str, np.ndarray]
Report = Callable[[int, float, dict[str, float]], object]  # epoch, share of the work done, losses


class Trainer(Protocol):
    """What the loop needs of a network and its optimiser."""

    def step(self, batch: Any, rate: float) -> float:
        """Learn from one batch, and give its loss."""

    def weights(self) -> Weights:
        """Give a copy of every array."""


def descend(
    learner: Trainer,
    batches: Callable[[], Iterable[Any]],
    *,
    steps: int,
    epochs: int,
    rate: float,
    validate: Callable[[Weights], float] | None = None,
    patience: int = 0,
    stop_after: int | None = None,
    report: Report = lambda *_: None,
) -> tuple[Weights, int]:
    """Train with a rate that warms up and then falls. Give the best weights and their epoch.

    `batches` gives one epoch, of about `steps` batches. `validate` gives the learner's loss on
    held-out data. `stop_after` ends the schedule early, to repeat a fit that stopped there.
    """
    best, lowest = None, np.inf
    for epoch in range(1, (stop_after or epochs) + 1):
        losses = []
        for step, batch in enumerate(batches(), 1):
            done = (epoch - 1 + min(step / steps, 1)) / epochs
            losses.append(learner.step(batch, rate * _schedule(done)))
        curve = {"train_loss": float(np.mean(losses))}
        if not np.isfinite(curve["train_loss"]):
            raise FloatingPointError("training diverged")
        if validate:
            weights = learner.weights()
            curve["valid_loss"] = validate(weights)
            if curve["valid_loss"] < lowest:
                best, lowest = (weights, epoch), curve["valid_loss"]
        report(epoch, epoch / epochs, curve)
        if best and patience and epoch - best[1] >= patience:
            break
    return best or (learner.weights(), epoch)


def _schedule(done: float) -> float:
    """Give the share of the full rate: it rises for 1/30 of training, holds, and falls to 5%."""
    return min(done * 30, 1, 0.05 + 1.5 * (1 - done))
