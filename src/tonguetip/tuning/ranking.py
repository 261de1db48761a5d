"""Fit the ranker to what each candidate was worth when held-out text was typed."""

import keras
import numpy as np
import optuna
import tensorflow as tf

from tonguetip.export import ranker
from tonguetip.export.graph import export
from tonguetip.models.model import Model, Weights
from tonguetip.models.text import Text
from tonguetip.storage.scratch import scratch_folder
from tonguetip.tuning.presses import Presses, record, replay

HIDDEN = 34  # units
POLICY_SPACE = {"power": (0.6, 1.0), "partial": (0.85, 1.2), "overlap": (0.2, 0.8)}
POLICY_TRIALS = 12
STEPS, BATCH = 1200, 2048
SHRINKAGE = 1.0  # pulls towards the plain guess; it matters when there is little held-out text


def fit(model: Model, held_out: Text, seed: int) -> Weights:
    """Type held-out text on the model's graph, and fit the ranker's weights and policy to it."""
    with scratch_folder() as folder:
        export(model.ranked_by({}), folder, probe=True)
        presses = record(folder, held_out)
    weights = _fitted(presses, seed)
    return weights | _tune_policy(weights, presses, seed)


def _fitted(presses: Presses, seed: int) -> Weights:
    """Train the ranker's network from random weights."""
    random, size = np.random.default_rng(seed), presses.pool.features.shape[2]
    weights = {
        "hidden": random.normal(0, 0.3, (size, HIDDEN)).astype(np.float32),
        "hidden_bias": np.zeros(HIDDEN, np.float32),
        "output": np.zeros((HIDDEN, 2), np.float32),
        "output_bias": np.zeros(2, np.float32),
    }
    # What a suggestion saves depends on those at later keys, so the two are fitted in turn.
    for _ in range(2):
        weights = _learn(weights, presses, replay(weights, presses)[1], random)
    return weights


def _tune_policy(weights: Weights, presses: Presses, seed: int) -> Weights:
    """Tune the three numbers of `ranker.POLICY` for the fewest presses.

    They hold for all presses alike, so they cannot learn to hide a word that was shown earlier.
    """

    def pressed(trial: optuna.Trial) -> float:
        policy = {name: trial.suggest_float(name, *span) for name, span in POLICY_SPACE.items()}
        return replay(weights | _arrays(policy), presses)[0]

    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed, n_startup_trials=6))
    study.enqueue_trial(ranker.POLICY)
    study.optimize(pressed, POLICY_TRIALS)
    return _arrays(study.best_params)


def _arrays(policy: dict[str, float]) -> Weights:
    return {name: np.array(value, np.float32) for name, value in policy.items()}


def _learn(
    weights: Weights, presses: Presses, gains: np.ndarray, random: np.random.Generator
) -> Weights:
    """Train the weights to predict the right candidates and their `gains`, [press, candidate]."""
    real = presses.letters > 0
    features, right, gains = presses.pool.features[real], presses.right[real], gains[real]
    variables = {name: tf.Variable(array) for name, array in weights.items()}
    optimizer = keras.optimizers.Adam(keras.optimizers.schedules.CosineDecay(0.02, STEPS))

    @tf.function
    def step(features: tf.Tensor, right: tf.Tensor, gains: tf.Tensor) -> None:
        with tf.GradientTape() as tape:
            odds, gain = ranker.forward(variables, features)
            loss = tf.nn.sigmoid_cross_entropy_with_logits(right, odds)
            loss += right * (tf.exp(gain) - gains * gain)  # Poisson: it fits the mean saving
            size = sum(tf.nn.l2_loss(variables[name]) for name in ("hidden", "output"))
            loss = tf.reduce_mean(loss) + size * SHRINKAGE / real.sum()
        trained = list(variables.values())
        optimizer.apply(tape.gradient(loss, trained), trained)

    for batch in random.integers(len(right), size=(STEPS, BATCH)) if len(right) else ():
        step(features[batch], right[batch].astype(np.float32), np.maximum(gains[batch], 0))
    return {name: variable.numpy() for name, variable in variables.items()}
