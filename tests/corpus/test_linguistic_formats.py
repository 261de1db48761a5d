import csv

import pytest
from praatio import textgrid

from tonguetip.errors import UserError

OWN = ["Tämi koro wena.", "Pelu ha'a miro?"]
ENGLISH = ["The dog sleeps here.", "Where is the river?"]
BESIDE, INSIDE = "Symbolic_Association", "Symbolic_Subdivision"


def test_elan_takes_the_sentences_and_not_what_hangs_from_them(read, eaf):
    file = eaf(
        "a.eaf",
        ("ref", "Tavo", "", "", ["story_001", "story_002"]),
        ("Miro", "Tavo", "ref", BESIDE, OWN),
        ("parts", "Tavo", "Miro", INSIDE, ["tä -mi koro wena", "pelu ha'a miro"]),
        ("Tok Pisin", "Tavo", "Miro", BESIDE, ["Dok i slip.", "Wara i stap we?"]),
        ("ft", "Tavo", "ref", BESIDE, ENGLISH),
    )
    assert read(file) == OWN
    assert read(file, tier=["FT"]) == ENGLISH


def test_elan_groups_words_by_their_parent(read, eaf):
    file = eaf("a.eaf", ("n", "", "", "", ["1", "2"]), ("words", "", "n", INSIDE, OWN))
    assert read(file) == OWN


def test_elan_puts_speakers_in_time_order_with_tier_and_time(workspace, eaf):
    file = eaf(
        "a.eaf",
        ("tx@T", "Tavo", "", "", [OWN[0], "", "Wena wena koro."]),
        ("tx@L", "Lumi", "", "", ["", OWN[1]]),
    )
    assert [(s.text, s.speaker, s.place) for s in workspace.add(file).build().sentences()] == [
        (OWN[0], "Tavo", "tier tx@T, 00:00:00.000"),
        (OWN[1], "Lumi", "tier tx@L, 00:00:02.000"),
        ("Wena wena koro.", "Tavo", "tier tx@T, 00:00:04.000"),
    ]


def test_an_unclear_choice_shows_each_tier_and_the_option(read, eaf):
    file = eaf("a.eaf", ("one", "", "", "", OWN), ("two", "", "", "", ENGLISH))
    with pytest.raises(UserError, match=r"(?s)a\.eaf: .*one: Tämi koro.*two: The dog.*--tier"):
        read(file)
    assert read(file, tier=["o*"]) == OWN


def test_a_pattern_that_fits_nothing_is_an_error(read, eaf):
    with pytest.raises(UserError, match="no tier or column is 'txx'"):
        read(eaf("a.eaf", ("tx", "", "", "", OWN)), tier=["txx"])


def test_flex_rebuilds_a_sentence_from_its_words(read, write):
    def word(text):
        gloss = '<item type="gls" lang="en">dog</item><item type="txt" lang="q-fonipa">ʔa</item>'
        if not text.isalpha():
            return f'<word><item type="punct" lang="q">{text}</item></word>'
        return f'<word><item type="txt" lang="q">{text}</item>{gloss}</word>'

    words = "".join(map(word, ["Tämi", ",", "«", "koro", "wena", "»."]))
    file = write(
        "a.flextext",
        f"<document><interlinear-text><paragraphs><paragraph><phrases><phrase><words>{words}"
        '</words><item type="gls" lang="en">The dog.</item></phrase></phrases></paragraph>'
        "</paragraphs></interlinear-text></document>",
    )
    assert read(file) == ["Tämi, «koro wena»."]


def test_lift_adds_whole_words_and_no_sentences(workspace, write):
    def entry(form, kind):
        return (
            f'<entry><lexical-unit><form lang="q"><text>{form}</text></form></lexical-unit>'
            f'<trait name="morph-type" value="{kind}"/><sense><gloss lang="en"><text>dog</text>'
            '</gloss><example><form lang="q"><text>Pelu miro.</text></form></example>'
            "</sense></entry>"
        )

    workspace.add(write("a.lift", f"<lift>{entry('koro', 'stem')}{entry('mi', 'suffix')}</lift>"))
    assert workspace.build().extras() == [(["koro"], 1, False, "")]
    assert workspace.texts() == []


