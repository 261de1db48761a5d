"""Text with parts of speech, from CoNLL-U or from a table of one word a row."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.readers.file import File
from tonguetip.errors import UserError

Tagged = list[tuple[str, str]]  # a sentence: each token as written, and its tag

ENDINGS = (".conllu", ".tsv", ".tab", ".csv", ".txt")
_PREAMBLE = 10  # rows of titles that may stand above the headings
_WORD = re.compile(r"(word[ _-]?)?(token|word|form)s?")
_TAG = re.compile(r"[ux]?pos([ _-]?tag)?|tags?|parts?[ _-]of[ _-]speech")


def is_treebank(file: File) -> bool:
    row = re.search(r"^1(\t[^\t\n]+){9}$", file.text[:20_000], re.MULTILINE)
    return file.path.suffix.lower() == ".conllu" or bool(row)


def read(file: File) -> list[Tagged]:
    try:
        if file.path.suffix.lower() not in ENDINGS:
            raise UserError(f"tagged text must be one of {' '.join(ENDINGS)}. Save it as CSV.")
        found = list(filter(None, _treebank(file) if is_treebank(file) else _table(file)))
        if not any(tag for sentence in found for _, tag in sentence):
            raise UserError("no word in it has a part of speech. Check it, or leave it out.")
    except UserError as error:
        joint = ", " if str(error).startswith("line ") else ": "
        raise UserError(f"{file.name}{joint}{error}") from error
    return found


def _treebank(file: File) -> Iterator[Tagged]:
    """A written word of several parts, such as `3-4 del`, joins their tags: ADP+DET."""
    for _, lines in groupby(file.lines, lambda line: bool(line.text.strip())):
        sentence: Tagged = []
        covered = 0
        for line in lines:
            cells = line.text.split("\t")
            if not line.text.strip() or re.match(r"#|\d+\.\d+\t", line.text):  # 5.1 is unwritten
                continue
            if len(cells) < 10 or not (number := re.fullmatch(r"([1-9]\d*)(?:-(\d+))?", cells[0])):
                raise UserError(
                    f"{line.place}: a CoNLL-U word has its number and nine more columns, with tabs "
                    "between them. Correct the line, or copy the file again if it was cut short."
                )
            tag = next((cell.upper() for cell in cells[3:5] if cell != "_"), "")
            if not number[2] and int(number[1]) <= covered:
                sentence[-1] = sentence[-1][0], f"{sentence[-1][1]}+{tag}".strip("+")
            else:
                sentence.append((cells[1], tag))
                covered = int(number[2] or 0)
        yield sentence


def _table(file: File) -> Iterator[Tagged]:
    """A sentence ends at an empty row, or with its full stop."""
    separator, top, word, tag = _layout(file)
    rows = [(line.place, _cells(line.text, separator)) for line in file.lines]
    headings, rows = rows[top - 1][1] if top else [], rows[top:]
    filled = [i for i, (_, cells) in enumerate(rows) if any(cells) and cells != headings]
    steps = [after - before for before, after in zip([-1, *filled], filled, strict=False)]
    usual = min(steps[1:], default=1)  # 2 in a file with an empty row after every word
    sentence: Tagged = []
    for i, step in zip(filled, steps, strict=True):
        place, cells = rows[i]
        if step > usual or (sentence and sentence[-1][0] in Orthography.sentence_ends):
            yield sentence
            sentence = []
        if cells[0].startswith(("#", "```")) and not any(cells[1:]):
            continue
        if len(cells) <= max(word, tag) or not cells[word] or any(cells[len(headings) or 2 :]):
            raise UserError(
                f"{place}: this row needs one word in column {word + 1} and its tag in column "
                f"{tag + 1}. Correct it, or save the table again from a spreadsheet."
            )
        sentence.append((cells[word], cells[tag].upper().strip("_")))
    yield sentence


def _layout(file: File) -> tuple[str, int, int, int]:
    """The separator, the number of rows above the words, and the columns of word and tag."""
    lines = file.text.split("\n", 200)[:200]
    for top, line in enumerate(lines[:_PREAMBLE], 1):
        for separator in "\t;,|":
            cells = [cell.lower() for cell in _cells(line, separator)]
            words, tags = (
                [i for i, c in enumerate(cells) if p.fullmatch(c)] for p in (_WORD, _TAG)
            )
            if words and tags:
                return separator, top, words[0], tags[0]
    for separator in "\t;,| ":
        widths = Counter(len(_cells(line, separator)) for line in lines if line.strip())
        if widths[2] > 0.9 * widths.total():
            return separator, 0, 0, 1
    raise UserError(
        "line 1: the columns of the words and of their tags are not clear. "
        "Give the table one word a row, under the headings Word and POS."
    )


def _cells(line: str, separator: str) -> list[str]:
    """A script writes a quotation mark as it is, and a spreadsheet quotes it."""
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        cells = ["\t"]
    return [c.strip() for c in (line.split(separator) if "\t" in "".join(cells) else cells)] or [""]
