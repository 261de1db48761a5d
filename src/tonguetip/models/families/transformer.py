"""The transformer family: a decoder of fairseq2's modules, between tied subword vectors."""

import numpy as np
import soundfile  # noqa: F401  # it supplies the libsndfile that fairseq2 loads
import torch
from fairseq2.models.transformer import (
    CausalAttentionBias,
    StandardFeedForwardNetwork,
    StandardMultiheadAttention,
    TorchSDPA,
    TransformerNormOrder,
)
from fairseq2.models.transformer_lm import (
    StandardTransformerLMDecoder,
    StandardTransformerLMDecoderLayer,
)
from fairseq2.nn import BatchLayout, LearnedPositionEncoder, StandardLayerNorm
from torch.nn import functional

from tonguetip.models.model import Choices, Weights
from tonguetip.models.networks.batches import WINDOW, Batch


class Transformer(torch.nn.Module):
    def __init__(self, choices: Choices, features: int) -> None:
        super().__init__()
        size = choices["embedding"]
        self.subwords = torch.nn.Parameter(torch.randn(features, size) * 0.05)
        self.positions = LearnedPositionEncoder(size, choices.get("window", WINDOW))
        self.positions.weight.data *= 0.02
        self.dropout = torch.nn.Dropout(choices["dropout"])
        layers = [
            StandardTransformerLMDecoderLayer(
                StandardMultiheadAttention(
                    size, choices["heads"], TorchSDPA(CausalAttentionBias())
                ),
                StandardLayerNorm(size, bias=True),
                StandardFeedForwardNetwork(size, choices["feed_forward"], bias=True),
                StandardLayerNorm(size, bias=True),
                norm_order=TransformerNormOrder.PRE,
                dropout_p=choices["dropout"],
            )
            for _ in range(choices["layers"])
        ]
        last = StandardLayerNorm(size, bias=True)
        self.decoder = StandardTransformerLMDecoder(layers, last, dropout_p=choices["dropout"])

    def forward(self, vectors: torch.Tensor) -> torch.Tensor:
        layout = BatchLayout.of(vectors)
        return self.decoder(self.dropout(self.positions(vectors, layout)), layout)


class Learner:
    def __init__(self, choices: Choices, features: int, seed: int) -> None:
        torch.manual_seed(seed)
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.model = Transformer(choices, features).to(self.device)
        halved = choices.get("precision") == "bfloat16"
        self.precision = torch.autocast(self.device.type, torch.bfloat16, enabled=halved)
        self.optimizer = torch.optim.AdamW(
            self.model.parameters(),
            betas=(0.9, 0.99),
            weight_decay=choices["weight_decay"],
            fused=True,
        )

    def step(self, batch: Batch, rate: float) -> float:
        self.model.train()
        # SciPy's sparse product, forwards and back, is several times faster than torch's on a CPU.
        subwords = self.model.subwords
        vectors = self._tensor(batch.spellings @ subwords.detach().cpu().numpy()).requires_grad_()
        read = functional.embedding(self._tensor(batch.inputs), vectors)
        with self.precision:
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
