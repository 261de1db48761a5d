"""Dates and times as phones write them, in any language and with any digits.

Month names are known only by their place among the numbers, so no list of them is needed.
"""

import re
from typing import NamedTuple

import regex

_WORD = r"[\p{L}\p{M}][\p{L}\p{M}'’.]{0,14}+"
_NUMBERS = r"\d{1,4}[./-] ?\d{1,2}"
_DAY = r"\d{1,2}(?:st|nd|rd|th|er|[º.])?"
_DAY_MONTH = rf"{_DAY}[ /-]{_WORD}(?:,? {_WORD}){{0,2}}"
_WITH_YEAR = (
    rf"{_NUMBERS}[./-] ?\d{{1,4}}\.?"
    rf"|{_DAY_MONTH}(?: \d{{1,2}})?[,،]?[ /-]\d{{4}}|{_DAY}[ /-]{_WORD}[ /-]\d\d(?![:.]\d)"
    rf"|{_WORD} {_DAY},? \d{{4}}|\d{{4}}\.?(?: {_WORD}){{1,2}} {_DAY}"
    r"|\d{2,4} ?[年년] ?\d{1,2} ?[月월] ?\d{1,2} ?[日일]"
)
_DATE = (
    rf"{_WITH_YEAR}|{_NUMBERS}\.?|{_DAY_MONTH}(?: \d{{1,2}}(?=,))?"
    rf"|{_WORD} {_DAY}(?=[,\])]| at | [-–]|$)|\d{{1,2}}[月월] ?\d{{1,2}}[日일]"
)
_HALF = r"(?P<half>\s?(?i:[ap]\.?\s?m|vorm|nachm|uhr|hr?s?|[صم])\b\.?)?"
_ZONE = r"(?:Z\b| ?[+-]\d\d:?\d\d(?<!\d-\d\d:\d\d)| (?:UTC|GMT)[+\d:-]*)?"
_REST = rf"(?P<minute>\d\d)(?:[:.]\d\d)?(?P<fraction>[.,]\d{{3,9}})?(?!\d)[分분]?{_HALF}{_ZONE}"
_TIME = rf"(?P<hour>\d{{1,2}})(?:[:：.]| ?h ?|[時时시] ?){_REST}"
_STAMP = regex.compile(
    r"(?<![\d:])(?:"
    rf"(?P<date>{_DATE})[^\d\[\]:]{{1,24}}{_TIME}"
    rf"|{_TIME}(?:(?: {_WORD}){{1,3}}[,،]|[,،]?) (?:[-–] )?"
    rf"(?P<date>{_WITH_YEAR}|{_NUMBERS}\.?|(?:{_DATE})(?=[\])]| [-–]|$))"
    # With no date beside it, `10.15` is a time only in brackets or in a column.
    rf"|(?=\d+[^.\d]|(?<=\[)[\d.]+\]|[\d.]+\t){_TIME}"
    rf"|(?P<date>{_WITH_YEAR}|(?<=\[)(?!\d+[.-]\d)(?:{_DATE})(?=\]))"
    r")(?!\d)"
)
_HINT = re.compile(r"\d\D{1,30}\d|\[\D{0,15}\d")  # which most lines lack
_REACH = 300  # characters of a line that are searched


class Stamp(NamedTuple):
    """A line's first date or time, and what stands on either side of it."""

    before: str
    after: str
    day: tuple[int, ...]  # the date's numbers, in their order; empty if there is only a time
    minute: int | None  # since midnight, or since noon; None if there is only a date
    of_day: bool  # false if it could be a place in a recording, as `00:15` could

    @property
    def is_full(self) -> bool:
        return bool(self.day) and self.minute is not None


def find_stamp(text: str) -> Stamp | None:
    """Find a line's date or time: `[3/2, 10:15] Hi` gives `[`, `] Hi`, (3, 2) and minute 615."""
    found = _HINT.search(text, 0, _REACH) and _STAMP.search(text, 0, _REACH)
    if not found:
        return None
    day = tuple(map(int, re.findall(r"\d+", found["date"] or "")))
    minute = 60 * int(found["hour"]) + int(found["minute"]) if found["hour"] else None
    if (found["fraction"] and not day) or int(found["minute"] or 0) > 59:
        return None
    return Stamp(
        text[: found.start()], text[found.end() :], day, minute, bool(day or found["half"])
    )
