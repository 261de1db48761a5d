"""`tonguetip words export` and `import`, and what the decisions then come to."""

import csv
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

from tonguetip.review.forgetting import forget

AWKWARD = ["=a", "-ka", "'ang", "true", "mar1", "nan", "'-ka", "word"]


def decided(centre):
    workspace = centre.run()
    return workspace.approved(), workspace.blocked()


def test_the_sheet_shows_each_word_with_its_rivals(centre):
    centre.write("data/raw/more.txt", *["Huata huelo tamiko."] * 9, *["Wata welo tämiko."] * 5)
    centre.write("blocklist.txt", "koro")
    rows = centre.export()
    assert list(rows)[:7] == ["tamiko", "tämiko", "tamico", "huata", "wata", "huelo", "welo"]
    assert list(rows["tamiko"].values()) == [
        *("tamiko", "11", "Wena tamiko suli pera.", "more.txt, story.txt", "tämiko, tamico"),
        *[""] * 4,
    ]
    assert rows["koro"]["status"] == "in blocklist.txt" and "Hemi" in rows


def test_private_text_is_never_quoted(centre):
    centre.give("hers.txt", ["Zuna secreto wena nunu."], "private")
    centre.give("his.txt", ["Lomi zuna pera oculto."], "private", "Tavo")
    centre.write("data/review/corrections.txt", "secreto > wena")
    rows = centre.export()
    assert (rows["zuna"]["source"], rows["zuna"]["example"]) == ("private text", "")
    assert not any(word in str(rows) for word in ("secreto", "oculto", "nunu", "hers", "Tavo"))


def test_awkward_words_stay_text_in_a_workbook(centre):
    centre.set("letters: null", 'letters: "=-\'1"')
    centre.write("data/raw/story.txt", f"Wena {' '.join(AWKWARD)}.", "=a wena.")
    centre("words", "export", "s.xlsx")
    book = load_workbook("s.xlsx")
    page = book.active
    assert page.print_title_rows == "$1:$1" and not page.sheet_view.rightToLeft
    assert "f" not in {cell.data_type for row in page for cell in row}
    for row in page.iter_rows(min_row=2):
        row[6].value = row[0].value in AWKWARD
        page.row_dimensions[row[0].row].hidden = True
    page.append(["=te"])  # typed in, and taken for a formula
    page.append(["ara"])
    page.cell(page.max_row, 1).quotePrefix = True  # as Excel keeps a typed 'ara
    page.move_range(f"A1:A{page.max_row}", cols=10)
    page.insert_rows(1)
    page["K1"] = "Our words"
    book.save("s.xlsx")
    assert "has not been imported" in centre("words", "export", "s.xlsx", fails=True)
    centre("words", "import", "s.xlsx")
    assert decided(centre) == (sorted([*AWKWARD, "=te", "'ara"]), [])
    centre("words", "export", "s.xlsx")


