"""What a typist sees. Most cases are faults that people report about other keyboards."""

import os
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tonguetip import Predictor
from tonguetip.corpus.orthography import Orthography
from tonguetip.errors import UserError


@pytest.fixture(scope="module")
def predictor(release):
    return Predictor.load(release)


def words(predictor, text, k=3, **options):
    return [found.word for found in predictor.suggest(text, k, **options)]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("te ha'", "ha'a"),
        ("te ha’", "ha'a"),
        ("te haʼ", "ha'a"),
        ("te haa", "ha'a"),
        ("ko /c", "/cu"),
        ("te 3e", "3ebe"),
        ("te whan", "whānau"),
        ("te whanau", "whānau"),
        ("te he\u0301\u0323", "hẹ́ba"),
        ("te he\u0323\u0301", "hẹ́ba"),
        ("te Wh", "Whare"),
        ("te WH", "WHARE"),
        ("o aot", "Aotearoa"),
        ("te isi", "isiZulu"),
        ("te Ng", "Ngaru"),
        ("te kitab\u200c", "kitab\u200cha"),
        ("te\u200bwh", "whare"),
        ("te nui. wh", "Whare"),
        ("te nui, wh", "whare"),
        ("kia ora ", "koutou"),
        ("te rangatiratangam", "rangatiratangamaia"),
    ],
)
def test_is_suggested(predictor, text, word):
    assert word in words(predictor, text)


@pytest.mark.parametrize(
    "typed", ["koutuo", "kotou", "kouttou", "kputou", "loutou", "outou", "kуut"]
)
def test_one_slip_is_forgiven(predictor, typed):
    assert "koutou" in words(predictor, "ora " + typed)


def test_a_slip_late_in_a_long_word_is_forgiven_but_three_are_not(predictor):
    assert "rangatiratangapono" in words(predictor, "te rangatiratangapno")
    assert "rangatiratangapono" not in words(predictor, "te rangatiratangsssno", 9)


def test_what_is_replaced_is_counted_in_the_raw_text(predictor):
    composed, decomposed = (predictor.suggest(t) for t in ("te whā", "te wha\u0304"))
    assert [s.word for s in composed] == [s.word for s in decomposed]
    assert (composed[0].replaces, decomposed[0].replaces) == (3, 4)
    assert predictor.suggest("te ha’")[0].replaces == 3


def test_typed_accents_are_respected(predictor):
    assert words(predictor, "te whā")[0] == "whānau"
    assert {"whare", "whānau"} <= set(words(predictor, "te wha"))


def test_words_that_differ_by_an_apostrophe_stay_distinct(predictor):
    assert {"ma'o", "mao"} <= set(words(predictor, "te ma", 9))


def test_a_long_words_shared_beginning_is_suggested_as_partial(predictor):
    assert ("rangatiratanga", True) in [found[:2] for found in predictor.suggest("te ran")]
    assert not any(found.partial for found in predictor.suggest("te ", 9))


def test_a_word_never_seen_is_completed(model, predictor):
    assert "lulubezikama" not in model.material.lexicon.words
    assert "lulubezikama" in words(predictor, "wu lulubezi")


def test_known_is_whether_a_word_of_the_lexicon_is_or_begins_so(model, predictor):
    rows, fold = [word + " " for word in model.material.lexicon.words], predictor.orthography.fold
    beginnings = {row[:n] for row in rows for n in range(len(row) + 1)}
    found = [s for typed in sorted(beginnings)[::3] for s in predictor.suggest(typed.strip(), 32)]
    wrong = [s for s in found if s.known != (fold(s.word) + " " * (not s.partial) in beginnings)]
    assert not wrong
    assert len({(s.known, s.partial, len(s.word) > 12) for s in found}) == 8


def test_an_older_graph_without_known_is_answered_by_looking_words_up(release, predictor):
    older = Predictor.load(release)
    complete = older.graph.complete
    older.graph.complete = lambda *given: {
        name: output for name, output in complete(*given).items() if name != "known"
    }
    for text in ("wu lulubezi", "wu lulubezikama wu lulubezi", "te wha"):
        ours, theirs = (
            [s for s in p.suggest(text, 9) if not s.partial] for p in (predictor, older)
        )
        assert ours == theirs


def test_a_phrase_is_known_if_all_its_words_are(predictor):
    known, made_up = (predictor.suggest(t, phrases=True)[-1] for t in ("Kia o", "wu lulubezi"))
    assert (" " in known.word, known.known) == (True, True)
    assert (" " in made_up.word, made_up.known) == (True, False)


def test_no_made_up_word_comes_before_one_that_differs_by_accents(predictor_of, sentences):
    accented = {
        "bezi": "bëzïkönö",
        "bézi": "bëzïkönö",  # the wrong accent
        "kaluzi": "kaluzí",  # its accent follows the typed letters
        "kalubagadolomezi": "kalubagadolomézitu",  # longer than a key
        "kalubagadolonezi": "kalubagadolonezí",
        "dumezi": "dum'ezi",
        "pomuzi": "pómúzisa",  # learned, as is the next
        "somuzi": "somuzì",
    }
    *listed, first, second = accented.values()
    predictor = predictor_of([*sentences(300), *listed])
    predictor.learn(f"te {first} {second}")
    for typed, word in accented.items():
        found = predictor.suggest("wu " + typed, 32)
        known = [s.known for s in found]
        assert known == sorted(known, reverse=True) and not known[-1], typed
        assert word in [s.word for s in found[:3]]
    assert not predictor.suggest("wu lulubezi")[0].known


