"""The learner for a network that is written in PyTorch."""

import numpy as np
import torch
from torch.nn import functional

from tonguetip.models.model import Choices
from tonguetip.models.networks.batches import TokenBatch
from tonguetip.models.networks.loop import Weights


class TorchLearner:
    """Trains a module between tied subword vectors, which are its `subwords` [feature, embedding].

    The module takes input vectors [text, step, embedding] to those that score each next token.
    """

    def __init__(self, model: torch.nn.Module, choices: Choices) -> None:
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.model = model.to(self.device)
        halved = choices.get("precision") == "bfloat16"
        self.precision = torch.autocast(self.device.type, torch.bfloat16, enabled=halved)
        self.optimizer = torch.optim.AdamW(
            self.model.parameters(),
            betas=(0.9, 0.99),
            weight_decay=choices["weight_decay"],
            fused=True,
        )

    def step(self, batch: TokenBatch, rate: float) -> float:
        self.model.train()
        # SciPy's sparse product, forwards and back, is several times faster than torch's on a CPU.
        subwords = self.model.get_parameter("subwords")
        vectors = self._tensor(batch.spellings @ subwords.detach().cpu().numpy()).requires_grad_()
        read = functional.embedding(self._tensor(batch.inputs), vectors)  # [text, step, embedding]
        with self.precision:
            # [target, embedding], and then [target, candidate]
            states = self.model(read).flatten(0, 1).index_select(0, self._tensor(batch.scored))
            scores = functional.linear(states, vectors[: len(batch.bias)], self._tensor(batch.bias))
            loss = functional.cross_entropy(scores, self._tensor(batch.targets))
        self.optimizer.zero_grad()
        loss.backward()
        assert vectors.grad is not None
        subwords.grad = self._tensor(batch.spellings.T @ vectors.grad.cpu().numpy())
        self.optimizer.param_groups[0]["lr"] = rate * batch.share
        self.optimizer.step()
        return loss.item()

    @torch.no_grad()
    def read(self, vectors: np.ndarray) -> np.ndarray:
        return self.model.eval()(self._tensor(vectors)).cpu().numpy()

    def weights(self) -> Weights:
        return {name: w.detach().cpu().numpy().copy() for name, w in self.model.named_parameters()}

    def load(self, weights: Weights) -> None:
        self.model.load_state_dict({name: self._tensor(w) for name, w in weights.items()})

    def _tensor(self, array: np.ndarray) -> torch.Tensor:
        return torch.from_numpy(array).to(self.device)