@pytest.mark.parametrize("name", ["a.txt", "a.tbt", "a.sfm"])
def test_toolbox_joins_a_wrapped_field(read, write, name):
    record = ["\\ref 1", "\\tx Tämi   koro", "\\ge dog sleep", "", "\\tx wena.", "\\ft The dog."]
    file = write(name, ["\\_sh v3.0", "\\id Story", *record, "\\ref 2", "\\tx Pelu ha'a", "miro?"])
    assert read(file) == OWN
    assert read(file, tier=["\\ft"]) == ["The dog."]


def test_a_toolbox_dictionary_is_a_word_list(workspace, write):
    file = write("a.db", ["\\lx koro", "\\ge dog", "", "\\lx -mi", "\\ge PL", "\\lx wena"])
    assert [extra.words for extra in workspace.add(file).build().extras()] == [["koro"], ["wena"]]


@pytest.fixture
def grid(tmp_path):
    def grid(form="long_textgrid", **tiers):
        made = textgrid.Textgrid()
        for name, intervals in tiers.items():
            made.addTier(textgrid.IntervalTier(name, intervals, 0, 9))
        made.save(str(tmp_path / "a.TextGrid"), form, includeBlankSpaces=True)
        return tmp_path / "a.TextGrid"

    return grid


@pytest.mark.parametrize("form", ["long_textgrid", "short_textgrid"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_textgrid_joins_words_up_to_a_pause(read, grid, form, encoding):
    words = [(0, 1, "tämi"), (1, 2, "koro"), (2, 3, "sil"), (3, 4, "pelu"), (4, 5, "miro")]
    file = grid(form, words=words, phones=[(0, 1, "t"), (1, 2, "ä")])
    file.write_text(file.read_text(encoding="utf-8"), encoding=encoding)
    assert read(file) == ["tämi koro", "pelu miro"]


def test_a_textgrid_of_sounds_has_no_usable_text(read, grid):
    with pytest.raises(UserError, match="no usable text"):
        read(grid(segments=[(0, 1, "t"), (1, 2, "a"), (2, 3, "m")]))


@pytest.mark.parametrize("form", ["long_textgrid", "short_textgrid"])
def test_a_textgrid_cut_short_anywhere_is_refused(read, grid, form):
    file = grid(form, text=[(0, 1, OWN[0]), (2, 3, OWN[1])], notes=[(0, 9, "windy day")])
    whole = file.read_bytes()
    for end in range(20, whole.index(b"windy day") + 9, 3):
        file.write_bytes(whole[:end])
        with pytest.raises(UserError, match="a.TextGrid"):
            read(file)


@pytest.mark.parametrize("name", ["a.usfm", "a.SFM"])
def test_usfm_leaves_out_notes_and_joins_poetry(read, write, name):
    lines = [
        "\\id MRK Draft",
        "\\h Running head",
        "\\c 1",
        "\\r (Luke 3:1)",
        "\\p",
        '\\v 1 Tämi\\f + \\ft A footnote.\\f* \\w koro|lemma="kor"\\w* wena.',
        "\\q1",
        "\\v 2 Pelu \\x - \\xt Gen 1:1\\x*ha'a",
        "\\q2 miro?",
    ]
    assert read(write(name, lines)) == OWN


def test_conllu_uses_its_text_line_or_else_its_written_words(read, write):
    def token(number, form, misc="_"):
        return "\t".join([number, form, "_", "NOUN", *"_____", misc])

    first = [f"# text = {OWN[0]}", "# text_en = The dog.", token("1", "Tämi"), ""]
    second = [token("1", "Pelu"), token("2-3", "ha'a"), token("2", "ha"), token("3", "a")]
    second += [token("4", "miro", "SpaceAfter=No"), token("5", "?")]
    assert read(write("a.conllu", first + second)) == OWN
    with pytest.raises(UserError, match=r"cut\.conllu, line 5"):
        read(write("cut.conllu", [*first, "1\tPel"]))


def test_real_files_give_what_is_expected(read, shared):
    with (shared / "formats/expected.tsv").open(encoding="utf-8") as table:
        rows = list(csv.reader(table, delimiter="\t"))[1:]
    assert rows
    for name, tier, wanted, unwanted in rows:
        text = "\n".join(read(shared / "formats" / name, tier=[tier] * bool(tier)))
        assert wanted in text, name
        assert unwanted not in text, name
