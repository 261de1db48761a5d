"""corrections.txt, spelling.txt and orthography.variants, as people write them."""

from pathlib import Path

import pytest

from tonguetip.corpus.cleaning.rules import read_spelling, rule_line
from tonguetip.keyboard.layout.choices import keyboard_of

CORRECTIONS, SPELLING = "data/review/corrections.txt", "data/review/spelling.txt"


@pytest.mark.parametrize(
    ("lines", "written", "learned"),
    [
        (["tsa > tsa'"] * 2, "Tsa, tsa' tsa’ tsake TSA.", "Tsa' tsa' tsa' tsake TSA'"),
        (["kiaora > kia ora  # two words", "ora > orā"], "Kiaora ora.", "Kia orā orā"),
        (["Teh > The", "hemi > Hemi"], "Teh teh hemi HEMI.", "The the Hemi HEMI"),
        (["l0mi > lomi"], "Wena l0mi 10.", "Wena lomi"),
        (["koro > ko:ro"], "Koro wena: suli.", "Ko:ro wena suli"),
    ],
)
def test_a_correction_replaces_whole_words(centre, lines, written, learned):
    centre.write(CORRECTIONS, *lines)
    assert centre.words(written) == learned
    assert not set(centre.run().blocked()) & set(learned.lower().split())


@pytest.mark.parametrize(
    ("lines", "written", "learned"),
    [
        (["hu > w"], "Huata HUATA tehua.", "Wata WATA tewa"),
        (["c > k", "kh > x", "c > k"], "Chaca.", "Xaka"),
        (["kh > x", "c > k"], "Chaca.", "Khaka"),
        (["ŋ > ng", "n > ny"], "Ŋa ŊATI nya.", "Nyga NYGATI nya"),
        (["N > ŋ"], "Na naNa.", "ŋa naŋa"),
        (["U+0320 > ◌\u0331", "- >"], "Te\u0320a ko-ro.", "Te\u0331a koro"),
        (["7 > ʔ", "= > U+0020"], "Ka7a=te 1975 7.", "Kaʔa te"),
        (["k' > q"], "K’a k'a.", "Qa qa"),
        (["ي > ی"], "مسئله بيت", "مسئله بیت"),
    ],
)
def test_spelling_rules_run_in_order_and_keep_case(centre, lines, written, learned):
    centre.write(SPELLING, *lines)
    assert centre.words(written) == learned


def test_a_heading_keeps_rules_to_its_sources(centre):
    centre.write(SPELLING, "[Old [1]*]", "o > u", "[gone.txt]", "e > i", "[*]", "k > c")
    centre.write(CORRECTIONS, "curu > guru", "koro > goro")
    centre.give("old [1].txt", ["Koro wena."])
    centre.give("list.txt", ["kolo", "keke"])
    assert centre.words("Koro wena.", "old [1].txt") == "Guru wena"
    texts = [sentence.text for sentence in centre.sentences()]
    assert "Guru wena." in texts and "Coro lomi tamico wena." in texts
    assert "colo" in Path("data/clean/words.jsonl").read_text("utf-8")
    assert "spelling.txt, line 14: the heading" in centre.said
    assert "corrections.txt, line 10: no source has this word" in centre.said


def test_a_heading_may_name_a_folder(centre):
    centre.write("data/raw/old/tale.txt", "Koro pera.")
    centre.write(SPELLING, "[old/]", "o > u")
    assert centre("read", "data/raw/old/tale.txt") == "Kuru pera.\n"
    assert centre.words("Koro pera.") == "Koro pera"


def test_the_last_word_with_a_sign_can_be_corrected(centre):
    centre.write("data/raw/story.txt", "Ha‘a ma‘o t?miko, koro.")
    centre.write(CORRECTIONS, "ha‘a > ha'a", "ma‘o > ma'o", "t?miko > tämiko", "koro, > goro")
    assert centre.sentences()[-1].text == "Ha'a ma'o tämiko, koro."
    assert "line 12: no source has this word" in centre.said


