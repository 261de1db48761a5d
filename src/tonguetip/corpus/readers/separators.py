"""Finding the sign that separates a table's cells, for every reader of tables."""

import csv
from collections.abc import Callable, Sequence
from itertools import islice

from tonguetip.corpus.readers import limits

SEPARATORS = "\t;,|"
_SAMPLE = 500  # rows

Table = list[list[str]]


def split_line(line: str, separator: str) -> list[str]:
    """Split one line into its cells, whether a spreadsheet quoted them or a script did not."""
    csv.field_size_limit(limits.TEXT_BYTES)
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        cells = line.split(separator)
    if any("\t" in cell for cell in cells):  # two quotation marks, each a cell of its own
        cells = line.split(separator)
    return [cell.strip() for cell in cells] or [""]


def split_lines(lines: Sequence[str], separator: str) -> Table:
    """Split lines into rows of cells. A quoted cell may run over several lines."""
    csv.field_size_limit(limits.TEXT_BYTES)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    return [[cell.strip() for cell in cells] for cells in islice(reader, _SAMPLE)]


def guess_separator(
    lines: Sequence[str],
    fit: Callable[[Table], float],
    signs: str = SEPARATORS,
    split: Callable[[Sequence[str], str], Table] = split_lines,
) -> str | None:
    """Split some lines at each sign, and choose the sign whose table `fit` scores highest.

    Of equals it takes the first, and it gives None if all score 0.
    """
    scores = {sign: fit(split(lines, sign)) for sign in signs}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else None