def test_awkward_words_stay_text_in_another_languages_csv(centre):
    centre.set("letters: null", 'letters: "=-\'1"')
    centre.write("data/raw/story.txt", f"Wena {' '.join(AWKWARD)}.", "=a wena.")
    rows = centre.export()
    assert not any(cell.startswith(("=", "-", "mar")) for r in rows.values() for cell in r.values())
    ticks = iter(["VERDADERO", "x", "Sí", "✓", "1", "X ", "wahr", "tika"])
    table = [["Keep", "", "Word ", "drop"]]
    for cell in rows:
        is_awkward = cell in AWKWARD or cell[1:] in AWKWARD
        table += [[next(ticks) if is_awkward else "FALSO", "note", cell, "no"], []]
    with Path("../in.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows(sorted(table))  # the headings are sorted too
    centre("words", "import", "../in.csv")
    assert decided(centre) == (sorted(AWKWARD), [])


def test_a_csv_sheet_may_come_back_as_a_workbook(centre):
    centre.set("letters: null", 'letters: "=1"')
    centre.write("data/raw/story.txt", "Wena =a mar1.")
    book = Workbook()
    for row in [("word", "drop"), *((cell, cell.startswith("'")) for cell in centre.export())]:
        book.active.append(row)
    book.save("s.xlsx")
    centre("words", "import", "s.xlsx")
    assert decided(centre) == ([], ["=a", "mar1"])


def test_a_right_to_left_language_has_such_a_sheet(centre):
    Path("data/raw/story.txt").write_text("שלום עולם טוב.\n", "utf-8")
    centre("words", "export", "s.xlsx")
    assert load_workbook("s.xlsx").active.sheet_view.rightToLeft


def test_decisions_last_and_can_be_reversed(centre):
    centre.export()
    centre.take("wena,x", "suli,,x", "pera,no", "tamico,,x,tamiko", "lomi,?", "Aotea", "koro")
    assert decided(centre) == (["aotea", "tamiko", "wena"], ["pera", "suli", "tamico"])
    assert centre.run().approved_as_written()[0] == "Aotea"
    assert "Nothing has changed" in centre.take("wena", "suli", "tamico,,,tamiko", "Aotea,x")

    centre.write("data/raw/more.txt", "Wena zuna wena.")
    rows = centre.export()
    assert centre.export() == rows and list(rows)[:2] == ["zuna", "koro"]
    statuses = {word: row["status"] for word, row in rows.items() if row["status"]}
    assert statuses == dict(
        zuna="new",
        wena="kept",
        tamiko="kept",
        pera="dropped",
        suli="dropped",
        tamico="corrected to tamiko",
        Aotea="added",
    )
    assert not any(row["keep"] or row["drop"] or row["correct to"] for row in rows.values())

    centre.take("wena,,x", "suli,x", "tamiko,,,tamico", "Aotea,,,Āotea")
    assert decided(centre) == (
        ["a\u0304otea", "suli", "tamico"],
        ["aotea", "pera", "tamiko", "wena"],
    )
    centre.take("tamiko,x", "Āotea,,x")
    assert decided(centre)[0] == ["suli", "tamiko"]
    assert centre.words("Tamiko tamico.") == "Tamiko tamico"


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["wena,x,x"], "row 3: wena is both kept and dropped"),
        (["wena,x,,vena"], "row 3: wena is both kept and corrected"),
        (["wena,x", "WENA,,x"], "row 4: row 3 says otherwise"),
        (["wena,,,suli", "suli,,x"], "row 3: wena is corrected to suli, which row 4 drops"),
        (["wena,,,suli", "suli,,,wena"], "which row 4 corrects back"),
        (["wena,,,suli", "suli,,,pera", "pera,,,wena"], "line 5: line 3 undoes"),
        ([",x"], "row 3: this row is marked, but has nothing"),
        (["Seen by Ana"], "row 3: Seen by Ana is more than one word"),
        (["t?miko,x"], "row 3: t?miko has lost a letter"),
        (["wena,,,vena."], "row 3: vena. is not a word"),
        (["wena,ehara", "suli,tika"], "has ehara in row 3 and tika in row 4"),
    ],
)
def test_a_contradiction_names_its_row_and_changes_nothing(centre, rows, message):
    before = centre.stored()
    assert message in centre.take("koro,x", *rows, fails=True)
    assert centre.stored() == before


def test_a_total_is_no_word(centre):
    centre.take("wena,2,x", "koro,2", "ata,1", "Total,5", header="word,count,keep")
    assert decided(centre)[0] == ["ata", "wena"]


def test_what_is_no_sheet_is_refused(centre):
    assert "no row has the headings" in centre.take("wena,x", header="kupu,ae", fails=True)
    assert "ends in .xlsx or .csv" in centre("words", "export", "s.ods", fails=True)
    assert "read as text" in centre("words", "export", "data/raw/s.csv", fails=True)
    Path("s.xlsx").write_bytes(b"word")
    assert "damaged" in centre("words", "import", "s.xlsx", fails=True)


def test_a_kept_word_goes_with_its_source_but_an_added_one_stays(centre):
    centre.give("hers.txt", ["Zuna nunu wena tepa."])
    centre.export()
    centre.take("zuna,x", "nunu,,,nuna", "tepa,,x", "wena,x", "rongo", "koro,x")
    centre.write("blocklist.txt", "koro")
    assert decided(centre)[0] == ["nuna", "rongo", "wena", "zuna"]
    centre("add", "../hers.txt", "--contributor", "Ana", "--consent", "private")
    assert decided(centre)[0] == ["rongo", "wena"]
    assert not {"zuna", "nunu", "nuna", "tepa"} & set(centre.export())
    assert "no longer in the text: zuna" in centre.take("zuna,x", "nunu")  # an older sheet
    assert decided(centre)[0] == ["rongo", "wena"]


def test_forgetting_keeps_no_word_of_a_source_that_is_gone(centre):
    centre.write("data/raw/hers.txt", "Zuna nunu wena tepa mirana.")
    centre.write("data/review/spelling.txt", "mirana > Mira", "[hers.txt]", "e > e", "[*]", "x > s")
    centre.export()
    centre.take("zuna,x", "nunu,,,nuna", "tepa,,x", "suli,,x", "rongo", "tamico,,,tamiko")
    Path("data/raw/hers.txt").unlink()
    assert forget(centre.run().root) and not forget(centre.run().root)
    left = centre.stored() + "".join(p.read_text("utf-8") for p in Path("data/clean").iterdir())
    assert not any(word in left for word in ("zuna", "nunu", "nuna", "tepa", "mirana", "hers"))
    assert "x > s" in left and decided(centre) == (["rongo", "tamiko"], ["suli", "tamico"])
    centre.write("data/raw/his.txt", "Wena tepa.")
    assert decided(centre)[1] == ["suli", "tamico", "tepa"]
