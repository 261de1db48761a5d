"""Writing the sheet, ready for a spreadsheet and for a printer."""

import csv
import io
from collections.abc import Sequence
from math import ceil
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, Cell
from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
from openpyxl.utils import get_column_letter

from tonguetip.review.sheet.columns import HEADINGS, Row, guarded, is_workbook
from tonguetip.storage.files import write_whole

_WIDTHS = (22, 8, 52, 18, 22, 14, 8, 8, 24)  # in characters
_LINE, _HANDWRITING = 17, 28  # heights, in points
_PLAIN = Font("Calibri", sz=12)
_INSTRUCTIONS = (
    "Tick keep or drop, or write the right spelling. A row that you leave empty changes nothing."
)


def write_sheet(sheet: Path, rows: Sequence[Row], *, right_to_left: bool) -> None:
    write_whole(sheet, _workbook(rows, right_to_left) if is_workbook(sheet) else _csv(rows))


def _csv(rows: Sequence[Row]) -> bytes:
    text, marks = io.StringIO(), [""] * (len(HEADINGS) - len(Row._fields))
    cells = ([guarded(c) if isinstance(c, str) else c for c in row] + marks for row in rows)
    csv.writer(text).writerows([HEADINGS, *cells])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles the letters


def _workbook(rows: Sequence[Row], right_to_left: bool) -> bytes:
    book = Workbook()
    page = book.active
    page.title, page.sheet_view.rightToLeft = "words", right_to_left
    side = Alignment("right" if right_to_left else "left", "center", wrap_text=True)
    styles = {
        "heading": {
            "font": Font("Calibri", b=True, sz=12),
            "fill": PatternFill("solid", fgColor="DDDDDD"),
        },
        "word": {"font": Font("Calibri", b=True, sz=14)},
        "count": {"font": _PLAIN, "number_format": "0"},
        "text": {"font": _PLAIN},
    }
    for name, style in styles.items():
        book.add_named_style(NamedStyle(name, alignment=side, **{"number_format": "@"} | style))
    for number, width in enumerate(_WIDTHS, 1):
        column = page.column_dimensions[get_column_letter(number)]
        # What people type into an empty cell stays text too.
        column.width, column.number_format, column.alignment = width, "@", side
        column.font = _PLAIN

    def cell(value: str | int, style: str) -> Cell:
        made = Cell(
            page, value=value if isinstance(value, int) else ILLEGAL_CHARACTERS_RE.sub("", value)
        )
        made.style = style
        if isinstance(value, str):
            made.data_type = "s"  # or `=a` would be a formula
        return made

    page.append([cell(heading, "heading") for heading in HEADINGS])
    for number, row in enumerate(rows, 2):
        word, times, *about = row
        described = (cell(str(text), "text") if text else None for text in about)
        page.append([cell(word, "word"), cell(times, "count"), *described])
        # Not every spreadsheet fits a row to its text.
        lines = max(ceil(len(str(c)) / (0.85 * w)) for c, w in zip(row, _WIDTHS, strict=False))
        page.row_dimensions[number].height = max(_HANDWRITING, _LINE * lines)

    page.freeze_panes, page.auto_filter.ref = "B2", page.dimensions
    page.print_title_rows, page.print_options.gridLines = "1:1", True
    page.page_setup.orientation, page.page_setup.fitToHeight = "landscape", 0
    page.sheet_properties.pageSetUpPr.fitToPage = True
    page.page_margins.left = page.page_margins.right = 0.4
    page.oddHeader.center.text, page.oddFooter.center.text = _INSTRUCTIONS, "&P / &N"
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
