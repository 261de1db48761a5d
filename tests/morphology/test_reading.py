"""Analysed words, from each kind of file."""

import openpyxl
import pytest

from tonguetip.errors import UserError
from tonguetip.morphology.examples import Entry, Example, Examples
from tonguetip.morphology.readers import analysed

WORDS = [["ku", "bad", "a"], ["wa", "tép", "ile"], ["sod"], ["gip", "el", "a"]]
ROWS = [("".join(morphs), "-".join(morphs)) for morphs in WORDS]


@pytest.fixture
def read(tmp_path):
    def read(name, text, tiers=()):
        (tmp_path / name).write_bytes(text.encode())
        return analysed([tmp_path / name], tiers)

    return read


def morphs(entries):
    assert all(entry.word == "".join(entry.morphs) for entry in entries)
    return [list(entry.morphs) for entry in entries]


@pytest.mark.parametrize(
    ("top", "row"),
    [
        ("", "{0}\t{1}\n"),
        ("\ufeffMy analyses\r\n\r\nWord\tMorphs\r\n", "{0} \t {1}\t\r\n\t\r\n"),
        ("", "{0} | {1}\n"),
        ("", "{0} {1}\n"),
        ("sep=;\nn;gloss;morphs;word\n", '7;"to go; to be-PST";"{1}";{0}\n'),
        ("", "{0},{1}\r"),
        ("", "{1}\n"),
    ],
)
def test_a_list_as_people_save_it(read, top, row):
    assert morphs(read("list.txt", top + "".join(row.format(*cells) for cells in ROWS))) == WORDS


def test_a_column_can_be_named(read):
    text = "Title\nword,mine,yours\nkubada,ku-bad-a,ku-bada\nwasoda,wa-sod-a,wa-soda\n"
    assert morphs(read("list.csv", text + "kugipa,ku-gip-a,ku-gipa\n", ["Yours"]))[0] == [
        "ku",
        "bada",
    ]


def test_a_spreadsheet(tmp_path):
    book = openpyxl.Workbook()
    for row in [("Word", "Morphs"), *ROWS]:
        book.active.append(row)
    book.save(tmp_path / "list.xlsx")
    assert morphs(analysed([tmp_path / "list.xlsx"])) == WORDS


def test_labelled_columns_give_morphemes_and_labels(read):
    row = (
        "Nezibad | ne-zi-bad | ne[With|Art]zibad[N] | na[With]i[Art]zi[Pl](u)bad[N, V] | see [12]\n"
    )
    found = Examples.of(read("list.txt", row * 2))
    assert found.rows[0] == Example(
        "Nezibad", ("ne", "zi", "bad"), ("na", "i", "zi", "bad"), ("With", "Pl", "N, V")
    )
    assert (found.recased, found.aligned, found.dropped) == (2, 0, 0)


def test_morphs_that_do_not_join_up_are_aligned_or_counted():
    given = {"nezibad": "na i zi bad", "sodda": "sot da", "went": "go pst", "ab" * 40: "ab " * 40}
    found = Examples.of(Entry(word, text.split()) for word, text in given.items())
    assert [row.surface for row in found.rows] == [("ne", "zi", "bad"), ("sod", "da")]
    assert (found.aligned, found.dropped) == (2, 2)


def test_toolbox(read, toolbox):
    entries = read("story.txt", toolbox([("Ana", WORDS[:2]), ("Bo", WORDS[2:])]))
    assert morphs(entries) == WORDS
    assert [entry.speaker for entry in entries] == ["Ana", "Ana", "Bo", "Bo"]


def test_a_line_of_morphs_that_lacks_a_word_loses_only_that_word(read, toolbox):
    text = toolbox([("Ana", WORDS)]).replace("\\mb ku -bad -a wa -tép -ile", "\\mb ku- bad - a")
    assert morphs(read("story.txt", text)) == [WORDS[0], *WORDS[2:]]


