import shutil
import subprocess
import textwrap

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from matplotlib import rc_context
from matplotlib.figure import Figure
from PIL import Image

from tonguetip.corpus.records import Extra, read_records
from tonguetip.errors import UserError

OWN = ["Tämi koro wena.", "Pelu ha'a miro?"]


@pytest.mark.parametrize(
    "content",
    [
        "Tämi koro wena.\nPelu ha'a miro?\n",
        "\ufeffTämi koro wena.\r\n\r\n  Pelu\xa0ha'a miro?  ",
        "Ta\u0308mi koro wena.\rPelu ha'a miro?\r",
        "\tTämi koro wena. Pelu ha'a miro?",
        "Tavo: Tämi koro wena.\nTavo: Pelu ha'a miro?",
    ],
)
def test_text_as_people_save_it(read, write, content):
    assert read(write("a.TXT", content)) == OWN


def test_wrapped_paragraphs_are_joined(read, write, invent):
    sentences = invent(30)
    assert read(write("a.txt", textwrap.wrap(" ".join(sentences), 72))) == sentences


def test_a_word_a_line_is_a_word_list(workspace, write):
    workspace.add(write("a.txt", ["# my words", "koro 12", "wena", "ha'a"])).build()
    listed = read_records(workspace.path / "data/clean/words.jsonl", Extra)
    assert [extra[:2] for extra in listed] == [(["koro"], 12), (["wena"], 1), (["ha'a"], 1)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "a.srt",
            "1\n00:00:01,000 --> 00:00:02,000\n<i>Tämi</i>\nkoro\n\n"
            "2\n00:00:02,100 --> 00:00:04,000\nwena.\n- Pelu ha'a miro?\n\n"
            "3\n00:00:05,000 --> 00:00:06,000\n(door slams)\n",
        ),
        (
            "a.vtt",
            "WEBVTT\n\nfirst\n00:01.000 --> 00:02.000\n<v Tavo>Tämi koro wena.\n\n"
            "NOTE check this\n\n"
            "second\n00:03.000 --> 00:04.000 align:start\n<v Lumi><c.red>Pelu</c> ha'a miro?</v>\n",
        ),
    ],
)
def test_subtitles(read, write, name, content):
    assert read(write(name, content)) == OWN


@pytest.mark.parametrize(
    "stamp",
    [
        "3/14/24, 9:05\u202fPM - ",
        "14/03/2024 21:05 - ",
        "14.03.24, 21:05 - ",
        "14/3/24, 9:05 p.\xa0m. - ",
        "2024-03-14, 21.05 - ",
        "2024/3/14 下午9:05 - ",
        "١٤\u200f/٣\u200f/٢٠٢٤، ٩:٠٥ م - ",
        "[3/14/24, 9:05:07 PM] ",
        "\u200e[14.03.24, 21:05:07] ",
        "[21:05, 14/03/2024] ",
    ],
)
def test_whatsapp_in_many_locales(read, write, stamp):
    lines = [
        f'{stamp}Tavo changed the subject to "Trip: day two"',
        f"{stamp}Tavo: Tämi koro wena. @\u2068Lumi Sero\u2069",
        "Pelu ha'a miro? <This message was edited>",
        f"{stamp}+64 21 555 0134: <Multimedia omitido>",
        f"{stamp}Lumi: IMG-20240314-WA0001.jpg (Datei angehängt)",
        f"{stamp}Lumi: This message was deleted",
    ]
    assert read(write("a.txt", lines)) == OWN


def test_word_takes_the_body_with_its_tracked_changes(read, tmp_path):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Running head"
    paragraph = document.add_paragraph("Tämi ")
    for change in (
        "<w:ins {}><w:r><w:t>koro</w:t></w:r></w:ins>",
        "<w:del {}><w:r><w:delText>old</w:delText></w:r></w:del>",
    ):
        paragraph._p.append(parse_xml(change.format(nsdecls("w"))))
    document.add_comment(paragraph.add_run(" wena."), "Is this right?")
    document.add_paragraph(OWN[1])
    document.save(tmp_path / "a.docx")
    assert read(tmp_path / "a.docx") == OWN


def test_word_leaves_out_hidden_text_but_not_text_marked_as_shown(read, tmp_path):
    document = docx.Document()
    for text, hidden in [(OWN[0], False), ("A hidden note.", True), (OWN[1], None)]:
        document.add_paragraph().add_run(text).font.hidden = hidden
    document.save(tmp_path / "a.docx")
    assert read(tmp_path / "a.docx") == OWN


def test_a_table_in_word_is_read_by_column(read, tmp_path):
    document = docx.Document()
    document.add_heading("Phrases")
    table = document.add_table(0, 2)
    for row in [("Miro", "English"), (OWN[0], "The dog sleeps."), (OWN[1], "Where is it?")]:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    document.save(tmp_path / "a.docx")
    assert read(tmp_path / "a.docx") == OWN


def page(lines, footnote=""):
    figure = Figure(figsize=(6, 3))
    for i, line in enumerate(lines):
        figure.text(0.05, 0.8 - 0.1 * i, line, size=13)
    figure.text(0.05, 0.1, footnote, size=8)
    return figure


def test_pdf_mends_lines_and_leaves_out_footnotes(read, tmp_path):
    lines = ["Tämi koro wena pelu miro ko-", "rowena tämi pelu miro wena", "koro. Pelu miro?"]
    with rc_context({"pdf.fonttype": 42}):
        page(lines, "1 A note in English.").savefig(tmp_path / "a.pdf")
    assert read(tmp_path / "a.pdf") == [
        "Tämi koro wena pelu miro korowena tämi pelu miro wena koro.",
        "Pelu miro?",
    ]


@pytest.mark.parametrize("name", ["a.png", "scanned.pdf"])
def test_scans_keep_their_accents(read, tmp_path, name):
    listing = ["tesseract", "--list-langs"]
    if not shutil.which("tesseract") or b"Latin" not in subprocess.check_output(listing):
        pytest.skip("needs Tesseract with its Latin script model")
    lines = ["Tämi kōro wena pelú.", "Pelu hañu miro tēna."]
    page(lines).savefig(tmp_path / "a.png", dpi=300)
    Image.open(tmp_path / "a.png").convert("L").save(tmp_path / "scanned.pdf", resolution=300)
    assert read(tmp_path / name) == lines


def test_a_missing_tesseract_is_one_clear_message(read, tmp_path, monkeypatch):
    page(OWN).savefig(tmp_path / "a.png")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UserError, match=r"a\.png: reading a scan needs Tesseract.*apt install"):
        read(tmp_path / "a.png")
