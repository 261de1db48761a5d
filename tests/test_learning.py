"""Learning on the device."""

import json

import pytest

from tonguetip import Predictor
from tonguetip.errors import UserError


@pytest.fixture
def predictor(release):
    return Predictor.load(release)


def words(predictor, text):
    return [found.word for found in predictor.suggest(text)]


def test_a_typed_name_is_suggested_with_its_capital_until_it_is_forgotten(predictor):
    before = predictor.suggest("te mer")
    predictor.learn("Ko Mereana te whānau.")
    predictor.learn("Mereana pai.")
    assert words(predictor, "te mer")[0] == words(predictor, "Mer")[0] == "Mereana"
    predictor.forget("MEREANA")
    assert "Mereana" not in words(predictor, "te Mer")
    predictor.forget()
    assert predictor.suggest("te mer") == before


def test_a_word_in_the_field_is_suggested_without_being_learned(predictor):
    assert "Жанна" in words(predictor, "Ko Жанна te whānau. Ko ж")
    assert words(predictor, "Ko ж") == []


def test_learned_pairs_predict_the_next_word(predictor):
    assert "ngaru" not in words(predictor, "te whare ")
    for _ in range(3):
        predictor.learn("Te whare ngaru.")
    assert "ngaru" in words(predictor, "te whare ")


def test_learned_words_survive_a_new_model(predictor, predictor_of, sentences, tmp_path):
    predictor.learn("Ko Mereana te rangatiratangapono.")
    predictor.save_learned(tmp_path / "learned.json")
    updated = predictor_of(sentences(50, seed=9))
    updated.load_learned(tmp_path / "learned.json")
    assert "Mereana" in words(updated, "ye mer")
    assert "rangatiratangapono" in words(updated, "ye rangat")


def test_saving_and_loading_changes_nothing(predictor, release, sentences, tmp_path):
    for sentence in sentences(60, seed=5):
        predictor.learn(sentence)
    predictor.save_learned(tmp_path / "learned.json")
    loaded = Predictor.load(release)
    loaded.load_learned(tmp_path / "learned.json")
    for text in ["", "ye ", "wu ba", "fa lo"]:
        assert loaded.suggest(text) == predictor.suggest(text)


def test_memory_is_bounded_and_keeps_the_latest(predictor, tmp_path):
    names = [
        "zq" + f"{i:04}".translate(str.maketrans("0123456789", "abcdefghij")) for i in range(3000)
    ]
    predictor.learn(" ".join(names * 3) + " " + "x" * 5000)
    predictor.save_learned(tmp_path / "learned.json")
    stored, sizes = (
        json.loads((tmp_path / "learned.json").read_text("utf-8")),
        predictor.graph.manifest,
    )
    assert (len(stored["tokens"]), len(stored["words"])) == (sizes.learned, sizes.new_words)
    assert max(map(len, stored["tokens"])) <= sizes.width
    assert names[-1] in [s.word for s in predictor.suggest("te " + names[-1][:-1], 9)]


@pytest.mark.parametrize("content", ["", "[]", '{"format": 1, "tokens": [1], "words": []}'])
def test_a_damaged_file_is_refused_and_nothing_is_lost(predictor, tmp_path, content):
    predictor.learn("Ko Mereana.")
    (tmp_path / "learned.json").write_text(content, encoding="utf-8")
    with pytest.raises(UserError, match="learned.json"):
        predictor.load_learned(tmp_path / "learned.json")
    assert "Mereana" in words(predictor, "te mer")
