"""translations.txt: the keyboards' own text. What a workspace's copy lacks stays English."""

import re
from difflib import get_close_matches
from pathlib import Path

from tonguetip.corpus.edited import fault, read_lines
from tonguetip.storage.formats import KEYBOARD_TEXT

ENGLISH = Path(__file__).with_name("translations.txt")


def read_translations(path: Path, name: str) -> dict[str, str]:
    """Read each text by its key, with the language's name filled in."""
    english = dict(line.split(" = ", 1) for _, line in read_lines(ENGLISH, KEYBOARD_TEXT))
    given: dict[str, str] = {}
    for number, line in read_lines(path, KEYBOARD_TEXT):
        key, sign, text = (part.strip() for part in line.partition("="))
        key = key.lower()
        if not sign:
            raise fault(path, number, "write each text on one line, as key = text.")
        if key not in english:
            nearest = get_close_matches(key, english, n=1, cutoff=0)[0]
            raise fault(path, number, f"there is no key '{key}'; the nearest is '{nearest}'.")
        if given.get(key, text) != text:
            raise fault(path, number, f"'{key}' has another text above. Remove one of the two.")
        for slot in re.findall(r"\{[^{}]*\}", text):
            if slot != "{name}" and slot not in english[key]:
                raise fault(path, number, f"{slot} means nothing here. English has: {english[key]}")
        given[key] = text
    return {key: (given.get(key) or text).replace("{name}", name) for key, text in english.items()}
