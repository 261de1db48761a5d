"""Reading the sheet back, however it has been sorted, cut down and saved."""

import csv
import io
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from openpyxl import load_workbook

from tonguetip.corpus.readers import limits
from tonguetip.corpus.readers.file import File
from tonguetip.errors import UserError
from tonguetip.review.sheet.columns import HEADINGS, WORD, is_workbook, unguarded

Table = list[list[str]]
_INVISIBLE = re.compile("[\xad\u200e\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")


class Returned(NamedTuple):
    """One row that came back."""

    place: str  # such as `row 12`
    cells: dict[str, list[str]]  # by heading, those that are filled; a column may have been copied
    is_above_headings: bool  # a title, or a word that was sorted there


def read_sheet(
    sheet: Path, is_known: Callable[[str], bool], *, apostrophe_is_a_letter: bool
) -> list[Returned]:
    """Read the rows of every table that has the sheet's headings."""
    file, is_excel = File(sheet, str(sheet)), is_workbook(sheet)
    if not sheet.is_file():
        raise UserError(f"{sheet}: there is no such file. Check the name.")
    try:
        tables = _worksheets(file, apostrophe_is_a_letter) if is_excel else {"": _delimited(file)}
    except UserError as error:
        raise UserError(f"{sheet}: {error}") from error
    except (BadZipFile, KeyError, ParseError, ValueError, csv.Error) as error:
        raise UserError(
            f"{sheet} is damaged, cut short, locked with a password or in another format. Open it, "
            "and save it as 'Excel Workbook' or 'CSV UTF-8'."
        ) from error
    headed = {title: table for title, table in tables.items() if any(map(_headings, table))}
    if not headed:
        raise UserError(
            f"{sheet}: no row has the headings. Put back the one that names the columns "
            f"({', '.join(HEADINGS)}); `{WORD}` is needed."
        )

    def plain(cell: str) -> str:
        # A sheet may go out in one format and come back in the other.
        likely, other = (cell, unguarded(cell)) if is_excel else (unguarded(cell), cell)
        return other if likely != other and is_known(other) and not is_known(likely) else likely

    rows: list[Returned] = []
    for title, table in headed.items():
        prefix = f"sheet {title}, " if len(headed) > 1 else ""
        rows += _rows([list(map(plain, row)) for row in table], prefix)
    return rows


def _rows(table: Table, prefix: str) -> Iterator[Returned]:
    header = max(table, key=_headings)
    headings, top = list(map(_heading, header)), table.index(header)
    for i, row in enumerate(table):
        cells: dict[str, list[str]] = {heading: [] for heading in headings}
        for heading, cell in zip(headings, row, strict=False):
            cells[heading] += [cell] if cell else []
        if any(row) and _headings(row) < _headings(header):  # it may be repeated on each page
            yield Returned(f"{prefix}row {i + 1}", cells, i < top)


def _heading(cell: str) -> str:
    return cell.lower().replace("_", " ").strip(":?")


def _headings(row: list[str]) -> int:
    """Count the headings in a row that has the one which is needed."""
    found = set(map(_heading, row)).intersection(HEADINGS)
    return len(found) if WORD in found else 0


def _tidy(cell: str) -> str:
    return " ".join(_INVISIBLE.sub("", cell).replace("\u200b", " ").split())


def _delimited(file: File) -> Table:
    """Read a CSV file with the separator that finds its headings."""

    def rows(separator: str) -> Iterator[list[str]]:
        for row in csv.reader(io.StringIO(file.text), delimiter=separator):
            yield list(map(_tidy, row))

    def headings(separator: str) -> int:
        lines = (line for line in file.text.split("\n") if WORD in line.lower())
        split = ([cell.strip('" ') for cell in line.split(separator)] for line in lines)
        return max(map(_headings, split), default=0)

    return list(rows(max(",;\t", key=headings)))


def _worksheets(file: File, apostrophe_is_a_letter: bool) -> dict[str, Table]:
    """Read every worksheet, with the rows that a filter hides."""
    file.check_office_size()
    tables: dict[str, Table] = {}
    size = 0
    with (
        warnings.catch_warnings(action="ignore"),  # about styles and extensions, not about text
        closing(load_workbook(file.path, read_only=True)) as typed,
        closing(load_workbook(file.path, read_only=True, data_only=True)) as computed,
    ):
        for page in typed.worksheets:
            results = computed[page.title]
            page.reset_dimensions()  # some programs state a wrong size
            results.reset_dimensions()
            table = tables[page.title] = []
            for cells, values in zip(page.iter_rows(), results.values, strict=True):
                size += len(cells) or 1
                if size > limits.CELLS:
                    raise UserError(f"it has over {limits.CELLS:,} cells. Delete the empty ones.")
                pairs = zip(cells, values, strict=True)
                table.append([_text(*pair, apostrophe_is_a_letter) for pair in pairs])
    return tables


def _text(cell: Any, result: object, apostrophe_is_a_letter: bool) -> str:
    """Give what was typed into a cell, or the result of a formula that has one."""
    if cell.data_type == "f" and (result is None or str(result).startswith("#")):
        return re.sub("^=(?=[-+])", "", _tidy(str(cell.value)))  # Excel made `=-ka` of `-ka`
    text = _tidy("" if result is None else str(result))
    # Excel takes the apostrophe of a typed `'ang` for a sign that means text, and only notes it.
    is_swallowed = text[:1].isalpha() and apostrophe_is_a_letter and cell.style_array.quotePrefix
    return f"'{text}" if is_swallowed else text
