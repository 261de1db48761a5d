"""Canonical: a BiLSTM encoder, and an LSTM decoder that attends to it (Luong et al. 2015)."""

from functools import partial

from keras import KerasTensor, layers

from tonguetip.morphology import transducing
from tonguetip.morphology.settings import Choices


def network(
    letters: KerasTensor, output: KerasTensor, symbols: int, choices: Choices
) -> KerasTensor:
    """Read [word, letter] and the output so far, [word, step], into [word, step, size]."""
    half, dropout = choices["units"] // 2, choices["dropout"]
    embed = layers.Embedding(symbols, choices["embedding"])
    encoder = layers.Bidirectional(layers.LSTM(half, return_sequences=True, return_state=True))
    read, *ends = encoder(embed(letters))
    start = [layers.concatenate(ends[i::2]) for i in range(2)]
    states = layers.LSTM(2 * half, return_sequences=True)(embed(output), initial_state=start)
    attended = layers.Attention()([states, layers.Dropout(dropout)(read)])
    both = layers.Dropout(dropout)(layers.concatenate([states, attended]))
    return layers.Dense(2 * half, "tanh")(both)


fit, load = partial(transducing.fit, network), partial(transducing.load, network)
