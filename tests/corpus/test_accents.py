"""Accents are the marks that people leave out. Vowel signs that they never leave out are not."""

import unicodedata

import pytest

from tonguetip.corpus.accents import is_accent
from tonguetip.keyboard.layout.composition import is_dead_key


def without_accents(word):
    return "".join(sign for sign in unicodedata.normalize("NFD", word) if not is_accent(sign))


@pytest.mark.parametrize(
    ("word", "bare"),
    [
        ("Hñähñu̱", "Hnahnu"),
        ("ἄνθρωπος", "ανθρωπος"),
        ("שָׁלוֹם", "שלום"),
        ("كَتَبَ", "كتب"),
        ("ܫܠܵܡܵܐ", "ܫܠܡܐ"),
        ("ߒߞߏ߫", "ߒߞߏ"),
    ],
)
def test_optional_marks_are_accents(word, bare):
    assert without_accents(word) == bare


@pytest.mark.parametrize("word", ["कुछ", "ଓଡ଼ିଆ", "ދިވެހި", "เมื่อ", "ᬩᬮᬶ", "が", "ha'a-ʻo", "❤️", "בית־אל"])
def test_vowel_signs_and_punctuation_are_not(word):
    assert without_accents(word) == unicodedata.normalize("NFD", word)


def test_only_an_alphabets_accents_wait_for_their_letter():
    keys = ["\u0301", "\u0331", "\u064e", "\u05b8", "\u0941", "a", "a\u0301", "\u0301\u0301"]
    assert list(filter(is_dead_key, keys)) == ["\u0301", "\u0331"]
