"""Blank lines and rows cost a few bytes each, and change neither the text nor its places."""

import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tonguetip.corpus.lines import filled_lines
from tonguetip.corpus.readers import read_file
from tonguetip.corpus.readers.file import File
from tonguetip.morphology.readers import entries_of
from tonguetip.tagging import tagged

BLANKS = 100_000
TEXTS = ["Tämi koro wena.", "Pelu miro kana."]
WORD = "1\tkoro\t_\tNOUN\t_\t_\t_\t_\t_\t_\n"
# A file's name, its two halves, and a blank line or row as it is written there.
FILES = [
    ("a.txt", "{}\n", "{}\n", "\n"),
    ("spaces.txt", "{}\r\n", "{}\r\n", " \t\r\n"),
    ("chat.txt", "3/14/24, 9:01 - Tavo: {}\n", "3/14/24, 9:02 - Lumi: {}\n", "\n"),
    ("a.csv", "text,gloss\n{},one\n", "{},two\n", "\n"),
    ("cells.csv", "text;gloss\n{};one\n", "{};two\n", '"";\n'),
    ("a.tsv", "text\tgloss\n{}\tone\n", "{}\ttwo\n", "\t\n"),
    ("a.tbt", "\\ref 1\n\\tx {}\n", "\\ref 2\n\\tx {}\n", "\n"),
    ("a.conllu", "# text = {}\n" + WORD, "# text = {}\n" + WORD, "\n"),
    ("a.usfm", "\\id XXA\n\\c 1\n\\p\n\\v 1 {}\n", "\\v 2 {}\n", "\n"),
    ("a.srt", "1\n0:00:01,000 --> 0:00:02,000\n{}\n", "2\n0:00:05,000 --> 0:00:06,000\n{}\n", "\n"),
    ("a.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\n{}\n", "00:05.000 --> 00:06.000\n{}\n", "\n"),
]


def within_memory(read, small, large):
    """Read a small file, which imports what it needs, and then measure the reading of a large."""
    read(File(small, small.name))
    tracemalloc.start()
    try:
        found = read(File(large, large.name))
        assert tracemalloc.get_traced_memory()[1] < 7 * large.stat().st_size + 3_000_000
    finally:
        tracemalloc.stop()
    return found


@given(st.text("a \t\n\u00a0\u2028\x1c"))
def test_filled_lines_are_those_that_splitting_finds(text):
    numbered = enumerate(text.split("\n"), 1)
    assert list(filled_lines(text)) == [(n, line) for n, line in numbered if line.strip()]


@pytest.mark.parametrize(("name", "first", "second", "blank"), FILES, ids=[f[0] for f in FILES])
def test_a_corpus_file(write, name, first, second, blank):
    first, second = first.format(TEXTS[0]), second.format(TEXTS[1])
    small = write(f"small-{name}", first + blank + second)
    large = write(name, first + blank * BLANKS + second)
    passages = within_memory(read_file, small, large).passages
    assert [passage.text.strip() for passage in passages] == TEXTS
    place = read_file(File(small, name)).passages[1].place
    if place.startswith("line "):
        place = f"line {int(place.removeprefix('line ')) + BLANKS - 1}"
    assert passages[1].place == place


def test_a_workbook(tmp_path):
    from openpyxl import Workbook

    for name, row in [("small.xlsx", 3), ("large.xlsx", BLANKS)]:
        book = Workbook()
        for n, text in [(1, "text"), (2, TEXTS[0]), (row, TEXTS[1])]:
            book.active.cell(n, 1, text)
        book.save(tmp_path / name)
    passages = within_memory(read_file, tmp_path / "small.xlsx", tmp_path / "large.xlsx").passages
    assert passages[1][:2] == (TEXTS[1], f"sheet Sheet, row {BLANKS}")


def test_a_word_document(tmp_path):
    from docx import Document

    for name, empty in [("small.docx", 1), ("large.docx", BLANKS // 3)]:
        document = Document()
        first = document.add_paragraph(TEXTS[0])._p
        for _ in range(empty):
            first.addnext(first.makeelement(first.tag))
        document.add_paragraph(TEXTS[1])
        document.save(tmp_path / name)
    passages = within_memory(read_file, tmp_path / "small.docx", tmp_path / "large.docx").passages
    assert passages[1][:2] == (TEXTS[1], f"paragraph {empty + 2}")


def test_tagged_text_and_lists_of_morphs(write):
    def both(first, second):
        return write("small.tsv", first + second), write("a.tsv", first + "\n" * BLANKS + second)

    found = within_memory(tagged.read, *both("Word\tPOS\nye\tP\nba\tN\n", "wu\tP\n"))
    assert found == [[("ye", "P"), ("ba", "N")], [("wu", "P")]]
    found = within_memory(entries_of, *both("yeba\tye-ba\n", "wufa\twu-fa\n"))
    assert [entry.morphs for entry in found] == [["ye", "ba"], ["wu", "fa"]]


def test_a_chat_below_many_blank_lines_is_still_private(write, chat):
    path = write("a.txt", [""] * 600 + chat(TEXTS * 2))
    assert read_file(File(path, path.name)).kind == "chat"
