"""The Keras families: what makes each one what it is."""

import keras
import numpy as np
import pytest
import tensorflow as tf

from tonguetip.models.networks import batches, training
from tonguetip.models.networks.keras_learner import FusedAdamW


def core_of(fitted, kind, **changes):
    model = fitted(kind)[0]
    return training.new_learner(model.family, {**model.choices, **changes}, 9, 0).core


def noise(*shape, seed=0):
    return tf.constant(np.random.default_rng(seed).normal(size=shape), tf.float32)


@pytest.mark.parametrize("kind", ["cifg", "ffnn", "awd_lstm", "qrnn"])
def test_it_learns_and_a_new_learner_takes_up_its_weights(fitted, kind):
    model, held_out, expected = fitted(kind)
    lexicon, subwords = model.material.lexicon, model.material.subwords
    learner = training.new_learner(model.family, model.choices, len(subwords.features), 1)
    learner.load(model.fit.network)
    clauses = batches.ClauseWindows(held_out.text, lexicon, subwords)
    assert training.probabilities(learner, learner.weights(), clauses) == pytest.approx(expected)
    known = held_out.rows.target < len(lexicon)
    unigram = lexicon.counts[held_out.rows.target[known]] / lexicon.counts.sum()
    assert np.log(expected[known] / unigram).mean() > 0.5


@pytest.mark.parametrize("kind", ["cifg", "ffnn", "awd_lstm", "qrnn"])
def test_a_text_read_in_two_parts_is_read_as_it_is_whole(fitted, kind):
    core, x = core_of(fitted, kind), noise(3, 7, 32)
    whole, _ = core(x, core.start(3))
    first, state = core(x[:, :4], core.start(3))
    second, _ = core(x[:, 4:], state)
    np.testing.assert_allclose(np.hstack([first, second]), whole, atol=1e-4)


def test_cifg_has_three_quarters_of_an_lstms_weights(fitted):
    cifg, lstm = (core_of(fitted, "cifg", cell=cell).recurrent for cell in ("cifg", "lstm"))
    assert 4 * cifg.count_params() == 3 * lstm.count_params()


def test_the_lstms_own_gradient_is_the_derivative(fitted):
    layer = core_of(fitted, "awd_lstm", embedding=3, units=4, dropconnect=0).stack[0]
    x, state = noise(5, 2, 3), noise(2, 8)
    direction = noise(4, 16, seed=1) * 0.01
    with tf.GradientTape() as tape:
        loss = tf.nn.l2_loss(layer(x, state, training=True)[0])
    slope = np.sum(tape.gradient(loss, layer.recurrent) * direction)
    losses, start = [], layer.recurrent.numpy()
    for side in (1, -1):
        layer.recurrent.assign(start + side * direction)
        losses.append(float(tf.nn.l2_loss(layer(x, state)[0])))
    assert slope == pytest.approx((losses[0] - losses[1]) / 2, rel=0.01)


@pytest.mark.parametrize("kind", ["awd_lstm", "qrnn"])
def test_dropconnect_drops_the_same_weights_for_every_text_of_a_batch(fitted, kind):
    core, x = core_of(fitted, kind, dropout=0, dropconnect=0.5), tf.repeat(noise(1, 4, 32), 2, 0)
    once, again = (core(x, core.start(2), training=True)[0] for _ in range(2))
    np.testing.assert_allclose(once[0], once[1], atol=1e-5)
    assert np.abs(once - again).max() > 0.01


def test_dropout_masks_last_a_whole_text_and_word_dropout_a_whole_batch(fitted):
    core = core_of(fitted, "qrnn", dropout=0.5, word_dropout=0.5)
    kept = core.drop(tf.ones((6, 2, 32)), training=True).numpy()
    assert (kept == kept[0]).all() and (kept[0, 0] != kept[0, 1]).any()
    read = core.look_up(tf.ones((40, 8)), np.tile(np.arange(40), (2, 1))).numpy()
    assert (read == read[0, :, :1]).all() and set(read.ravel()) == {0, 2}


def test_the_penalties_are_on_the_outputs_size_and_change(fitted):
    plain = dict(layers=1, dropout=0, dropconnect=0, activation_penalty=2, change_penalty=3)
    core, x = core_of(fitted, "awd_lstm", **plain), noise(1, 6, 32)
    h = core.stack[0](core.norm_in(x[0][:, None]), core.start(1))[0].numpy()
    core(x, core.start(1), training=True)
    expected = [2 * np.mean(h**2), 3 * np.mean(np.diff(h, axis=0) ** 2)]
    assert list(map(float, core.losses)) == pytest.approx(expected, rel=1e-4)


def test_varying_spans_teach_every_word_once_and_go_on_from_each_other(fitted):
    model, random = fitted("qrnn")[0], np.random.default_rng(0)
    lengths = [s.stop - s.start for s in batches.spans(9000, {"backpropagation": 40}, random)]
    assert np.mean(lengths) == pytest.approx(39, abs=1.5) and min(lengths) < 25 < 45 < max(lengths)
    material = model.material
    clauses = batches.ClauseWindows(material.text, material.lexicon, material.subwords)
    epoch = list(clauses.batches(model.choices, random))
    assert sum(len(batch.targets) for batch in epoch) == material.lexicon.counts.sum()
    carried = [(a, b) for a, b in zip(epoch, epoch[1:], strict=False) if b.continues]
    assert carried and all(len(a.inputs) == len(b.inputs) for a, b in carried)


def test_the_fused_optimiser_is_adamw():
    moved = []
    for optimizer in (FusedAdamW(0.3, 0.1), keras.optimizers.AdamW(0.1, 0.3, beta_2=0.99)):
        variable = tf.Variable(noise(5))
        for seed in range(4):
            optimizer.apply([noise(5, seed=seed)], [variable])
        moved.append(variable.numpy())
    np.testing.assert_allclose(*moved, atol=1e-5)
