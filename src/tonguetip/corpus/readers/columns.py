"""The columns of a table, whether it came from CSV, Excel or Word."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from tonguetip.corpus.readers import chat, chat_table
from tonguetip.corpus.readers.file import Passage, Tier
from tonguetip.corpus.readers.prose import ends_sentence, is_word_list
from tonguetip.corpus.readers.tiers import WORD_HEADING, role_of

# Rows of titles and export details that may stand above the headings. A blank row among them sets
# a title off. Further down it means nothing, so readers leave it out.
PREAMBLE = 10
_SPEAKER = re.compile(r"(speaker|participant|sender|author|hablante)([ _]?(id|name))?", re.I)
_DOCUMENT = re.compile(r"(document|doc|story|text)[ _]?(id|name|title)|document|title", re.I)
_COUNT = re.compile(r"counts?|freq\w*|frecuencia|occurrences|n", re.I)
_TOTAL = re.compile(r"(grand )?total:?", re.I)
_NUMBER_OR_GAP = re.compile(r"\W*\d.*|.* \d\d+|nan|-?inf(inity)?|#?n/a|null|\W+(?<!#)", re.I)


class Row(NamedTuple):
    """One row of a table, and where it is in its file."""

    place: str
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def headed(rows: list[Row]) -> tuple[list[str], list[Row]]:
    """Split a table into its headings, if it has any, and the rows of data below them."""
    gaps = [i for i, row in enumerate(rows[:PREAMBLE]) if not row.filled]
    titled = len([row for row in rows[: gaps[-1]] if row.filled]) if gaps else 0
    rows = [row for row in rows if row.filled]
    widths = Counter(len(row.filled) for row in rows)
    width = max(widths, key=lambda width: (widths[width], width), default=0)
    full = [i for i, row in enumerate(rows[:PREAMBLE]) if len(row.filled) >= width]
    if not full:
        return [], rows
    labelled = [i for i in full if all(map(_is_label, rows[i].filled))]
    known = {i: sum(map(_is_known_heading, rows[i].filled)) for i in labelled}
    # Below the first rows, a lone `time` or `note` is more likely a gloss than a heading.
    likely = [
        i
        for i, count in known.items()
        if count > 1 or (count and (i in (full[0], titled) or _names_text(rows[i])))
    ]
    if likely:
        top = max(likely, key=lambda i: known[i])
    elif width > 1 and full[0] in labelled and _stands_out(rows[full[0]], rows[full[0] + 1 :]):
        top = full[0]
    else:
        return [], rows[titled if titled == full[0] else 0 :]
    return rows[top].cells, [row for row in rows[top + 1 :] if row.cells != rows[top].cells]


def columns(rows: list[Row], document: str = "") -> list[Tier]:
    """Make a tier of each column, with any speakers, documents and counts from the others."""
    lines = [Passage(", ".join(row.filled), row.place) for row in rows]
    headings, rows = headed(rows)
    used = sorted({i for row in rows for i, cell in enumerate(row.cells) if cell})
    names = {i: _cell(headings, i) or f"column {i + 1}" for i in used}
    speaker, within, count = (
        next((i for i in used if heading.fullmatch(names[i])), None)
        for heading in (_SPEAKER, _DOCUMENT, _COUNT)
    )
    if not headings and len(used) > 1:
        # Keyman's word lists: a word, its count and perhaps a comment, with no headings.
        counted = [_number(_cell(row.cells, used[1]) or "1") is not None for row in rows]
        if sum(counted) > 0.8 * len(rows):
            count = used[1]
        elif all(_cell(row.cells, used[0])[-1:] in ":" for row in rows):
            speaker = used[0]
    if speaker is not None and _cell(rows[0].cells, speaker).endswith(":"):
        rows = list(_with_labels_carried(rows, speaker))
    if count is not None and _TOTAL.fullmatch(rows[-1].filled[0]):
        rows = rows[:-1]
    tiers: list[Tier] = []
    for i, name in names.items():
        passages = [
            Passage(
                row.cells[i],
                row.place,
                _cell(row.cells, speaker).rstrip(":"),
                _cell(row.cells, within) or document,
                _number(_cell(row.cells, count)) or 1,
            )
            for row in rows
            if _cell(row.cells, i)
        ]
        listed = is_word_list(passages) or WORD_HEADING.fullmatch(name)
        comment = not headings and count is not None and i > count and tiers[0].kind == "words"
        role = "aside" if i == speaker or comment else role_of(name)
        tiers.append(Tier(passages, name, role, "words" if listed else "text", number=i + 1))
    if messages := chat_table.read(tiers, [row.place for row in rows]):
        return messages
    # A chat's lines may have been pasted into a sheet, which parts them at their commas.
    pasted = chat.read(
        line._replace(text=text) for line in lines for text in line.text.splitlines()
    )
    return [replace(pasted, name="messages")] if pasted else tiers


def _with_labels_carried(rows: list[Row], column: int) -> Iterator[Row]:
    """Repeat a transcript's label in each further row of the same turn."""
    label = ""
    for place, cells in rows:
        label = _cell(cells, column) or label
        yield Row(place, [*cells[:column], label, *cells[column + 1 :]])


def _cell(cells: list[str], i: int | None) -> str:
    return cells[i] if i is not None and i < len(cells) else ""


def _number(cell: str) -> int | None:
    """Read a count, however its digits are grouped: `1,200`, `1.200` and `1200.0` are the same."""
    found = re.fullmatch(r"(\d{1,3}(?:[,.' \xa0\u202f]\d{3}){1,4}|\d{1,15})(?:[.,]0{1,2})?", cell)
    return int(re.sub(r"\D", "", found[1])) if found else None


def _is_label(cell: str) -> bool:
    short = len(cell) <= 40 and len(cell.split()) <= 4
    return (
        short and not _NUMBER_OR_GAP.fullmatch(cell) and not (" " in cell and ends_sentence(cell))
    )


def _is_known_heading(cell: str) -> bool:
    named = role_of(cell) != "unknown" or bool(WORD_HEADING.fullmatch(cell))
    return named and len(cell.split()) <= 2


def _names_text(row: Row) -> bool:
    return any(role_of(cell) == "own" and " " not in cell for cell in row.filled)


def _stands_out(first: Row, rest: list[Row]) -> bool:
    """Tell whether a row of unfamiliar labels differs from the numbers or sentences below it."""
    for i, label in enumerate(first.cells):
        below = [cell for row in rest[:50] if (cell := _cell(row.cells, i))]
        numbers = all(_number(cell) is not None for cell in below)
        if label and below and (numbers or median(len(cell.split()) for cell in below) > 2):
            return all(len(cell.split()) <= 2 and not ends_sentence(cell) for cell in first.filled)
    return False
