import openpyxl
import pytest

from tonguetip.corpus.records import Extra, read_records
from tonguetip.errors import UserError

OWN = ["Tämi koro, wena.", "Pelu ha'a miro?"]
CLEAN = 'id,text,English\n1,"Tämi koro, wena.",The dog sleeps.\n2,Pelu ha\'a miro?,Where is it?\n'


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", ",\r\n") + ",,,\r\n",
        "Field notes\n\nExported,2024-03-14\n" + CLEAN,
        "sep=;\nID ;Text ;English\n1;Tämi koro, wena.;The dog.\n\n2;Pelu ha'a miro?;Where?",
        'Miro\tTranslation\nTämi koro, wena.\t"The dog\nPelu ha\'a miro?\tWhere?"\n',
        "sentence\nTämi koro, wena.\nPelu ha'a miro?\n",
        "Tämi koro, wena.\nPelu ha'a miro?\n",
        "1\tTämi koro, wena.\n2\tPelu ha'a miro?\n",
    ],
)
def test_tables_as_people_save_them(read, write, content):
    assert read(write("a.csv", content)) == OWN


def test_columns_without_headings_are_chosen_by_number(read, write):
    file = write("a.tsv", [f"The dog sleeps.\t{OWN[0]}", f"Where is it?\t{OWN[1]}"])
    with pytest.raises(UserError, match="(?s)column 1: The dog.*column 2: Tämi"):
        read(file)
    assert read(file, tier=["2"]) == OWN


@pytest.mark.parametrize(
    ("row", "cause"),
    [('3,"Wena koro,Cut short', "quotation mark"), ("3,Wena, koro,The dog", "more cells")],
)
def test_a_broken_row_is_named(read, write, row, cause):
    with pytest.raises(UserError, match=rf"a\.csv, line 4: .*{cause}"):
        read(write("a.csv", CLEAN + row))


def test_speakers_and_documents_come_from_their_columns(workspace, write):
    file = write("a.csv", ["speaker;document;text", f"Tavo;Fox;{OWN[0]}", f"Lumi;Hen;{OWN[1]}"])
    found = [(s.speaker, s.document, s.place) for s in workspace.add(file).build().sentences()]
    assert found == [("Tavo", "Fox", "line 2"), ("Lumi", "Hen", "line 3")]


@pytest.mark.parametrize(
    "content",
    [
        "# A list, by frequency\nkoro\t1200\tfrom the dictionary\nwena\t7\n",
        'Word,Count\nkoro,"1,200"\nwena,7.0\nTotal,1207\n',
    ],
)
def test_word_lists_keep_their_counts(workspace, write, content):
    workspace.add(write("a.csv", content)).build()
    listed = read_records(workspace.path / "data/clean/words.jsonl", Extra)
    assert [extra[:2] for extra in listed] == [(["koro"], 1200), (["wena"], 7)]


def test_excel_reads_the_same_column_in_every_sheet(read, tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Notes"
    book.active.append(["Typed up from the green notebook."])
    for name, sentence in zip(("Fox", "Hen"), OWN, strict=True):
        sheet = book.create_sheet(name)
        for row in (["Stories"], [], [None, "Miro", "Gloss"], [None, sentence, "dog sleep"]):
            sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx") == OWN
    assert read(tmp_path / "a.xlsx", tier=["gloss"]) == ["dog sleep"] * 2