def test_flex_gives_written_and_cited_forms(read):
    def item(kind, text, system="qaa"):
        return f'<item type="{kind}" lang="{system}">{text}</item>'

    parts = [("ne-", "na-"), ("bad", "bat"), ("=ke", "=ke")]
    inside = "".join(
        f"<morph>{item('txt', 'x', 'ipa')}{item('txt', a)}{item('cf', b)}</morph>" for a, b in parts
    )
    words = f"<word>{item('txt', 'nebadke')}<morphemes>{inside}</morphemes></word>"
    words += f"<word>{item('txt', 'unglossed')}</word><word>{item('punct', '.')}</word>"
    phrases = f'<phrases><phrase speaker="Ana"><words>{words}</words></phrase></phrases>'
    assert read(
        "a.flextext", f"<document><interlinear-text>{phrases}</interlinear-text></document>"
    ) == [Entry("nebadke", ["ne", "bad", "ke"], "Ana", ["na", "bat", "ke"])]


def eaf(timed):
    """Two speakers, each with tiers of words, of glosses, of cited forms and of morphs."""
    slots = "".join(f'<TIME_SLOT TIME_SLOT_ID="t{i}" TIME_VALUE="{i}"/>' for i in range(50))
    tiers = [f"<TIME_ORDER>{slots}</TIME_ORDER>"]
    for who in ("Ana", "Bo"):
        below = {"c": lambda m: "go", "b": lambda m: m.replace("a", "o"), "a": lambda m: m}
        cells = {"w": [(f"{who}{i}", 10 * i, None, "".join(w)) for i, w in enumerate(WORDS)]}
        for name, form in below.items():
            cells[name] = [
                (f"{name}{who}{i}.{k}", 10 * i + k, None if timed else f"{who}{i}", form(morph))
                for i, word in enumerate(WORDS)
                for k, morph in enumerate(word)
            ]
        for name, annotations in cells.items():
            tiers.append(f'<TIER TIER_ID="{name}@{who}"' + f' PARENT_REF="w@{who}"' * (name != "w"))
            tiers.append(">")
            for key, time, parent, text in annotations:
                tag = "REF_ANNOTATION" if parent else "ALIGNABLE_ANNOTATION"
                link = f'ANNOTATION_REF="{parent}"' if parent else f'TIME_SLOT_REF1="t{time}"'
                tiers.append(
                    f'<ANNOTATION><{tag} ANNOTATION_ID="{key}" {link}>'
                    f"<ANNOTATION_VALUE>{text}</ANNOTATION_VALUE></{tag}></ANNOTATION>"
                )
            tiers.append("</TIER>")
    return f"<ANNOTATION_DOCUMENT>{''.join(tiers)}</ANNOTATION_DOCUMENT>"


@pytest.mark.parametrize("timed", [False, True])
def test_elan_takes_each_speakers_tier_that_best_spells_the_words(read, timed):
    entries = read("a.eaf", eaf(timed))
    assert morphs(entries) == WORDS * 2
    assert [entry.speaker for entry in entries] == ["Ana"] * 4 + ["Bo"] * 4


def test_a_tier_can_be_named(read):
    assert read("a.eaf", eaf(False), ["b@*"])[0].morphs == ["ku", "bod", "o"]
    with pytest.raises(UserError, match="in that tier"):
        read("a.eaf", eaf(False), ["c@*"])


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", "Only a sentence, well-formed.\nAnd one more of them.\n", "no words with their"),
        ("a.tsv", "kubada\tINF-go-IND\nsodile\tsee-PST\n", "no words with their"),
        ("a.txt", "", "empty"),
        ("a.txt", "a\ta\n\0\0", "a.txt, line 2: this is binary"),
        ("a.eaf", "<ANNOTATION_DOCUMENT>", "a.eaf, line 1: the XML is damaged"),
    ],
)
def test_a_file_without_morphs_is_explained(read, name, text, message):
    with pytest.raises(UserError, match=message):
        read(name, text)
