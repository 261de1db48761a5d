"""Morphs in the predictor: as embedding features, and where partial words end."""

from dataclasses import replace

import numpy as np
import pytest

from tonguetip import Predictor
from tonguetip.export import ranking
from tonguetip.export.graph import export
from tonguetip.export.presses import Presses
from tonguetip.runtime.context import Context
from tonguetip.runtime.graph import Graph

MORPHS = {f"rangatiratanga{end}": ["rangatira", "tanga", end] for end in ("maia", "pono")}


def test_morphs_are_embedding_features_only_when_chosen(model):
    words = model.material.lexicon.words
    morphs = {word: [word[:-6], "zik", "ama"] for word in words if word.endswith("zikama")}
    material = replace(model.material, morphs=morphs)
    assert material.chosen({"morph_features": False}).subwords.features == (
        model.material.subwords.features
    )
    subwords = material.chosen({"morph_features": True}).subwords
    having = subwords.known[:, [subwords.features["+ama"]]].nonzero()[0]
    assert [words[i] for i in having] == list(morphs)
    assert "+ama" not in subwords.kept


def test_the_ranker_is_told_whether_a_partial_word_ends_at_a_boundary(model, tmp_path):
    morphs = {**MORPHS, "rangatiratangapono": ["rangatira", "tangapono"]}
    export(replace(model, material=replace(model.material, morphs=morphs)), tmp_path, probe=True)
    graph = Graph(tmp_path)
    found = graph.complete("ran", 0, *Context(graph).after([".", "te"])[:2])
    texts = ["".join(chr(int(point)) for point in row if point) for row in found["rows"]]
    told = dict(zip(texts, found["features"][:, -1], strict=True))
    assert told["rangatiratanga"] == pytest.approx(0, abs=0.01)  # one word of the two


@pytest.mark.parametrize("tells", [True, False])
def test_boundaries_stay_on_only_if_they_save_presses(tells, monkeypatch):
    monkeypatch.setattr(ranking, "STEPS", 40)
    # Words of three letters. Only the last feature can say which of six offers is right.
    right = np.zeros((600, 6), bool)
    right[np.arange(0, 600, 3), np.random.default_rng(0).integers(6, size=200)] = True
    features = np.zeros((600, 6, 3), np.float32)
    features[..., -1] = right * tells
    left, every = np.tile([3, 2, 1], 200), np.ones((600, 6), int)
    begun = np.tile(np.eye(6, dtype=bool), (600, 1, 1))
    started = (left < 3).astype(np.float32)
    presses = Presses(features, started, left, every * left[:, None], every > 0, right, begun)
    assert ranking.with_morphs_if_they_help(presses, 0).features.shape[2] == 2 + tells


def test_a_ranker_fitted_with_morphs_ships_with_or_without_them(model, release, tmp_path):
    size = 30, ranking.HIDDEN
    ranker = {"hidden": np.zeros(size), "hidden_bias": np.zeros(size[1])}
    ranker |= {"output": np.zeros((size[1], 2)), "output_bias": np.zeros(2)}
    ranker["hidden"][-1, 0] = ranker["output"][0, 0] = 2
    ranked = model.ranked_by({name: array.astype(np.float32) for name, array in ranker.items()})
    export(ranked, tmp_path / "gone")
    export(replace(ranked, material=replace(model.material, morphs=MORPHS)), tmp_path / "kept")
    plain, gone, kept = (
        {found.word: found.probability for found in Predictor.load(folder).suggest("te ran")}
        for folder in (release, tmp_path / "gone", tmp_path / "kept")
    )
    assert gone == pytest.approx(plain)
    assert kept["rangatiratanga"] > plain["rangatiratanga"]
