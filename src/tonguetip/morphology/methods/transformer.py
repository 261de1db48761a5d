"""Canonical: a transformer encoder and decoder, normalised before each block."""

from functools import partial

from keras import KerasTensor, layers, ops

from tonguetip.morphology import transducing
from tonguetip.morphology.settings import Choices


def network(
    letters: KerasTensor, output: KerasTensor, symbols: int, choices: Choices
) -> KerasTensor:
    """Read [word, letter] and the output so far, [word, step], into [word, step, size]."""
    size, heads = choices["embedding"], choices["heads"]
    embed = layers.Embedding(symbols, size)

    def placed(numbers: KerasTensor) -> KerasTensor:
        places = ops.cumsum(ops.ones_like(numbers), 1)
        return embed(numbers) + layers.Embedding(transducing.STEPS + 1, size)(places)

    def attend(
        states: KerasTensor, to: KerasTensor | None = None, causal: bool = False
    ) -> KerasTensor:
        asking, attention = _normal(states), layers.MultiHeadAttention(heads, size // heads)
        found = attention(asking, asking if to is None else to, use_causal_mask=causal)
        return states + layers.Dropout(choices["dropout"])(found)

    def think(states: KerasTensor) -> KerasTensor:
        hidden = layers.Dense(choices["units"], "relu")(_normal(states))
        return states + layers.Dropout(choices["dropout"])(layers.Dense(size)(hidden))

    read, written = placed(letters), placed(output)
    for _ in range(choices["layers"]):
        read = think(attend(read))
    read = _normal(read)
    for _ in range(choices["layers"]):
        written = think(attend(attend(written, causal=True), read))
    return _normal(written)


def _normal(states: KerasTensor) -> KerasTensor:
    return layers.LayerNormalization()(states)


fit, load = partial(transducing.fit, network), partial(transducing.load, network)
