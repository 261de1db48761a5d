"""The sheet's columns, and how a CSV file keeps its cells as text."""

import re
from pathlib import Path
from typing import NamedTuple

from tonguetip.errors import UserError


class Row(NamedTuple):
    """One word as it is exported. The columns for marks follow, empty."""

    word: str
    times: int
    example: str
    source: str
    similar_words: str
    status: str


WORD, COUNT, KEEP, DROP, CORRECT = "word", "count", "keep", "drop", "correct to"
HEADINGS = (WORD, COUNT, "example", "source", "similar words", "status", KEEP, DROP, CORRECT)

# A spreadsheet takes `=a` and `-ka` for formulas, and `mar1` for a date.
_NOT_TEXT = re.compile(r"'*([=+\-@].*|[^ ]*\d[^ ]*)")


def is_workbook(sheet: Path) -> bool:
    """Tell an Excel workbook from a CSV file, and refuse anything else."""
    if sheet.suffix.lower() not in (".xlsx", ".csv"):
        raise UserError(
            f"{sheet}: a sheet's name ends in .xlsx or .csv. In Excel, these are 'Excel Workbook' "
            "and 'CSV UTF-8'."
        )
    return sheet.suffix.lower() == ".xlsx"


def guarded(cell: str) -> str:
    """Put an apostrophe before a cell of a CSV file that would not stay text."""
    return f"'{cell}" if _NOT_TEXT.fullmatch(cell) else cell


def unguarded(cell: str) -> str:
    """Undo `guarded`. The apostrophe of `'ang` was never a guard, and stays."""
    return cell.removeprefix("'") if _NOT_TEXT.fullmatch(cell) else cell