@pytest.mark.skipif(sys.platform == "win32", reason="it has no pseudo-terminals")
def test_the_command_marks_made_up_words_for_people_and_not_for_programs(release):
    command = [Path(sys.executable).with_name("tonguetip"), "suggest", "--model", release]
    command.append("wu lulubezi")
    assert "lulubezikama" in subprocess.check_output(command, text=True).splitlines()
    screen, terminal = os.openpty()
    subprocess.run(command, stdout=terminal, check=True)
    assert "lulubezikama  (made up)" in os.read(screen, 999).decode().splitlines()


def test_punctuation_ends_a_context(predictor):
    assert words(predictor, "kia ora ")[0] == "koutou"
    for mark in ".,?\n":
        assert "koutou" not in [word.lower() for word in words(predictor, f"kia ora{mark} ")]


def test_phrases_are_an_option_and_only_where_the_model_is_sure(predictor):
    assert words(predictor, "Kia o", phrases=True)[-1] == "ora koutou katoa"
    assert not any(" " in word for word in words(predictor, "Kia o"))
    assert not any(" " in word for word in words(predictor, "Y", phrases=True))


@pytest.mark.parametrize(
    "text", ["привет", "你好", "te жж", "12", "a" * 10**6, "te qqqq"], ids=range(6)
)
def test_no_junk(predictor, text):
    assert words(predictor, text) == []


@pytest.mark.parametrize(
    "text", ["😀", "te nui " * 200_000, "\0\ud800 ", "\u0301" * 10**6], ids=range(4)
)
def test_odd_text_gets_ordinary_words(model, predictor, text):
    found = words(predictor, text)
    assert found
    assert set(map(predictor.orthography.fold, found)) <= set(model.material.lexicon.words)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(st.sampled_from("aetwhkorn ’'.,-\n\u0304W3") | st.characters(), max_size=30))
def test_any_text_gets_distinct_suggestions_whatever_was_asked_before(release, predictor, text):
    found = predictor.suggest(text, 9)
    assert found == Predictor.load(release).suggest(text, 9)
    assert found[:3] == predictor.suggest(text, 3)
    assert len({s.word for s in found}) == len(found)
    assert all(
        unicodedata.is_normalized("NFC", s.word) and s.word.isprintable() or "\u200c" in s.word
        for s in found
    )


def test_turkish_capitals(predictor_of):
    predictor = predictor_of(["Bu iki ılık İzmir."] * 3, Orthography(casing="turkish"))
    assert "İki" in words(predictor, "bu İ")
    assert "Ilık" in words(predictor, "bu I")
    assert "İzmir" in words(predictor, "bu iz")


def test_syriac_points_may_be_left_out_but_a_devanagari_vowel_sign_is_a_letter(predictor_of):
    predictor = predictor_of(["ܫܠܳܡܳܐ कुमार"] * 3, Orthography(casing="none"))
    assert "ܫܠܳܡܳܐ" in words(predictor, "ܫܠܡ")
    assert "कुमार" in words(predictor, "कु")
    assert "कुमार" not in words(predictor, "कम")


def test_a_script_without_spaces(predictor_of):
    lines = ["ເຄື່ອງ\u200bເຮືອນ\u200bເມືອງ"] * 3
    predictor = predictor_of(lines, Orthography(casing="none", separator=""))
    assert words(predictor, "ເຄ")[0] == "ເຄື່ອງ"
    assert predictor.orthography.separator == ""


def test_a_blocked_word_is_never_suggested(predictor_of, sentences):
    blocked = ["koutou", "lulubezikama", "mereana", "wha\u0304nau", "koutoukatoa"]
    lines = sentences(200) + ["Kia ora koutou whānau koutoukatoara koutoukatoana."] * 9
    predictor = predictor_of(lines, blocked=blocked)
    predictor.learn("Kia ora Mereana. Kia ora koutou.")
    tries = [word[:n] for word in [*blocked, "kuotou", "whanau", "KOUTOU"] for n in range(13)]
    for text in ["Kia o", *(f"mereana kia ora {typed}" for typed in tries)]:
        suggested = " ".join(words(predictor, text, 32, phrases=True))
        assert not set(predictor.orthography.fold(suggested).split()) & set(blocked)
    assert "koutoukatoara" in words(predictor, "kia ora koutoukatoar")


def test_an_app_needs_only_the_package_and_litert(release):
    python = Path(__file__).parents[1] / ".tools/app/bin/python"
    if not python.exists():
        pytest.skip("`make test` makes the environment that has nothing else")
    script = (
        "import sys, importlib.util; from tonguetip import Predictor;"
        "assert not any(map(importlib.util.find_spec, ['tensorflow', 'prefect', 'mlflow']));"
        "print(Predictor.load(sys.argv[1]).suggest('ye baren ')[0].word)"
    )
    assert subprocess.check_output([python, "-I", "-c", script, release], text=True) == "wu\n"


def test_a_folder_that_is_no_release_is_named(tmp_path):
    with pytest.raises(UserError, match="manifest.json is missing"):
        Predictor.load(tmp_path)