def test_no_rule_changes_a_sentences_key(centre):
    before = centre.sentences()
    centre.write(SPELLING, "k > qu")
    centre.write(CORRECTIONS, "wena > ve na")
    after = centre.sentences()
    assert after[0].text == "Ve na tamiquo suli pera."
    assert [sentence.key for sentence in after] == [sentence.key for sentence in before]


@pytest.mark.parametrize(
    ("file", "lines", "message"),
    [
        (CORRECTIONS, ["teh the"], "line 9: write one OLD > NEW"),
        (CORRECTIONS, ["teh >"], "line 9: put the right word"),
        (CORRECTIONS, ["teh > the."], "line 9: the. is not a word"),
        (CORRECTIONS, ["a > b", "A > c"], "line 10: line 9 corrects A to b"),
        (CORRECTIONS, ["a > b", "b > c", "c > a"], "line 11: line 9 undoes"),
        (CORRECTIONS, ["[story.txt]"], "line 9: a correction applies to every source"),
        (SPELLING, ["U+320 > x"], "line 11: put four digits"),
        (SPELLING, ["format = 9"], "a newer Tonguetip"),
    ],
)
def test_a_faulty_line_is_named(centre, file, lines, message):
    centre.write(file, *lines)
    assert message in centre("read", "data/raw/story.txt", fails=True)


@pytest.mark.parametrize(
    "old", ["\u0320", "#", ">", "[a]", "\u200c", "e\u0331", "'", "=", "𞤢\u200d"]
)
def test_a_written_rule_reads_back(tmp_path, old):
    (tmp_path / "rules").write_text(rule_line(old, old), "utf-8")
    assert [rule[:2] for rule in read_spelling(tmp_path / "rules")] == [(old, old)]


def test_variants_keep_case_and_cannot_grow(centre):
    centre.set("variants: null", "variants: {hu: w, ß: s}")
    assert centre.words("Huata HUATA tehua MISSA.") == "Wata WATA tewa MISSA"
    centre.set("ß: s", 'tsa: "tsa\'"')
    assert f"`tsa > tsa'` in {CORRECTIONS}" in centre("read", "../line.txt", fails=True)


def test_a_blocked_name_stays_out_in_its_new_spelling(centre):
    centre.write("blocklist.txt", "Hemi", "tamico")
    centre.write(SPELLING, "e > ē", "c > k")
    assert set(centre.run().blocked()) == {"hemi", "he\u0304mi", "tamico"}  # tamiko is innocent


@pytest.mark.parametrize("by_rule", [True, False])
def test_a_merged_letter_leaves_an_edited_layout(centre, by_rule):
    centre.write("data/raw/story.txt", "Te\u0320a ko\u0331ro ŋa.")
    centre.run("split", "layout")
    layout = Path("layout.txt")
    layout.write_text(layout.read_text("utf-8").replace("q w e", "# ours\nw q e"), "utf-8")
    assert "\u0320" in layout.read_text("utf-8")
    if by_rule:
        centre.write(SPELLING, "U+0320 > U+0331", "ŋ > ɲ", "c > k")
    else:
        centre.set("variants: null", 'variants: {"\\u0320": "\\u0331", ŋ: ɲ, c: k}')
    centre.write(CORRECTIONS, "suli > suɬi")
    centre.take("ɓuɓu")
    keyboard = keyboard_of(centre.run("split", "layout"))
    assert not {"\u0320", "ŋ"} & set(layout.read_text("utf-8") + str(keyboard.tables["pages"]))
    assert {"\u0331", "e\u0331", "ɲ", "c", "ɬ", "ɓ"} <= keyboard.layout.typed
    assert "# ours\nw q e" in layout.read_text("utf-8")


def test_read_previews_the_workspaces_words_and_keys(centre):
    centre.write("data/raw/story.txt", *["Ko /cu te /ara."] * 3)
    assert centre.words("Te /cu.") == "Te /cu"  # too little text to learn this from
    Path("../line.txt").unlink()
    centre.run("split", "layout")
    assert centre("read", "data/raw/story.txt", "--keys") == Path("layout.txt").read_text("utf-8")
