"""The exported graph, against the fitted model and against brute force."""

import json
import random
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import tensorflow as tf
from ai_edge_litert import schema_py_generated as schema

from tonguetip import Predictor
from tonguetip.corpus.orthography import Orthography
from tonguetip.evaluation import metrics
from tonguetip.evaluation.simulation import simulate
from tonguetip.export import ranker, shortlist, tables
from tonguetip.export.cost import estimate
from tonguetip.export.graph import export
from tonguetip.models.guard import Guard
from tonguetip.models.mixture.mixer import Evidence
from tonguetip.models.model import Model
from tonguetip.models.text import Text
from tonguetip.tuning import presses, ranking

OLD_RUNTIME = Path(__file__).parents[1] / ".tools/old-runtime/bin/python"
KINDS = ["ngram", "gru", "lstm", "cifg", "ffnn", "awd_lstm", "qrnn", "transformer"]


@pytest.fixture(scope="module", params=KINDS)
def exported(request, fitted, tmp_path_factory):
    if request.param == "transformer" and sys.platform == "win32":
        pytest.skip("fairseq2 has no Windows build")
    folder = tmp_path_factory.mktemp(request.param)
    export(fitted(request.param)[0], folder)
    return folder, *fitted(request.param)


@pytest.mark.parametrize("learning", [False, True])
def test_the_graph_gives_the_fitted_mixtures_probabilities(exported, learning):
    folder, model, held_out, network = exported
    context, text, found = Predictor.load(folder).context, held_out.text, []
    for previous, start, end in text.spans():
        learned = text.tokens[:start][::-1] if learning else []
        context.remember(learned, filter(context.is_new, dict.fromkeys(learned)))
        for at in range(start + 1, end):
            scores = context.after(text.tokens[previous:at]).scores
            found.append(scores[context.id(text.tokens[at])])
    expected = Evidence.of(held_out, model.experts, network, learning).probability(model.fit.mixer)
    known = held_out.rows.target < len(model.material.lexicon)
    error = np.abs(np.log(np.array(found)[known] / expected[known]))
    assert error.mean() < 0.03  # one-byte tables and weights
    assert error.max() < 0.3


def test_the_cost_before_export_is_near_that_of_the_file(exported, sentences):
    folder, model, *_ = exported
    counted, guessed = metrics.cost(folder, sentences(40, seed=5)), estimate(model)
    assert guessed["estimated_latency_ms"] == pytest.approx(counted["p99_ms"], rel=0.1)
    assert guessed["estimated_size_mb"] == pytest.approx(counted["size_mb"], rel=0.15)


def test_only_builtin_operators_and_two_signatures(exported):
    model = schema.ModelT.InitFromPackedBuf((exported[0] / "model.tflite").read_bytes(), 0)
    assert not any(code.customCode for code in model.operatorCodes)
    assert {found.signatureKey for found in model.signatureDefs} == {b"advance", b"complete"}


@pytest.mark.skipif(not OLD_RUNTIME.exists(), reason="`make test` installs it, on Linux only")
def test_an_old_phones_runtime_gives_the_same_suggestions(exported):
    texts = ["", "wh", "Ye ba", "te whanau", "kia ora kuotou", "te rangatiratangam", "wu lulizi"]
    script = (
        "import sys, json, tflite_runtime.interpreter as old\n"
        "sys.modules['ai_edge_litert.interpreter'] = old\n"
        "from tonguetip import Predictor\n"
        "predictor = Predictor.load(sys.argv[1])\n"
        "print(json.dumps([predictor.suggest(text, 1) for text in sys.argv[2:]]))"
    )
    source = {"PYTHONPATH": str(Path(__file__).parents[1] / "src")}
    output = subprocess.check_output([OLD_RUNTIME, "-c", script, exported[0], *texts], env=source)
    predictor = Predictor.load(exported[0])
    for text, (old,) in zip(texts, json.loads(output), strict=True):
        (new,) = predictor.suggest(text, 1)
        assert (old[0], old[3]) == (new.word, pytest.approx(new.probability, abs=0.02))


@pytest.mark.parametrize("ways", [2, 16])
@pytest.mark.parametrize(("size", "top"), [(0, 9), (1, 9), (15, 40), (256, 999), (700, 2**60)])
def test_search_is_searchsorted(size, top, ways):
    rng = np.random.default_rng(size)
    keys = np.sort(rng.integers(top, size=size))
    wanted = np.concatenate([keys, rng.integers(top, size=50), [0, 2**61]])
    found = tables.search(keys, tf.constant(wanted), ways)
    assert found.numpy().tolist() == np.searchsorted(keys, wanted).tolist()


def test_every_word_has_its_own_id_and_nothing_else_has_one(model, release):
    context, lexicon = Predictor.load(release).context, model.material.lexicon
    assert [context.id(word) for word in lexicon.words] == list(range(len(lexicon)))
    others = {other for word in lexicon.words for other in (word[:-1], word + "a", word + "ж")}
    assert {context.id(word) for word in others - set(lexicon.words)} == {lexicon.unseen}


