"""A BiLSTM-CRF. Keras trains it, and NumPy applies it, since Keras takes seconds to load."""

from collections.abc import Sequence

import numpy as np

from tonguetip.models.networks.loop import Report, Weights
from tonguetip.morphology import lattice
from tonguetip.morphology.batches import BATCH, by_length, train
from tonguetip.morphology.cuts import Segment
from tonguetip.morphology.encoding import alphabet_of, capitals, numbered
from tonguetip.morphology.examples import Example
from tonguetip.morphology.labels import labelled, rows_of
from tonguetip.morphology.settings import Choices

_BUCKETS = 4099  # a prime; pairs and triples of letters share this many vectors


def fit(examples: Sequence[Example], choices: Choices, seed: int, report: Report) -> Weights:
    import keras
    import tensorflow as tf

    from tonguetip.morphology.keras_trainer import KerasTrainer

    keras.utils.set_random_seed(seed)
    words, morphs = [e.word for e in examples], labelled(examples, choices["labels"])
    alphabet, layers = alphabet_of(words), keras.layers
    network = keras.Sequential(
        [
            keras.Input((None, 4), dtype="int64"),
            layers.Embedding(_BUCKETS, choices["embedding"]),
            layers.Dropout(choices["dropout"], noise_shape=(None, None, None, 1)),
            layers.Lambda(lambda vectors: tf.reduce_sum(vectors, 2)),
            layers.Bidirectional(layers.LSTM(choices["units"], return_sequences=True)),
            layers.Dropout(choices["dropout"]),
            layers.Dense(lattice.PLACES * choices["labels"]),
        ]
    )
    follows = keras.Variable("zeros", (choices["labels"] + 1,) * 2)

    def loss(inputs: tf.Tensor, right: tf.Tensor) -> tf.Tensor:
        inputs = tf.reshape(inputs, [tf.shape(inputs)[0], -1, 4])
        scores = [network(inputs, training=True), tf.convert_to_tensor(follows)]
        found = tf.numpy_function(_gradients, [*scores, right], [tf.float32] * 3)
        value, *slopes = map(tf.stop_gradient, found)
        # This is worth nothing, but has the gradient that the lattice worked out.
        linear = sum(tf.reduce_sum(s * slope) for s, slope in zip(scores, slopes, strict=True))
        return value + linear - tf.stop_gradient(linear)

    batches = []
    for group in by_length(words, BATCH, seed):
        inputs = _inputs([words[i] for i in group], alphabet).reshape(len(group), -1)
        batches.append((inputs, rows_of([morphs[i] for i in group])))
    learner = KerasTrainer([*network.trainable_variables, follows], loss, choices["weight_decay"])
    return train(learner, batches, len(words), choices, seed, report) | {"alphabet": alphabet}


def load(weights: Weights, choices: Choices) -> Segment:
    return lattice.cutter(chances(weights), choices[lattice.THRESHOLD])


def chances(weights: Weights) -> lattice.Chances:
    """Make the function that gives each possible morph's probability, from trained weights."""
    table, *cells, output, bias, follows = (weights[str(i)] for i in range(10))

    def of(words: list[str]) -> np.ndarray:
        vectors = table[_inputs(words, weights["alphabet"])].sum(2)
        states = [_lstm(vectors, *cells[:3]), _lstm(vectors[:, ::-1], *cells[3:])[:, ::-1]]
        letters = np.tensordot(np.concatenate(states, 2), output, 1) + bias
        return lattice.expected(_spanned(letters), follows)[0].sum(3)

    return of


def _inputs(words: Sequence[str], alphabet: np.ndarray) -> np.ndarray:
    """Give four ids for each letter, [word, letter, 4].

    They stand for the letter, its case, the letter with the next one, and the letter with both
    neighbours.
    """
    base = len(alphabet) + 2
    padded = np.pad(numbered(words, alphabet), ((0, 0), (1, 1)), constant_values=base - 1)
    before, letter, after = padded[:, :-2], padded[:, 1:-1], padded[:, 2:]
    pair = (letter + 1) * base + after
    triple = (before + 2) * base**2 + pair
    return np.stack([letter + 2, capitals(words), pair + 2, triple], 2) % _BUCKETS


def _lstm(
    vectors: np.ndarray, kernel: np.ndarray, recurrent: np.ndarray, bias: np.ndarray
) -> np.ndarray:
    """Run Keras's LSTM in NumPy, from [word, letter, embedding] to [word, letter, unit]."""
    state = memory = np.zeros((len(vectors), len(recurrent)), np.float32)
    states = []
    # One product for the batch: `@` would make a small one for each word.
    for given in np.tensordot(vectors.swapaxes(0, 1), kernel, 1) + bias:
        sums = np.split(given + state @ recurrent, 4, 1)
        admit, keep, show = (np.tanh(sums[i] / 2) / 2 + 0.5 for i in (0, 1, 3))
        memory = keep * memory + admit * np.tanh(sums[2])
        states.append(state := show * np.tanh(memory))
    return np.stack(states, 1)


def _spanned(letters: np.ndarray) -> np.ndarray:
    return lattice.spanned(letters.reshape(*letters.shape[:2], lattice.PLACES, -1))


def _gradients(letters: np.ndarray, follows: np.ndarray, right: np.ndarray) -> list[np.ndarray]:
    """Give the CRF's mean loss, and its gradient by the letters' scores and by `follows`."""
    loss, by_morph, by_pair = lattice.gradients(_spanned(letters), follows, right)
    by_letter = lattice.by_letter(by_morph).reshape(letters.shape)
    return [np.array(loss, np.float32), by_letter / len(letters), by_pair / len(letters)]
