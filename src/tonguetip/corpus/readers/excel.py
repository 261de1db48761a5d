"""Excel workbooks (.xlsx). Columns of the same name in different sheets are chosen together."""

import warnings
from contextlib import closing
from dataclasses import replace

from tonguetip.corpus.readers import limits
from tonguetip.corpus.readers.columns import PREAMBLE, Row, columns
from tonguetip.corpus.readers.file import File, Tier
from tonguetip.corpus.readers.tiers import role_of
from tonguetip.errors import UserError


def read(file: File) -> list[Tier]:
    """Read the columns of every visible sheet."""
    from openpyxl import load_workbook

    file.check_office_size()
    tiers = []
    cells = 0
    with (
        warnings.catch_warnings(action="ignore"),  # about styles and extensions, not about text
        closing(load_workbook(file.path, read_only=True, data_only=True)) as book,
    ):
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        for sheet in sheets:
            sheet.reset_dimensions()  # some programs state a wrong size
            rows = []
            for n, values in enumerate(sheet.iter_rows(values_only=True), 1):
                cells += len(values) or 1
                if cells > limits.CELLS:
                    raise UserError(
                        f"it has more than {limits.CELLS:,} cells. "
                        "Copy the text's column into a new workbook."
                    )
                texts = list(map(_text, values))
                if n <= PREAMBLE or any(texts):
                    rows.append(Row(f"sheet {sheet.title}, row {n}", texts))
            for tier in columns(rows, sheet.title):
                if len(sheets) > 1 and tier.name.startswith("column "):
                    role = tier.role if role_of(sheet.title) != "aside" else "aside"
                    tier = replace(tier, name=f"{sheet.title} {tier.name}", role=role)
                tiers.append(tier)
    return tiers


def _text(value: object) -> str:
    from openpyxl.cell.cell import ERROR_CODES
    from openpyxl.utils.escape import unescape

    return "" if value is None or value in ERROR_CODES else unescape(str(value)).strip()
