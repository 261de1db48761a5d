"""CSV and TSV, with whichever separator the spreadsheet's locale uses."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from tonguetip.corpus.lines import filled_lines
from tonguetip.corpus.readers import chat, limits
from tonguetip.corpus.readers.columns import PREAMBLE, Row, columns, headed
from tonguetip.corpus.readers.file import File, Tier
from tonguetip.corpus.readers.separators import Table, guess_separator
from tonguetip.corpus.readers.tiers import role_of
from tonguetip.errors import UserError

_EVEN = 0.85  # the share of rows that must be equally wide, in a table with no familiar heading


def read(file: File) -> list[Tier]:
    """Read a table's columns, or a chat that was saved under a table's file ending."""
    if found := chat.read(file.lines()):
        return [found]
    # Excel's `sep=;` line and a word list's comments are blanked, to keep the line numbers.
    text = re.sub(
        r"\A\"?sep=.*|^(#[^\t,;\n]*|# [^\t\n]*\w [^\t\n]*|```\w*)$", "", file.text, flags=re.M
    )
    separator = "\t"  # which also serves for a single column
    if not has_tabs(text):
        sample = list(islice(io.StringIO(text[:200_000]), 5000))
        separator = guess_separator(sample, _fit, ";,|") or "\t"
    try:
        rows = list(_rows(text, separator, quoted=True))
        if separator == "\t" and any("\n" in c and "\t" in c for row in rows for c in row.cells):
            raise UserError("a quotation mark has swallowed the rows after it")
    except UserError:
        if separator in ",;|":
            raise
        # Typed by hand or written by a script, where a quotation mark is only text.
        rows = list(_rows(text, separator, quoted=False))
    if separator in ",;|":
        _check_widths(rows, separator)
    return columns(rows)


def has_tabs(text: str) -> bool:
    """Tell whether most of the first lines have a tab inside them, other than after a label."""
    lines = [line for _, line in filled_lines(text[:100_000]) if line[0] != "#"]
    tabbed = (line.count("\t") > 1 or ":\t" not in line for line in lines if "\t" in line.strip())
    return 2 * sum(tabbed) > len(lines)


def _fit(table: Table) -> float:
    """Score a table by its share of rows of equal width, and above all by familiar headings."""
    headings, body = headed([Row("", cells) for cells in table])
    widths = Counter(len(row.cells) for row in body)
    width, count = widths.most_common(1)[0] if body else (0, 0)
    evenness = count / len(body) if width > 1 else 0
    if len(headings) > 1 and any(role_of(heading) != "unknown" for heading in headings):
        return 2 + evenness
    return evenness if evenness > _EVEN else 0


def _rows(text: str, separator: str, quoted: bool) -> Iterator[Row]:
    csv.field_size_limit(limits.TEXT_BYTES)
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    line = 1
    try:
        for cells in reader:
            if line <= PREAMBLE or "".join(cells).strip():
                yield Row(f"line {line}", [cell.strip() for cell in cells])
            line = reader.line_num + 1
    except csv.Error as error:
        raise UserError(
            f"line {line}: a quotation mark is not closed at the end of its cell. "
            "Correct it, or save the table again from a spreadsheet."
        ) from error


def _check_widths(rows: list[Row], separator: str) -> None:
    headings, body = headed(rows)
    for row in body if headings else ():
        if any(row.cells[len(headings) :]):
            raise UserError(
                f"{row.place}: this row has more cells than there are headings. "
                f"Put quotation marks around text that holds '{separator}'."
            )
