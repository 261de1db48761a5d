"""Canonical: an LSTM encoder and decoder. All that passes between them is one state."""

from functools import partial

from keras import KerasTensor, layers

from tonguetip.morphology import transducing
from tonguetip.morphology.settings import Choices


def network(
    letters: KerasTensor, output: KerasTensor, symbols: int, choices: Choices
) -> KerasTensor:
    """Read [word, letter] and the output so far, [word, step], into [word, step, size]."""
    embed = layers.Embedding(symbols, choices["embedding"])
    # Read backwards, so that the first letters are the freshest when writing begins.
    _, *state = layers.LSTM(choices["units"], return_state=True, go_backwards=True)(embed(letters))
    states = layers.LSTM(choices["units"], return_sequences=True)(
        embed(output), initial_state=state
    )
    return layers.Dropout(choices["dropout"])(states)


fit, load = partial(transducing.fit, network), partial(transducing.load, network)
