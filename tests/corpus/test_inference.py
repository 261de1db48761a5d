import pytest

from tonguetip.corpus.inference import infer
from tonguetip.corpus.records import load_orthography
from tonguetip.corpus.settings import OrthographySettings


def inferred(lines, **given):
    return infer(lines, OrthographySettings(**given))


@pytest.mark.parametrize(
    "words",
    [
        ["'ara", "ko'", "ha'a", "ko-ro"],
        ["/cu", "/ci", "wena"],
        ["3ore", "ko3o", "wena3"],
        ["ko3", "ma12", "ro21", "ta3"],
        ["!ara", "!kho", "wena"],
        ["ko:ro", "wa:ke", "wena"],
    ],
)
def test_signs_that_act_as_letters_stay_in_their_words(invent, words):
    line = " ".join(words) + ", koro."
    assert inferred(invent(30) + [line] * 20).words(line) == [*words, "koro"]


def test_ordinary_punctuation_does_not_become_a_letter(invent):
    lines = ["Tavo said 'koro wena' and/or ‘pelu’, in 1984: 2nd *miro* (ha'a)!"] * 3
    orthography = inferred(invent(200) + lines)
    assert orthography.letters == ""
    assert orthography.words("'ha'a' and/or") == ["ha'a", "and", "or"]


def test_without_punctuation_even_a_rare_apostrophe_is_a_letter():
    assert inferred(["tämi koro"] * 999 + ["'wena pelu'"]).words("'wena pelu'") == [
        "'wena",
        "pelu'",
    ]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Tämi koro.", {"casing": "standard", "sentence_capitals": True, "direction": "ltr"}),
        ("tämi koro", {"casing": "standard", "sentence_capitals": False, "separator": " "}),
        ("TÁMI ȻORO", {"casing": "upper", "sentence_capitals": False}),
        ("Tımı İkiri", {"casing": "turkish"}),
        ("تامی کورو", {"casing": "none", "direction": "rtl"}),
        ("ტამი კორო", {"casing": "none", "direction": "ltr"}),
        ("ຕາມີໂກໂລເວນາເປລູ", {"separator": ""}),
        ("ຕາມີ\u200bໂກໂລ\u200bເວນາ", {"separator": "\u200b"}),
        ("ታሚ፡ኮሮ፡ዌና።", {"separator": "፡"}),
    ],
)
def test_the_writing_system_is_recognised(line, expected):
    orthography = inferred([line] * 5)
    assert {key: getattr(orthography, key) for key in expected} == expected


def test_apostrophes_become_the_one_that_the_community_writes():
    assert inferred(["ha'a ha’a haʼa"]).normalise("ha'a ha’a haʼa") == "ha'a ha'a ha'a"
    assert inferred(["haʼa ʼara ha'a"]).normalise("ha'a ha’a haʼa") == "haʼa haʼa haʼa"


def test_merging_yeh_leaves_yeh_with_hamza_alone():
    orthography = inferred(["با تا"], variants={"\u064a": "\u06cc"})
    assert orthography.normalise("\u0626\u064a") == "\u0626\u06cc"


def test_what_the_user_sets_wins(workspace, write):
    given = {"letters": "!", "casing": "none", "variants": {"\u0320": "\u0331"}}
    workspace.add(write("a.txt", "Ko\u0320ro! ha’a.")).build(given)
    assert workspace.texts() == ["Ko\u0331ro! ha'a."]
    assert load_orthography(workspace.path).casing == "none"
