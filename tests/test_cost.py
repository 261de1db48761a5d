"""The estimates of size and latency, which no clock has a part in."""

import pickle
import random
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import tensorflow as tf

from tonguetip.evaluation import metrics
from tonguetip.evaluation.latency import press_work
from tonguetip.export.cost import estimate
from tonguetip.export.graph import export
from tonguetip.models.model import Material, Model
from tonguetip.models.text import Text
from tonguetip.runtime.work import SignatureWork, Work


def test_the_work_of_a_small_graph_counted_by_hand(tmp_path):
    random = np.random.default_rng(0)
    matrix, table = random.random((5, 7), np.float32), random.random((9, 4), np.float32)
    advance = tf.function(lambda x: tf.matmul(x, matrix), autograph=False)
    complete = tf.function(lambda at: tf.gather(table, at), autograph=False)
    signatures = {
        "advance": advance.get_concrete_function(tf.TensorSpec([2, 5], name="x")),
        "complete": complete.get_concrete_function(tf.TensorSpec([3], tf.int32, "at")),
    }
    tf.saved_model.save(tf.Module(), str(tmp_path), signatures)
    work = SignatureWork(tf.lite.TFLiteConverter.from_saved_model(str(tmp_path)).convert())
    assert work.advance() == Work(operators=1, vectorised=2 * 5 * 7, words=1)
    assert work.complete(3) == Work(operators=1, vectorised=3 * 4, serial=3)


def test_a_press_costs_the_calls_that_it_makes(release):
    work = SignatureWork((release / "model.tflite").read_bytes())
    letter, lookup = work.complete(3), work.complete(0)
    assert letter.operators > lookup.operators
    new_word = np.sum([work.advance(), letter], axis=0)
    assert press_work(release, ["Te te te"]).tolist() == [
        new_word.tolist(),
        list(letter),
        (new_word + lookup).tolist(),  # the id of `te` is not yet cached
        list(letter),
        new_word.tolist(),
        list(letter),
    ]


def test_a_much_larger_lexicon_is_slower(model, release, sentences, tmp_path):
    rng, orthography = random.Random(0), model.material.orthography
    words = ["".join(rng.choices("bdgklaeiou", k=7)) for _ in range(15_000)]
    material = Material(Text.of(words, orthography), orthography, 10**7)
    large = Model.of("ngram", model.choices, material, model.fit)
    export(large, tmp_path)
    small_cost, large_cost = (metrics.cost(f, sentences(40, 5)) for f in (release, tmp_path))
    assert large_cost["median_ms"] > 1.1 * small_cost["median_ms"]
    assert large_cost["p99_ms"] > 1.4 * small_cost["p99_ms"]
    assert estimate(large)["estimated_latency_ms"] == pytest.approx(large_cost["p99_ms"], rel=0.1)


def test_a_much_larger_network_is_estimated_as_larger_and_slower(model):
    def with_units(units):
        shapes = {"subwords": (2000, 64), "input": (64, 4 * units), "recurrent": (units, 4 * units)}
        network = {name: np.zeros(shape, np.int8) for name, shape in shapes.items()}
        return estimate(replace(model, fit=replace(model.fit, network=network)))

    small, large = with_units(64), with_units(4096)
    assert large["estimated_size_mb"] == pytest.approx(4 * 4096**2 / 1e6, rel=0.05)
    assert large["estimated_latency_ms"] > 2 * small["estimated_latency_ms"]


def test_estimating_needs_no_tensorflow(model):
    script = (
        "import pickle, sys; from tonguetip.export.cost import estimate;"
        "print(estimate(pickle.load(sys.stdin.buffer)), 'tensorflow' in sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", script], input=pickle.dumps(model))
    assert said.decode().strip() == f"{estimate(model)} False"
