"""Models over BPE pieces, and their comparison with the word models."""

import math

import numpy as np
import pytest

from tonguetip.errors import UserError
from tonguetip.evaluation.metrics import accuracy
from tonguetip.models.text import MARKERS
from tonguetip.open_vocabulary import adapting, cache, mixture
from tonguetip.open_vocabulary.network import PieceNetwork
from tonguetip.open_vocabulary.ngram import PieceNgram
from tonguetip.open_vocabulary.pieces import OpenVocabulary, running_text
from tonguetip.settings.params import load_settings, read_yaml, template
from tonguetip.storage.files import read_json, write_json
from tonguetip.tracking.runs import Tracker
from tonguetip.tuning.results import FamilyResult
from tonguetip.workspace import Workspace
from tonguetip_flows.stages import open_vocabulary as stage

TINY = dict(embedding=16, layers=1, heads=2, feed_forward=16, units=16, history=3, window=8)
TINY |= dict(dropout=0, weight_decay=0)


@pytest.fixture(scope="module")
def cut(model):
    tokens = model.material.text.tokens
    pieces = OpenVocabulary.fit(tokens, 60, MARKERS)
    return pieces, pieces.encode(tokens)


def test_running_text_keeps_every_character(sentences):
    pieces = OpenVocabulary.fit(running_text("\n".join(sentences(50))), 80)
    lines = [" Ye  bada, 7 ж😀.", "", "Wu\tko "]
    ids = pieces.encode(running_text("\n".join(lines)))
    found = np.split(ids, np.flatnonzero(ids == pieces.model.eos_id()) + 1)[:-1]
    assert [pieces.model.decode(line.tolist()) for line in found] == lines


def test_among_markers_a_word_pays_for_its_own_end(cut):
    pieces, _ = cut
    *word, marker = pieces.encode(["badaren", ","])
    assert "".join(pieces.spelled[i] for i in word) == "badaren▁" and marker >= len(pieces)


@pytest.mark.parametrize("size", [1, 100_000])
def test_any_size_fits_any_alphabet(size):
    words = [chr(0x4E00 + i) * 2 for i in range(300)]
    pieces = OpenVocabulary.fit(words, size)
    assert not any(pieces.model.is_byte(int(i)) for i in pieces.encode(words))


def test_the_ngram_and_the_mixture_sum_to_one(cut):
    pieces, ids = cut
    ngram = PieceNgram.fit(pieces, ids, 4)
    texts = [np.append(ids[:40], piece) for piece in range(len(pieces))]
    assert sum(ngram.probabilities(text)[-1] for text in texts) == pytest.approx(1)
    flat = np.full((texts[0] < len(pieces)).sum(), 1 / len(pieces))
    found = [mixture.evidence(flat, ngram, text, [8, 99]) for text in texts]
    weights = found[0].likeliest_weights()
    assert sum(each.probability(weights)[-1] for each in found) == pytest.approx(1, abs=1e-4)


def test_caches_count_only_what_came_before():
    ids = np.random.default_rng(0).integers(3, size=120)
    totals, given = cache.recall(ids, 3, [10])
    for column, length in enumerate(cache.CONTEXTS):
        for at in range(20, len(ids)):
            context = ids[at - length : at].tolist()
            then = [ids[i] for i in range(at - 10, at) if ids[i - length : i].tolist() == context]
            assert (totals[at, column], given[at, column]) == (len(then), then.count(ids[at]))


@pytest.mark.parametrize("family", ["ffnn", "transformer"])
def test_a_network_scores_every_piece_from_earlier_ones_alone(cut, family):
    if family == "transformer":
        pytest.importorskip("soundfile")
        pytest.importorskip("fairseq2")
    pieces, ids = cut
    network = PieceNetwork.untrained(family, TINY, pieces, ids, 0)
    whole = network.probabilities(ids[:1200])
    assert whole.min() > 1e-9
    for end in (2, 9, 513):
        part = network.probabilities(ids[:end])
        assert part == pytest.approx(whole[: len(part)], rel=1e-3)
    last = [network.probabilities(np.append(ids[:5], piece))[-1] for piece in range(len(pieces))]
    assert sum(last) == pytest.approx(1, abs=1e-4)


def test_a_network_that_learns_as_it_reads_gains_only_on_later_text(cut):
    pieces, ids = cut
    network, text = PieceNetwork.untrained("ffnn", TINY, pieces, ids, 0), ids[:9000]
    fixed, learning = network.probabilities(text), adapting.probabilities(network, text, 0.02)
    first = (text[: adapting.STRETCH] < len(pieces)).sum()
    assert learning[:first] == pytest.approx(fixed[:first], rel=1e-3)
    assert np.log(learning / fixed)[-1000:].mean() > 0.2


def test_the_stage_compares_words_and_pieces_on_the_same_characters(
    model, release, sentences, split_workspace, tmp_path
):
    parts = {"train": sentences(600), "valid": [*sentences(60, seed=1), "Whānau, жа!"]}
    split_workspace(tmp_path, **parts)
    params = read_yaml(tmp_path / "params.yaml")
    params["open_vocabulary"].update(families=["ngram", "qrnn"])
    params["open_vocabulary"]["trials"]["quick"] = 2
    params["open_vocabulary"]["space"].update(pieces=[60, 200], window=[16])
    params["qrnn"]["space"].update(epochs=[3], layers=[1], embedding=[16], units=[32])
    write_json(tmp_path / "params.yaml", params)
    words, _ = accuracy(release, parts["valid"])
    FamilyResult("ngram", figures=words).save(tmp_path / "build/ngram")

    stage.run(Workspace(tmp_path))
    found = read_json(tmp_path / "build/open_vocabulary/bits.json")
    count = sum(len(model.material.orthography.words(line)) for line in parts["valid"])
    bits = count * math.log2(words["perplexity"])
    assert found["families"]["ngram"]["words"] * found["characters"] == pytest.approx(bits)
    for row in found["families"].values():
        assert 0.5 < row["pieces_mixed"] < row["pieces"] + 0.01 < 2.5
    assert "QRNN" in (tmp_path / "build/open_vocabulary/bits.txt").read_text("utf-8")
    tracker = Tracker(tmp_path)
    runs = {run.info.run_name: run for run in tracker.client.search_runs([tracker.experiment])}
    assert runs["qrnn over pieces trial 0"].data.params["pieces"] == "60"
    best = runs["qrnn over pieces best"].data.metrics["valid_bits_per_character"]
    assert best == found["families"]["qrnn"]["pieces"]


def test_an_unknown_family_is_named(tmp_path):
    params = read_yaml(template("params.yaml"))
    params["open_vocabulary"]["families"] = ["lstm"]
    write_json(tmp_path / "params.yaml", params)
    with pytest.raises(UserError, match="no family 'lstm'; choose from ngram, ffnn, rnn"):
        load_settings(tmp_path / "params.yaml")
