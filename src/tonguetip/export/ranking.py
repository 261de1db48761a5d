"""Fit the ranker: type held-out text on the real graph, and learn what each candidate was worth."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import keras
import numpy as np
import optuna
import tensorflow as tf

from tonguetip.export import offers
from tonguetip.export.graph import export
from tonguetip.models.model import Model, Weights
from tonguetip.models.text import MARKERS, Text
from tonguetip.runtime.context import Context
from tonguetip.runtime.graph import Graph

HIDDEN = 34  # few enough that the converter leaves the weights as floats
SHOWN = 3
POLICY_SPACE = {"power": (0.6, 1.0), "partial": (0.85, 1.2), "overlap": (0.2, 0.8)}
POLICY_TRIALS = 12
STEPS, BATCH = 1200, 2048
SHRINKAGE = 1.0  # pulls towards the plain guess; it matters when there is little held-out text


@dataclass(frozen=True)
class Presses:
    """One row for every beginning of every word, shortest first, and a column a candidate."""

    features: np.ndarray
    started: np.ndarray  # 1 after the first letter
    left: np.ndarray  # the letters of the word still to type
    letters: np.ndarray  # the letters that a candidate adds; 0 if it is no candidate
    whole: np.ndarray
    right: np.ndarray
    begun: np.ndarray


def fit(model: Model, held_out: Text, seed: int) -> Weights:
    with TemporaryDirectory() as folder:
        export(model, Path(folder), probe=True)
        presses = _type(Graph(Path(folder)), held_out)
    random, size = np.random.default_rng(seed), presses.features.shape[2]
    ranker = {
        "hidden": random.normal(0, 0.3, (size, HIDDEN)).astype(np.float32),
        "hidden_bias": np.zeros(HIDDEN, np.float32),
        "output": np.zeros((HIDDEN, 2), np.float32),
        "output_bias": np.zeros(2, np.float32),
    }
    # What an offer saves depends on what later keys would offer, so the two are fitted in turn.
    for _ in range(2):
        ranker = _learn(ranker, presses, _outcome(presses, _offered(ranker, presses))[1], random)
    return ranker | _tune_policy(ranker, presses, seed)


def _tune_policy(ranker: Weights, presses: Presses, seed: int) -> Weights:
    """Three numbers for all presses alike, so they cannot learn to hide a word shown earlier."""

    def pressed(trial: optuna.Trial) -> float:
        policy = {name: trial.suggest_float(name, *span) for name, span in POLICY_SPACE.items()}
        return _outcome(presses, _offered(ranker | _arrays(policy), presses))[0]

    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed, n_startup_trials=6))
    study.enqueue_trial(offers.POLICY)
    study.optimize(pressed, POLICY_TRIALS)
    return _arrays(study.best_params)


def _arrays(policy: dict[str, float]) -> Weights:
    return {name: np.array(value, np.float32) for name, value in policy.items()}


def _type(graph: Graph, text: Text) -> Presses:
    """Every other sentence is typed as if those before were learned, so one ranker serves both."""
    context, manifest = Context(graph), graph.manifest
    features, rows, wanted, typed = [], [], [], []
    bounds = [0, *text.starts, len(text.tokens)]
    for i, (previous, start, end) in enumerate(zip(bounds, bounds[1:], bounds[2:], strict=False)):
        tokens = text.tokens[:start][::-1][: manifest.learned * (i % 2)]
        new = [word for word in dict.fromkeys(tokens) if context.is_new(word)]
        context.remember(tokens, new[: manifest.new_words])
        for at in range(start + 1, end):
            word = text.tokens[at]
            if word in MARKERS or len(word) >= manifest.width:
                continue
            scores, spellings, _ = context.after(text.tokens[previous:at])
            for length in range(len(word)):
                found = graph.complete(word[:length], 0, scores, spellings)
                features.append(found["features"])
                rows.append(found["rows"])
                wanted.append(graph.points(word + " "))
                typed.append((length, len(word) - length))
    candidates, (length, left) = np.array(rows), np.array(typed).T
    whole = (candidates == ord(" ")).any(axis=2)
    letters = np.maximum((candidates > 0).sum(axis=2) - whole - length[:, None], 0)
    right = ((candidates == np.array(wanted)[:, None]) | (candidates == 0)).all(axis=2)
    begins = tf.function(offers.begins, reduce_retracing=True)
    parts = np.array_split(candidates, len(candidates) // 256 + 1)
    begun = np.concatenate([begins(part).numpy().astype(bool) for part in parts])
    return Presses(
        np.array(features),
        np.float32(length > 0),
        left,
        letters,
        whole,
        right & (letters > 0),
        begun,
    )


def _offered(ranker: Weights, presses: Presses) -> np.ndarray:
    """Whether each candidate would be shown."""
    shown = np.zeros((len(presses.left), presses.right.shape[1] + 1), bool)
    for rows in np.array_split(np.arange(len(shown)), len(shown) // 512 + 1):
        whole, letters, begun = (
            tf.cast(a[rows], tf.float32) for a in (presses.whole, presses.letters, presses.begun)
        )
        features, started = tf.constant(presses.features[rows]), presses.started[rows, None]
        p, gain = offers.appraise(ranker, features, whole, started)
        overlap = offers.overlaps(ranker, begun, p, gain, letters)
        order = offers.choose(
            p * gain - 1e3 * (presses.letters[rows] == 0).astype(np.float32), overlap, SHOWN
        )
        shown[rows[:, None], order.numpy()] = True
    return shown[:, :-1]


def _outcome(presses: Presses, shown: np.ndarray) -> tuple[float, np.ndarray]:
    """The presses that the text takes, and what each right candidate saves over typing a letter."""
    cost, gains = np.zeros(len(presses.left) + 1), np.zeros(presses.right.shape, np.float32)
    for left in range(1, presses.left.max() + 1):
        rows = np.flatnonzero(presses.left == left)
        right, letters = presses.right[rows], presses.letters[rows]
        ahead = cost[rows[:, None] + np.minimum(letters, left)]
        picking = 1 + np.where(letters < left, ahead, ~presses.whole[rows])
        typing = 1 + (cost[rows + 1] if left > 1 else np.ones(len(rows)))
        gains[rows] = (typing[:, None] - picking) * right
        # The typist takes the longest right offer.
        reach = (letters + presses.whole[rows]) * (right & shown[rows])
        taken = np.take_along_axis(picking, reach.argmax(axis=1)[:, None], 1)[:, 0]
        cost[rows] = np.where(reach.any(axis=1), taken, typing)
    return cost[:-1][presses.started == 0].sum(), gains


def _learn(
    ranker: Weights, presses: Presses, gains: np.ndarray, random: np.random.Generator
) -> Weights:
    real = presses.letters > 0
    features, right, gains = presses.features[real], presses.right[real], gains[real]
    variables = {name: tf.Variable(weights) for name, weights in ranker.items()}
    optimizer = keras.optimizers.Adam(keras.optimizers.schedules.CosineDecay(0.02, STEPS))

    @tf.function
    def step(features: tf.Tensor, right: tf.Tensor, gains: tf.Tensor) -> None:
        with tf.GradientTape() as tape:
            odds, gain = offers.judge(variables, features)
            loss = tf.nn.sigmoid_cross_entropy_with_logits(right, odds)
            loss += right * (tf.exp(gain) - gains * gain)  # Poisson: it fits the mean saving
            size = sum(tf.nn.l2_loss(variables[name]) for name in ("hidden", "output"))
            loss = tf.reduce_mean(loss) + size * SHRINKAGE / real.sum()
        weights = list(variables.values())
        optimizer.apply(tape.gradient(loss, weights), weights)

    for batch in random.integers(len(right), size=(STEPS, BATCH)) if len(right) else ():
        step(features[batch], right[batch].astype(np.float32), np.maximum(gains[batch], 0))
    return {name: variable.numpy() for name, variable in variables.items()}
