"""Walking through the lines of a text, at no cost for those that are blank."""

import re
from collections.abc import Iterator

_FILLED = re.compile(r"\S.*")


def filled_lines(text: str) -> Iterator[tuple[int, str]]:
    """Give each line that is not blank, with its number: `a\\n\\n b` gives (1, `a`), (3, ` b`)."""
    number, start = 1, 0
    for found in _FILLED.finditer(text):
        number += text.count("\n", start, found.start())
        start = text.rfind("\n", 0, found.start()) + 1
        yield number, text[start : found.end()]