def test_the_likeliest_word_with_a_beginning_is_among_the_suggestions(model, release):
    predictor, words = Predictor.load(release), model.material.lexicon.words
    scores = predictor.scores("wu ").scores
    for word in random.Random(0).sample(words, 200):
        typed = word[: len(word) // 2 + 1]
        fitting = [i for i, other in enumerate(words) if other.startswith(typed) and other != typed]
        suggestions = [
            predictor.orthography.fold(s.word) for s in predictor.suggest("wu " + typed, 32)
        ]
        best = max(scores[fitting], default=0)
        assert not fitting or any(words[i] in suggestions for i in fitting if scores[i] == best)


def test_a_blocked_word_is_not_in_the_file_and_the_others_keep_their_chances(fitted, tmp_path):
    model, found = fitted("lstm")[0], []
    for blocked in ([], ["aotearoa", "ha'a"]):
        export(model, tmp_path, blocked)
        predictor = Predictor.load(tmp_path)
        ids = [predictor.context.id(word) for word in model.material.lexicon.words]
        found.append(predictor.scores("ye baren wu ").scores[ids])
    kept = np.array(ids) != predictor.graph.unseen
    assert [word for word, k in zip(model.material.lexicon.words, kept, strict=True) if not k] == (
        blocked
    )
    assert predictor.graph.manifest.words == kept.sum()
    assert found[1][kept] == pytest.approx(found[0][kept], rel=0.2)


def test_the_file_is_the_same_whichever_of_many_names_is_blocked(model, tmp_path):
    rng, guard = random.Random(0), Guard.of(["whare"])
    names = ["".join(rng.choices("abdeiklmoruz", k=7)) for _ in range(3000)]
    alike = [name for name in names if Guard.of([name]) == guard]
    assert 15 < len(alike) < 35  # one in 128
    files = []
    for name in alike[:2]:
        export(model, tmp_path, [name])
        files.append((tmp_path / "model.tflite").read_bytes())
    assert files[0] == files[1]
    predictor = Predictor.load(tmp_path)
    for name in [*alike[:3], *names[:20]]:
        predictor.learn(f"te {name}")
        offered = [s.word for s in predictor.suggest("te " + name[:-1], 9)]
        assert (name in offered) == (name not in alike)
    # A word of the lexicon is offered even if it shares the bucket.
    assert all(predictor.suggest(text)[0].word == "whare" for text in ("te whar", "te whaer"))


def test_the_simulator_that_tunes_the_ranker_takes_the_graphs_own_presses(model, tmp_path):
    orthography, plain = model.material.orthography, ["bezikama", "duzik", "lorenda", "paruti"]
    accented = [
        word.replace("e", "é", 1).replace("u", "ú") + end for word in plain for end in "aio"
    ]
    text = model.material.text
    text = replace(text, tokens=[*text.tokens, *Text.of(accented, orthography).tokens])
    export(
        Model.of("ngram", model.choices, replace(model.material, text=text), model.fit),
        tmp_path,
        probe=True,
    )
    sentence = ["Wu " + " wu ".join([*plain, *accented, "whānau", "lulubezik"])]
    recorded = presses.record(tmp_path, Text.of(sentence, orthography))
    assert (recorded.pool.handicap == shortlist.BEHIND).any() and recorded.pool.meant.any()
    typing = simulate(Predictor.load(tmp_path), sentence, [3])
    assert presses.replay({}, recorded)[0] == typing.presses[3].sum()


def test_a_model_is_exported_as_the_same_bytes_every_time(model, release, tmp_path):
    export(model, tmp_path)
    assert (tmp_path / "model.tflite").read_bytes() == (release / "model.tflite").read_bytes()


def test_a_file_that_comes_out_too_large_is_trimmed_to_its_budget(model, release, tmp_path):
    budget = (release / "model.tflite").stat().st_size - model.experts.size // 3
    export(replace(model, material=replace(model.material, budget=budget)), tmp_path)
    assert budget - model.experts.size // 3 < (tmp_path / "model.tflite").stat().st_size <= budget


def test_large_alphabets_long_words_and_large_lexicons(predictor_of):
    rng, letters = random.Random(0), [chr(point) for point in range(0x4E00, 0x4E00 + 400)]
    long = ["".join(letters[:50]) + last for last in letters[:20]]
    words = ["".join(rng.choices(letters, k=3)) for _ in range(2000)]
    predictor = predictor_of([*words, *long, long[7] + " " + long[7]], Orthography(casing="none"))
    assert long[7] in [s.word for s in predictor.suggest(long[7][:45])]
    assert words[5] in [s.word for s in predictor.suggest(words[5][:2])]


def test_a_ranker_of_many_weights_is_exported_without_rounding(model, tmp_path):
    rng, shapes = np.random.default_rng(0), {"hidden": (29, 600), "output": (600, 2)}
    shapes |= {"hidden_bias": 600, "output_bias": 2}
    weights = {name: rng.normal(0, 0.1, shape).astype(np.float32) for name, shape in shapes.items()}
    export(model.ranked_by(weights), tmp_path, probe=True)
    predictor = Predictor.load(tmp_path)
    found = predictor.graph.complete("b", 3, *predictor.scores("ye ")[:2])
    odds, _ = ranker.forward(weights, tf.constant(found["features"]))
    for chance in found["chances"][:3]:
        assert np.abs(np.log(chance / (1 - chance)) - odds.numpy()).min() < 1e-4


def test_the_fitted_ranker_saves_more_than_the_plain_guess(model, release, sentences, tmp_path):
    valid = Text.of(sentences(300, seed=3), model.material.orthography)
    export(model.ranked_by(ranking.fit(model, valid, 0)), tmp_path)
    test = sentences(200, seed=4)
    plain, fitted = (simulate(Predictor.load(f), test, [3]).saved() for f in (release, tmp_path))
    assert fitted > plain > 40
