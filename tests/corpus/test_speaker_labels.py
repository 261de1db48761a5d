import textwrap

import docx
import pytest
from matplotlib import rc_context
from matplotlib.figure import Figure

from tonguetip.corpus.readers import read_file
from tonguetip.corpus.readers.file import File
from tonguetip.errors import UserError


def said(path):
    reading = read_file(File(path, path.name))
    assert reading.kind == "text"
    return [(passage.speaker, passage.text) for passage in reading.passages]


def transcript(turns, form="{name}: {text}"):
    """The lines of some turns, and each sentence with its speaker."""
    lines = []
    for n, (name, (first, *rest)) in enumerate(turns):
        lines += [*form.format(name=name, text=first, n=n, s=7 * n + 10).split("\n"), *rest]
    return lines, [(name, text) for name, texts in turns for text in texts]


@pytest.mark.parametrize("length", [1, 4, 30])
@pytest.mark.parametrize(
    "names",
    [
        ["Tavo", "Lumi"],
        ["Tavo", "Lumi", "Tavo", "Ẹ̀gbọ́n"],
        ["गीता", "राम", "गीता", "மீனா"],
        ["SPEAKER 1", "Maria da Luz", "SPEAKER 1", "Mrs. O'Neil"],
    ],
)
def test_a_turn_runs_to_the_next_label(write, invent, names, length):
    lines, expected = transcript([(name, invent(length, n)) for n, name in enumerate(names)])
    assert said(write("a.txt", lines)) == expected


@pytest.mark.parametrize(
    "form",
    [
        "{name}:\n{text}",
        "{name}:\t{text}",
        "{name}\xa0:\xa0{text}",
        "{name}:{text}",
        "{name} : {text}",
        "{name}：{text}",
        "**{name}:** {text}",
        "{n}. {name}: {text}",
        "{name} (softly): {text}",
        "[00:00:{s}] {name}: {text}",
        "00:{s} - {name}: {text}",
        "{name} (00:{s}): {text}",
        "{name}  0:{s}\n{text}",
    ],
)
@pytest.mark.parametrize("length", [1, 3])
def test_labels_as_people_type_them(write, invent, form, length):
    turns = [(name, invent(length, n)) for n, name in enumerate(["Tavo", "Lumi Sero"] * 3)]
    lines, expected = transcript(turns, form)
    assert said(write("a.txt", lines)) == expected


def test_a_colon_inside_a_turn_is_not_a_label(write, invent):
    turns = [("Tavo", [*invent(2), "She told me: go home."]), ("Lumi", invent(3))]
    lines, expected = transcript([*turns, ("Tavo", invent(3, 1))])
    assert said(write("a.txt", lines)) == expected


@pytest.mark.parametrize(
    "lines",
    [
        ["Ma: pelu wi:ro.", "Sa: ma: ke:lu.", "Ma: wi:ro tano.", "Sa: pelu ma: tano?", "Ke:lu ma."],
        ["Title: The fox", "Author: Tavo", *[f"Pelu miro {'ta' * n}." for n in range(9)]],
        ["Luka 3:16", "Pelu miro tano.", "Luka 3:17", "Tano miro pelu.", "Luka 3:18", "Miro ta."],
    ],
)
def test_other_text_keeps_its_opening_words(write, lines):
    assert said(write("a.txt", lines)) == [("", line) for line in lines]


def test_labels_in_word_and_pdf(tmp_path, invent):
    turns = [(name, invent(4, n)) for n, name in enumerate(["Tavo", "Lúmi", "Tavo"])]
    lines, expected = transcript(turns)
    document = docx.Document()
    for line in lines:
        document.add_paragraph(line)
    document.save(tmp_path / "a.docx")
    assert said(tmp_path / "a.docx") == expected

    figure = Figure(figsize=(8, 8))
    printed = (textwrap.wrap(f"{name}: {' '.join(texts)}", 50) for name, texts in turns)
    for i, line in enumerate(line for turn in printed for line in turn):
        figure.text(0.05, 0.9 - 0.03 * i, line)
    with rc_context({"pdf.fonttype": 42}):
        figure.savefig(tmp_path / "a.pdf")
    words = [(name, word) for name, text in said(tmp_path / "a.pdf") for word in text.split()]
    assert words == [(name, word) for name, text in expected for word in text.split()]


@pytest.mark.parametrize("name", ["PTT-20240314-WA0001.opus", "story.WAV", "dance.mp4"])
def test_a_recording_is_told_what_it_is(read, write, name):
    with pytest.raises(UserError, match="sound or video recording.*write down what is said"):
        read(write(name, b"OggS\x00\x02\xff"))
