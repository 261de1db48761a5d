"""A running mean of a network's weights, which predicts new text better than the last ones do."""

from tonguetip.models.networks.loop import Trainer, Weights

MEMORY = 0.06  # the share of all training steps that the mean looks back over
LOOKS = 160  # copying the weights after every step would slow training


class AveragingTrainer:
    """Trains `learner` for about `steps` batches, and gives the running mean as its weights."""

    def __init__(self, learner: Trainer, steps: int) -> None:
        self._learner, self._stride, self._done = learner, max(steps // LOOKS, 1), 0
        self._share = min(self._stride / (MEMORY * steps), 1)
        self._mean = learner.weights()

    def step(self, batch: object, rate: float) -> float:
        loss, self._done = self._learner.step(batch, rate), self._done + 1
        if self._done % self._stride == 0:
            for name, now in self._learner.weights().items():
                self._mean[name] = self._mean[name] + self._share * (now - self._mean[name])
        return loss

    def weights(self) -> Weights:
        return dict(self._mean)
