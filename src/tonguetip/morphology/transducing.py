"""What the sequence-to-sequence methods share: from a word's letters to its morphemes' letters.

A network takes the word and the output so far, and scores the next symbol at every step.
"""

from collections.abc import Callable, Sequence

import keras
import numpy as np
import tensorflow as tf

from tonguetip.models.networks.loop import Report, Weights
from tonguetip.morphology.batches import BATCH, batchwise, by_length, train
from tonguetip.morphology.cuts import LONGEST, Segment
from tonguetip.morphology.encoding import alphabet_of, numbered
from tonguetip.morphology.examples import Example, small
from tonguetip.morphology.keras_trainer import KerasTrainer
from tonguetip.morphology.settings import Choices

Network = Callable[[keras.KerasTensor, keras.KerasTensor, int, Choices], keras.KerasTensor]

STEPS = 2 * LONGEST + 2
_BETWEEN, _EDGE = " ", "\t"  # which no word or morpheme holds


def fit(
    network: Network, examples: Sequence[Example], choices: Choices, seed: int, report: Report
) -> Weights:
    """Train a network to write each word's canonical morphemes, with spaces between them."""
    keras.utils.set_random_seed(seed)
    words = [example.word for example in examples]
    outputs = [f"{_EDGE}{_BETWEEN.join(e.canonical)}{_EDGE}"[:STEPS] for e in examples]
    alphabet = alphabet_of([*words, *outputs])
    model = _model(network, alphabet, choices)

    def loss(letters: tf.Tensor, output: tf.Tensor) -> tf.Tensor:
        scores, wanted = model([letters, output[:, :-1]], training=True), output[:, 1:]
        losses = tf.nn.sparse_softmax_cross_entropy_with_logits(wanted, scores)
        real = tf.cast(wanted > 0, tf.float32)
        return tf.reduce_sum(losses * real) / tf.cast(tf.shape(letters)[0], tf.float32)

    batches = []
    for group in by_length(words, BATCH, seed):
        longest = max(len(outputs[i]) for i in group)
        padded = [outputs[i].ljust(longest, "\0") for i in group]
        batches.append((numbered([words[i] for i in group], alphabet), numbered(padded, alphabet)))
    learner = KerasTrainer(model.trainable_variables, loss, choices["weight_decay"])
    return train(learner, batches, len(words), choices, seed, report) | {"alphabet": alphabet}


def load(network: Network, weights: Weights, choices: Choices) -> Segment:
    """Make a segmenter that decodes a trained network greedily."""
    alphabet = weights["alphabet"]
    model, edge = _model(network, alphabet, choices), numbered([_EDGE], alphabet)
    for i, variable in enumerate(model.trainable_variables):
        variable.assign(weights[str(i)])
    following = tf.function(
        lambda letters, output: tf.argmax(model([letters, output])[:, -1:, 1:], 2) + 1,
        input_signature=[tf.TensorSpec([None, None], tf.int64)] * 2,
        autograph=False,
    )

    def greedily(words: list[str]) -> list[list[str]]:
        letters, output = numbered(words, alphabet), edge.repeat(len(words), 0)
        going = np.ones(len(words), bool)
        while going.any() and output.shape[1] < min(2 * len(words[0]) + 12, STEPS):
            output = np.hstack([output, output[:, :1]])
            output[going, -1:] = following(letters[going], output[going, :-1])
            going = output[:, -1] != edge[0]
        written = ("".join(map(chr, alphabet[row - 1])).split() for row in output)
        return [morphemes or [small(w)] for morphemes, w in zip(written, words, strict=True)]

    return lambda words: batchwise(greedily, words)


def _model(network: Network, alphabet: np.ndarray, choices: Choices) -> keras.Model:
    """Build the model from [word, letter] and [word, step] to scores, [word, step, symbol]."""
    letters, output = (keras.Input((None,), dtype="int64") for _ in range(2))
    states = network(letters, output, len(alphabet) + 1, choices)
    return keras.Model([letters, output], keras.layers.Dense(len(alphabet) + 1)(states))
