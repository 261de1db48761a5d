"""Each method learns the invented language, and answers alike once saved."""

import unicodedata

import pytest

from tonguetip.errors import UserError
from tonguetip.morphology.scoring import score
from tonguetip.morphology.segmenter import Segmenter

SMALL = {"embedding": 24, "units": 48, "dropout": 0.0, "learning_rate": 0.02}
ENSEMBLE = {"networks": 1, "semi_crf.epochs": 3, "bilstm_crf.units": 16, "bilstm_crf.epochs": 1}


@pytest.mark.parametrize(
    ("method", "changes", "least"),
    [
        ("crf", {}, 95),
        ("semi_crf", {"epochs": 3}, 95),
        ("bilstm_crf", SMALL | {"epochs": 4}, 95),
        ("ensemble", ENSEMBLE, 95),
        ("lstm", SMALL | {"epochs": 20}, 60),
        ("attention", SMALL | {"epochs": 15}, 80),
        ("transformer", SMALL | {"epochs": 20, "layers": 1, "heads": 2}, 80),
        ("morfessor", {"corpus_weight": 1.0}, 40),
        ("entropy", {}, 40),
    ],
)
def test_a_saved_method_segments_new_words(
    method, changes, least, examples, first_values, tmp_path
):
    train, new = examples
    Segmenter.fit(method, train, first_values(method) | changes, 0).save(tmp_path)
    segmenter = Segmenter.load(tmp_path)
    assert len(new) > 50 and segmenter.measure(new).f1 > least
    odd = ["a", "", "Kubadéta", "ЖЖ'3", "İx", "e\u0301" * 3, "ab" * 32, "ab" * 5000]
    found = segmenter.morphs(odd)
    assert list(map("".join, found)) == odd
    assert not any(morph.startswith("\u0301") for morphs in found for morph in morphs)


@pytest.fixture(scope="module")
def segmenter(examples, first_values):
    return Segmenter.fit("semi_crf", examples[0], first_values("semi_crf") | {"epochs": 3}, 0)


def test_only_hyphens_are_added_to_a_line(segmenter, examples):
    word, cut = examples[1][0].word, "-".join(examples[1][0].surface)
    lines = [f"«{word.title()}», {word}-{word}!", "", "  ", "2024"]
    assert segmenter.hyphenate(lines) == [f"«{cut.capitalize()}», {cut}-{cut}!", "", "  ", "2024"]


def test_accents_are_cut_alike_composed_or_not(segmenter):
    composed, apart = (unicodedata.normalize(form, "kubádépela") for form in ("NFC", "NFD"))
    first, second = segmenter.hyphenate([composed, apart])
    assert "-" in first and first == unicodedata.normalize("NFC", second)


def test_an_analysed_word_keeps_its_commonest_analysis(examples, first_values):
    usual = examples[0][0]
    odd = usual._replace(surface=(usual.word[:1], usual.word[1:]))
    rows = [*examples[0][:50], odd, odd, odd]
    assert Segmenter.fit("crf", rows, first_values("crf"), 0).morphs([odd.word]) == [[*odd.surface]]


@pytest.mark.parametrize(
    ("name", "edit", "message"),
    [
        ("weights.npz", lambda content: content[:-9], "damaged"),
        ("segmenter.json", lambda content: content[:20], "damaged"),
        (
            "segmenter.json",
            lambda content: content.replace(b'"format": 1', b'"format": 2'),
            "newer",
        ),
    ],
)
def test_a_damaged_segmenter_is_refused(segmenter, tmp_path, name, edit, message):
    segmenter.save(tmp_path)
    (tmp_path / name).write_bytes(edit((tmp_path / name).read_bytes()))
    with pytest.raises(UserError, match=message):
        Segmenter.load(tmp_path)


def test_the_strict_measure_asks_where_a_morph_is():
    surface = score([["u", "ku", "hamb", "a"]], [["u", "kuham", "b", "a"]])
    assert (surface.f1, surface.whole_words, surface.study_f1) == (50, 0, 100)
    canonical = score([["na", "i", "zin"]], [["i", "na", "zin", "to"]], canonical=True)
    assert canonical == pytest.approx((200 / 7, 25, 100 / 3, 0, 600 / 7))
