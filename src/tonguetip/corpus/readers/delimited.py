"""CSV and TSV, with whichever separator the spreadsheet's locale uses."""

import csv
import io
import re
from collections import Counter
from itertools import islice

from tonguetip.corpus.readers import limits, whatsapp
from tonguetip.corpus.readers.columns import Row, columns, headed
from tonguetip.corpus.readers.file import File, Tier
from tonguetip.corpus.readers.tiers import role_of
from tonguetip.errors import UserError


def read(file: File) -> list[Tier]:
    if whatsapp.is_chat(lines := file.lines):
        return [whatsapp.read(lines)]
    csv.field_size_limit(limits.TEXT_BYTES)
    # Excel's `sep=;` line and a word list's comments are blanked, to keep the line numbers.
    text = re.sub(
        r"\A\"?sep=.*|^(#[^\t,;\n]*|# [^\t\n]*\w [^\t\n]*|```\w*)$", "", file.text, flags=re.M
    )
    separator = "\t" if has_tabs(text) else _separator(text)
    try:
        rows = _rows(text, separator, quoted=True)
        if separator == "\t" and any("\n" in c and "\t" in c for row in rows for c in row.cells):
            raise UserError("a quotation mark has swallowed the rows after it")
    except UserError:
        if separator in ",;|":
            raise
        # Typed by hand or written by a script, where a quotation mark is only text.
        rows = _rows(text, separator, quoted=False)
    if separator in ",;|":
        _check_widths(rows, separator)
    return columns(rows)


def has_tabs(text: str) -> bool:
    lines = [line for line in text[:100_000].split("\n") if line.strip() and line[0] != "#"]
    return 2 * sum("\t" in line.strip() for line in lines) > len(lines)


def _separator(text: str) -> str:
    """The sign that gives headings, or rows of equal width. A tab if there is just one column."""
    scores = {"\t": (False, 0.85)}
    for sign in ";,|":
        reader = csv.reader(io.StringIO(text[:200_000]), delimiter=sign, skipinitialspace=True)
        rows = [Row("", [cell.strip() for cell in cells]) for cells in islice(reader, 500)]
        headings, body = headed(rows)
        widths = Counter(len(row.cells) for row in body)
        width, count = widths.most_common(1)[0] if body else (len(headings), 0)
        named = len(headings) > 1 and any(role_of(heading) != "unknown" for heading in headings)
        scores[sign] = (named, count / len(body) if body and width > 1 else 0)
    return max(scores, key=lambda sign: scores[sign])


def _rows(text: str, separator: str, quoted: bool) -> list[Row]:
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    rows = []
    line = 1
    try:
        for cells in reader:
            rows.append(Row(f"line {line}", [cell.strip() for cell in cells]))
            line = reader.line_num + 1
    except csv.Error as error:
        raise UserError(
            f"line {line}: a quotation mark is not closed at the end of its cell. "
            "Correct it, or save the table again from a spreadsheet."
        ) from error
    return rows


def _check_widths(rows: list[Row], separator: str) -> None:
    headings, body = headed(rows)
    for row in body if headings else ():
        if any(row.cells[len(headings) :]):
            raise UserError(
                f"{row.place}: this row has more cells than there are headings. "
                f"Put quotation marks around text that holds '{separator}'."
            )
