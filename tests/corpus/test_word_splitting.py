"""Properties of normalisation and word splitting, in any script."""

import unicodedata

from hypothesis import given, settings
from hypothesis import strategies as st

from tonguetip.corpus.cleaning.cleaner import Cleaner, split_sentences
from tonguetip.corpus.inference import infer
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.readers.file import Passage
from tonguetip.corpus.repeats import sentence_key
from tonguetip.corpus.settings import CorpusSettings, OrthographySettings

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)
awkward = st.sampled_from("aeIİıñßΣ'’ʼ-/3 .,!؟।\"\u0301\u0323\u0331\u200b\u200cیເຄ한")
texts = st.text(awkward | st.characters(codec="utf-8"), max_size=40)
orthographies = st.builds(
    Orthography,
    letters=st.sampled_from(["", "'", "'/3"]),
    casing=st.sampled_from(["standard", "none", "turkish", "upper"]),
)
words = st.from_regex(
    r"'?[aeñɛیຄ][aeñɛیຄ\u0301\u0331]{0,4}(['\u200c-][aeñ]{1,3})?'?", fullmatch=True
)


@seeded
@given(orthographies, texts)
def test_normalising_twice_changes_nothing(orthography, text):
    once = orthography.normalise(text)
    assert orthography.normalise(once) == once


@seeded
@given(orthographies, texts, st.sampled_from(["NFC", "NFD"]))
def test_composed_and_decomposed_text_are_the_same(orthography, text, form):
    other = unicodedata.normalize(form, text)
    assert orthography.normalise(other) == orthography.normalise(text)
    assert sentence_key(other) == sentence_key(text)


@seeded
@given(orthographies, texts)
def test_words_come_from_the_text_in_order_and_split_no_further(orthography, text):
    position = 0
    for word in orthography.words(text):
        position = text.index(word, position) + len(word)
        assert orthography.words(word) == [word]
        assert orthography.being_typed(f"koro {word}") == word


@seeded
@given(st.lists(words, min_size=1, max_size=8), st.sampled_from([" ", ", ", "؟ ", "\u200b", " («"]))
def test_words_survive_any_punctuation_between_them(written, between):
    assert Orthography(letters="'").words(between.join(written)) == written


@seeded
@given(st.lists(st.lists(words, min_size=1, max_size=8), min_size=1, max_size=8))
def test_bare_text_is_inferred_to_split_at_its_spaces(lines):
    orthography = infer([" ".join(line) for line in lines], OrthographySettings())
    assert [orthography.words(" ".join(line)) for line in lines] == lines


@seeded
@given(orthographies, texts)
def test_splitting_into_sentences_loses_nothing(orthography, text):
    sentences = list(split_sentences(text, orthography))
    assert "".join("".join(sentences).split()) == "".join(text.split())


@seeded
@given(st.lists(texts, max_size=5))
def test_any_text_cleans_to_single_lines_that_hold_words(lines):
    cleaner = Cleaner(CorpusSettings(collapse_repeats=True))
    passages = cleaner.scrub([Passage(line, "") for line in lines])
    orthography = infer([passage.text for passage in passages], OrthographySettings())
    for sentence in cleaner.sentences(passages, orthography):
        assert sentence.text.splitlines() == [sentence.text]
        assert orthography.words(orthography.normalise(sentence.text))
