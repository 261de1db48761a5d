"""The transformer family: a pre-norm decoder that trains in fairseq2 and exports by TensorFlow."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from pydantic import PositiveInt, model_validator

from tonguetip.models.families.family import (
    NETWORK_DEFAULTS,
    Architecture,
    Family,
    GraphStep,
    NetworkSpace,
)
from tonguetip.settings.domains import Domain

if TYPE_CHECKING:
    from tonguetip.models.model import Choices
    from tonguetip.models.networks.layers import Pair
    from tonguetip.models.networks.loop import Weights
    from tonguetip.models.networks.training import Learner


class TransformerSpace(NetworkSpace):
    layers: Domain[PositiveInt]
    heads: Domain[PositiveInt]
    feed_forward: Domain[PositiveInt]

    @model_validator(mode="after")
    def _heads_share_the_embedding(self) -> Self:
        if any(size % heads for size in self.embedding.listed() for heads in self.heads.listed()):
            raise ValueError("each embedding must be a multiple of each number of heads")
        return self


DEFAULTS = {
    "trials": {"quick": 0, "standard": 3, "thorough": 50},
    "space": {
        **NETWORK_DEFAULTS,
        "layers": 1,
        "heads": [4, 2],
        "embedding": 64,
        "feed_forward": 256,
        "dropout": {"first": 0.15, "low": 0.1, "high": 0.25},
        "subword_dropout": {"first": 0.2, "low": 0.1, "high": 0.3},
        "learning_rate": {"first": 0.015, "low": 0.008, "high": 0.02, "log": True},
        "weight_decay": {"first": 0.15, "low": 0.08, "high": 0.3, "log": True},
        "epochs": 11,
        "patience": 3,
    },
    "wider": {
        "layers": {"low": 1, "high": 4},
        "embedding": [128],
        "feed_forward": {"low": 256, "high": 1024, "step": 128},
        "dropout": {"low": 0.1, "high": 0.4},
        "learning_rate": {"low": 0.00001, "high": 0.02},
        "batch_words": {"low": 192, "high": 512, "step": 64},
        "epochs": [20],
        "patience": [5],
        "most_words": [10_000_000],
    },
}


def make_learner(choices: Choices, features: int, seed: int) -> Learner:
    import soundfile  # noqa: F401  # it supplies the libsndfile that fairseq2 loads
    import torch
    from fairseq2.models import transformer as parts
    from fairseq2.models import transformer_lm as lm
    from fairseq2.nn import BatchLayout, LearnedPositionEncoder, StandardLayerNorm

    from tonguetip.models.networks.batches import WINDOW
    from tonguetip.models.networks.torch_learner import TorchLearner

    size, dropout = choices["embedding"], choices["dropout"]

    def layer() -> lm.StandardTransformerLMDecoderLayer:
        causal = parts.TorchSDPA(parts.CausalAttentionBias())
        return lm.StandardTransformerLMDecoderLayer(
            parts.StandardMultiheadAttention(size, choices["heads"], causal),
            StandardLayerNorm(size, bias=True),
            parts.StandardFeedForwardNetwork(size, choices["feed_forward"], bias=True),
            StandardLayerNorm(size, bias=True),
            norm_order=parts.TransformerNormOrder.PRE,
            dropout_p=dropout,
        )

    class CausalDecoder(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.subwords = torch.nn.Parameter(torch.randn(features, size) * 0.05)
            self.positions = LearnedPositionEncoder(size, choices.get("window", WINDOW))
            self.positions.weight.data *= 0.02
            self.dropout = torch.nn.Dropout(dropout)
            layers = [layer() for _ in range(choices["layers"])]
            last = StandardLayerNorm(size, bias=True)
            self.decoder = lm.StandardTransformerLMDecoder(layers, last, dropout_p=dropout)

        def forward(self, vectors: torch.Tensor) -> torch.Tensor:
            """Take input vectors [text, step, embedding] to those that score each next token."""
            layout = BatchLayout.of(vectors)
            return self.decoder(self.dropout(self.positions(vectors, layout)), layout)

    torch.manual_seed(seed)
    return TorchLearner(CausalDecoder(), choices)


def make_graph_step(choices: Choices) -> GraphStep:
    """Write the same decoder for one token. The state caches each layer's keys and values."""
    import tensorflow as tf

    from tonguetip.models.networks.batches import WINDOW

    layers, size, heads = choices["layers"], choices["embedding"], choices["heads"]
    shape = (WINDOW, heads, size // heads)  # of one cache

    def run(weights: Weights, x: tf.Tensor, state: tf.Tensor, place: tf.Tensor) -> Pair:
        def linear(name: str, x: tf.Tensor) -> tf.Tensor:
            return x @ weights[f"decoder.{name}.weight"].T + weights[f"decoder.{name}.bias"]

        def norm(name: str, x: tf.Tensor) -> tf.Tensor:
            x -= tf.reduce_mean(x, 1, keepdims=True)
            x *= tf.math.rsqrt(tf.reduce_mean(x * x, 1, keepdims=True) + 1e-5)
            return x * weights[f"decoder.{name}.weight"] + weights[f"decoder.{name}.bias"]

        one_hot = tf.cast(tf.range(WINDOW) == place, tf.float32)
        here = tf.reshape(one_hot, [WINDOW, 1, 1])
        future = tf.reshape(tf.cast(tf.range(WINDOW) > place, tf.float32), [WINDOW, 1]) * -1e4
        caches = [tf.reshape(cache, shape) for cache in tf.split(state, 2 * layers)]
        x += one_hot[None] @ weights["positions.weight"][1:]  # fairseq2's row 0 is for padding
        for i in range(layers):
            normed = norm(f"layers.{i}.self_attn_layer_norm", x)  # [1, embedding]
            query, key, value = (
                tf.reshape(linear(f"layers.{i}.self_attn.{part}_proj", normed), (1, *shape[1:]))
                for part in "qkv"
            )
            caches[2 * i] += here * key
            caches[2 * i + 1] += here * value
            match = tf.reduce_sum(caches[2 * i] * query, 2) * shape[2] ** -0.5 + future
            attention = tf.transpose(tf.nn.softmax(tf.transpose(match)))  # [WINDOW, heads]
            mixed = tf.reduce_sum(caches[2 * i + 1] * attention[:, :, None], 0)  # [heads, share]
            x += linear(f"layers.{i}.self_attn.output_proj", tf.reshape(mixed, [1, -1]))
            inner = linear(f"layers.{i}.ffn.inner_proj", norm(f"layers.{i}.ffn_layer_norm", x))
            x += linear(f"layers.{i}.ffn.output_proj", tf.nn.relu(inner))
        return norm("layer_norm", x), tf.concat([tf.reshape(cache, [-1]) for cache in caches], 0)

    return GraphStep(2 * layers * WINDOW * size, run)


FAMILY = Family(
    "Transformer",
    TransformerSpace,
    DEFAULTS,
    Architecture(make_learner, make_graph_step, reads_one_window=True),
    needs={
        "fairseq2": "Add it on Linux or Apple silicon by installing Tonguetip with its extra: "
        'pip install ".[transformer]"'
    },
)
