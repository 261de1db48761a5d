"""The ranker: a small network that gives each candidate's chance, and the presses that it saves.

These functions take any leading dimensions, so that the ranker is fitted on the code that ships.
"""

import numpy as np
import tensorflow as tf

from tonguetip.models.model import QUANTISED_FROM, Weights

# Where tuning starts. Savings are raised to a `power`, a `partial` word's are scaled, and of a
# saving that two suggestions share, the share `overlap` is held against the second.
POLICY = {"power": 0.8, "partial": 1.0, "overlap": 0.5}


def forward(weights: Weights, features: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Give each candidate's log odds of being right, and the log of the presses that it then saves.

    `features` is [..., candidate, feature], and each result is [..., candidate]. The first two
    features are a plain guess at both, which the network corrects if it has any weights.
    """
    guess = features[..., :2] * 4
    if weights:
        hidden = tf.nn.relu(_product(features, weights["hidden"]) + weights["hidden_bias"])
        guess += _product(hidden, weights["output"]) + weights["output_bias"]
    return guess[..., 0], guess[..., 1]


def chance_and_gain(
    weights: Weights, features: tf.Tensor, whole: tf.Tensor, started: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor]:
    """Give each candidate's chance, and the saving that it is credited with, [..., candidate].

    `whole` is 1 for a whole word. While `started` is 0, before a word's first letter, all savings
    are 1: people expect the likeliest words there, however short.
    """
    (odds, gain), policy = forward(weights, features), POLICY | weights
    gain = gain * policy["power"] + (1 - whole) * np.log(policy["partial"], dtype=np.float32)
    return tf.sigmoid(odds), tf.exp(gain * started)


def _product(inputs: tf.Tensor, matrix: np.ndarray) -> tf.Tensor:
    """Compute `inputs @ matrix` in slices that are too small for the converter to quantise.

    It would round the inputs to 8 bits too, and the ranker would not be the one that was fitted.
    """
    rows, columns = matrix.shape
    step = (QUANTISED_FROM - 1) // rows
    return tf.concat([inputs @ matrix[:, at : at + step] for at in range(0, columns, step)], -1)
