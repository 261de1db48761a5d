"""Lists with a word and its morphs on each row. The columns are known by what they hold.

A row is like `unhappily<TAB>un-happi-ly`. The last column like `un[Neg]happy[Adj]ly[Adv]`, if there
is one, gives the canonical morphemes and their labels.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import dropwhile, permutations
from typing import TypeVar

from tonguetip.corpus.lines import filled_lines
from tonguetip.corpus.readers import excel
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.separators import Table, guess_separator, split_line
from tonguetip.corpus.readers.tiers import is_chosen
from tonguetip.morphology.examples import Entry
from tonguetip.morphology.interlinear import PUNCTUATION, likeness, morphs_in, worth

Row = Sequence[str]
Item = TypeVar("Item")

_SAMPLE, _COLUMNS = 300, 12  # the rows and columns that are looked at to choose among them
_TOP = 5  # rows among which the headings are
_LABELLED = re.compile(r"([^\[\]]{0,200})\[([^\[\]]{0,200})\]")
_PIPE = re.compile(r"\|(?![^\[\]]{0,200}\])")  # not one that parts two labels
_OPTIONAL = re.compile(r"\(\w{1,3}\)")  # as in `(i)m`


def read(file: File) -> list[Entry]:
    """Read a list in plain text, split at the first sign that pairs words with their morphs."""
    lines = [line for _, line in filled_lines(file.text) if any(map(str.isalpha, line))]
    sample = _sample(lines)
    sign = guess_separator(sample, lambda rows: _columns(rows, file)[0] > 0, "\t|;, ", _split)
    if sign:
        _, word, morphs = _columns(_split(sample, sign), file)
        return _entries(_split(lines, sign), word, morphs)
    # The morphs alone will do, since they spell the word.
    alone = [morphs_in(line) for line in lines if len(line.split()) == 1]
    if 2 * sum(len(morphs) > 1 for morphs in alone) > len(lines) and not file.patterns:
        return [Entry("".join(morphs), morphs) for morphs in alone]
    return []


def read_excel(file: File) -> list[Entry]:
    """Read a list from the rows of a workbook."""
    cells: dict[str, dict[int, str]] = defaultdict(dict)
    for tier in excel.read(file):
        for passage in tier.passages:
            cells[passage.place][tier.number] = passage.text
    rows = [[row.get(i + 1, "") for i in range(_COLUMNS)] for row in cells.values()]
    value, word, morphs = _columns(_sample(rows), file)
    return _entries(rows, word, morphs) if value else []


def _split(lines: Sequence[str], separator: str) -> Table:
    """Split lines into cells, keeping whole the labels that hold `|` and morphs with spaces."""
    if separator == "|":
        return [_PIPE.split(line) for line in lines]
    if separator == " ":
        return [line.split(maxsplit=1) for line in lines]
    return [split_line(line, separator) for line in lines]


def _sample(rows: Sequence[Item]) -> Sequence[Item]:
    return [*rows[:_TOP], *rows[_TOP :: len(rows) // _SAMPLE + 1]]


def _columns(rows: Sequence[Row], file: File) -> tuple[float, int, int]:
    """Find the best pair of columns: give its worth, the words' column and the morphs'."""
    width = min(_COLUMNS, max(map(len, rows), default=0))
    ways = [
        (worth([_entry(row, word, morphs) for row in rows]), word, morphs)
        for word, morphs in permutations(range(width), 2)
        if any(is_chosen(_cell(row, morphs), file.patterns, morphs + 1) for row in rows[:_TOP])
    ]
    best = max((value for value, _, _ in ways), default=0)
    # Of two that are nearly as good, the first is the plainer.
    return next((way for way in ways if way[0] >= 0.9 * best), (0, 0, 0))


def _entries(rows: Sequence[Row], word: int, morphs: int) -> list[Entry]:
    found, sample = [], _sample(rows)
    with_labels = [
        i
        for i in range(_COLUMNS)
        if worth([_entry(row, word, i) for row in sample if _labelled(_cell(row, i))])
    ]
    for row in dropwhile(lambda row: not likeness(_entry(row, word, morphs)), rows):  # headings
        entry = _entry(row, word, morphs)
        if labelled := with_labels and _labelled(_cell(row, with_labels[-1])):
            canonical, labels = zip(*labelled, strict=True)
            entry = entry._replace(canonical=canonical, labels=labels)
        if any(map(str.isalpha, entry.word)):
            found.append(entry)
    return found


def _entry(row: Row, word: int, morphs: int) -> Entry:
    text = _cell(row, morphs)
    parts = [morph for morph, _ in _labelled(text)] or morphs_in(text)
    return Entry(_cell(row, word).strip(PUNCTUATION), parts)


def _labelled(cell: str) -> list[tuple[str, str]]:
    pairs = _LABELLED.findall(cell) if "[" in cell else ()
    bare = (("".join(morphs_in(_OPTIONAL.sub("", morph))), label) for morph, label in pairs)
    return [(morph, label) for morph, label in bare if morph]


def _cell(row: Row, i: int) -> str:
    return row[i].strip() if i < len(row) else ""
