"""From the rows that came back to what each one asks for."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tonguetip.errors import UserError
from tonguetip.review.sheet.columns import CORRECT, COUNT, DROP, KEEP, WORD
from tonguetip.review.sheet.reading import Returned
from tonguetip.review.sheet.ticks import meanings

# The last two are a keep or a drop of a word that the text does not have.
Wish = Literal["", "keep", "drop", "correct", "add", "drop if back"]


class Mark(NamedTuple):
    """One row's word, and what was decided about it."""

    place: str
    word: str
    asks: Wish
    correction: str
    has_no_count: bool  # its cell is there and empty, as on a row that someone typed
    is_aside: bool = False  # a title or a total, if its word is unknown and it asks nothing


def marks_of(rows: Sequence[Returned]) -> tuple[list[Mark], list[str]]:
    """Read each row, and list those that contradict themselves."""
    try:
        ticks = {
            column: meanings({m: r.place for r in rows for m in r.cells.get(column, ())}, column)
            for column in (KEEP, DROP)
        }
    except UserError as error:
        return [], [str(error)]
    counts = sorted(map(_count, rows))
    marks, faults = [], []
    for row in rows:
        keep, drop = ({ticks[c][m] for m in row.cells.get(c, ())} - {None} for c in (KEEP, DROP))
        try:
            if mark := _mark(row, keep, drop):
                is_total = len(counts) > 2 and _count(row) > counts[-2] > 0
                marks.append(mark._replace(is_aside=row.is_above_headings or is_total))
        except UserError as error:
            faults.append(f"{row.place}: {error}")
    return marks, faults


def _count(row: Returned) -> float:
    cell = next(iter(row.cells.get(COUNT, ())), "")
    return float(cell) if cell.isdecimal() else 0


def _mark(row: Returned, keep: set[bool | None], drop: set[bool | None]) -> Mark | None:
    word = next(iter(row.cells[WORD]), "")
    corrections = {new for new in row.cells.get(CORRECT, ()) if new.strip("-–—?.")}
    if not word:
        if corrections or True in keep | drop:
            raise UserError(f"this row is marked, but has nothing under `{WORD}`.")
        return None
    if len(keep) > 1 or len(drop) > 1 or len(corrections) > 1:
        raise UserError(f"two columns with one heading disagree about {word}. Clear one.")
    correction = next(iter(corrections), "")
    if True in keep & drop or (correction == word and True in drop):
        raise UserError(f"{word} is both kept and dropped. Clear one mark.")
    if True in keep and correction not in ("", word):
        raise UserError(f"{word} is both kept and corrected to {correction}. Clear one of them.")
    asks: Wish = ""
    if True in keep or correction == word:
        asks = "keep"
    elif correction:  # a drop beside it says the same: not this spelling
        asks = "correct"
    elif True in drop or (keep and not drop):  # a "no" under `keep`
        asks = "drop"
    has_no_count = row.cells.get(COUNT) == []
    return Mark(row.place, word, asks, correction, has_no_count)
