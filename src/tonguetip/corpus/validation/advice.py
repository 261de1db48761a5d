"""The fixes that the corpus report gives, each with the exact lines to paste.

Fixes add lines to a file wherever they can, so that one never undoes another.
"""

import json
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from tonguetip.corpus.cleaning.rules import EVERY_SOURCE, rule_line
from tonguetip.storage import paths


class Fix(NamedTuple):
    """One thing that a person can do. In `says`, backticks mark a path or a command."""

    says: str
    lines: str = ""


def in_the_file(what: str) -> Fix:
    """Advise an edit of the user's own file."""
    return Fix(
        f"{what}. Then give it again with `tonguetip add FILE`, since a run reads only the "
        "workspace's copy. If much has changed, also run the command that this prints."
    )


def spelling_rule(condition: str, old: str, new: str) -> Fix:
    """Advise replacing a character everywhere. Numbers name both, since they may look alike."""
    rule = " > ".join("".join(f"U+{ord(sign):04X}" for sign in side) for side in (old, new))
    # Without its heading, the rule would fall under whichever source the file names last.
    lines = f"[{EVERY_SOURCE}]\n{rule.rstrip()}"
    return Fix(f"{condition}, add this at the end of `{paths.SPELLING_RULES}`:", lines)


def corrections(condition: str, pairs: Iterable[tuple[str, str]]) -> Fix:
    """Advise correcting whole words."""
    lines = "\n".join(rule_line(composed(old), composed(new)) for old, new in pairs)
    return Fix(f"{condition}, add this at the end of `{paths.CORRECTIONS}`:", lines)


def blocking(words: Iterable[str]) -> Fix:
    """Advise keeping some words out of the keyboard."""
    says = f"To keep these words out of the keyboard, add this at the end of `{paths.BLOCKLIST}`:"
    return Fix(says, "\n".join(map(composed, words)))


def setting(condition: str, key: str, value: str) -> Fix:
    """Advise a new value, written as YAML, for a key in one of params.yaml's sections."""
    says = f"{condition}, replace the setting `{key}:` in `{paths.PARAMS}` with this:"
    return Fix(says, f"  {key}: {value}")


def as_yaml(value: object) -> str:
    """Write a value ready to paste into params.yaml, with invisible characters spelt out."""
    text = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def composed(word: str) -> str:
    """Join a folded word's accents to their letters, as people write them."""
    return unicodedata.normalize("NFC", word)
