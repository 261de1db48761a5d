"""The lines of a file that a user edits, and faults that name their place."""

import re
import unicodedata
from pathlib import Path

from tonguetip.corpus.lines import filled_lines
from tonguetip.errors import UserError
from tonguetip.storage.formats import Format


def fault(path: Path, number: int, message: str) -> UserError:
    """Make the error for one line of a file."""
    return UserError(f"{path}, line {number}: {message}")


def read_lines(path: Path, stored: Format) -> list[tuple[int, str]]:
    """Read a file's numbered lines, without blank ones, comments and the format line."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        number = error.object[: error.start].count(b"\n") + 1
        raise fault(path, number, "this is not UTF-8. Save the file as UTF-8.") from error
    lines = []
    for number, raw in filled_lines(text):
        # Editors slip direction marks into right-to-left lines.
        line = " ".join(re.sub("[\u200e\u200f\u202a-\u202e\ufeff\x1a]", "", raw).split())
        if re.search("[\0-\x1f]", line):
            raise fault(path, number, "this is not plain text. Save the file as UTF-8.")
        if stated := re.fullmatch(r"format ?[=:] ?(\d+)", line, re.IGNORECASE):
            stored.check(int(stated[1]), f"{path}, line {number}")
        elif line and not line.startswith("#"):
            lines.append((number, unicodedata.normalize("NFC", line)))
    return lines
