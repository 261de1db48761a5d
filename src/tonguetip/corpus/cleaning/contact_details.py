"""Phone numbers, mail and web addresses and long numbers, which must never reach a model."""

import re

_GENERIC = "com|org|net|edu|gov|mil|int|info|biz|app|dev|xyz|online|site|blog|shop|kiwi|africa"

# Each branch begins at the start of a word or number, so that the search stays linear.
CONTACT_DETAILS = re.compile(
    r"(?<!\S)[^\s@]*+@[^\s@.]++\.\w\S*"  # ana@example.org
    r"|(?i:https?://|ftp://|www\.)\S+"
    rf"|(?<![\w.-])(?:[\w-]{{1,63}}\.){{1,6}}(?i:{_GENERIC})\b(?:[./:?]\S+)?"
    r"|(?<![\w.-])(?:[\w-]{1,63}\.){0,5}[\w-]{2,63}\.[a-z]{2}(?![\w'’\u0300-\u036f])(?:/\S*)?"
    r"|(?<![\w.-])[\w-]{1,63}\.[a-z]{2,12}/\S+"
    r"|(?<!\w)\+?\(?\d(?:[ ().\-–/]{0,3}\d){6,}+\w*"  # +64 (21) 555-0134
    r"|(?<!\w)(?=\w*?\d{5})\w+"  # with any letters, since digits can be letters
)
_HINT = re.compile(r"\d|[.:]\S")


def may_hold_contact_details(text: str) -> bool:
    """Tell cheaply whether a text needs the full search, which most sentences do not."""
    return bool(_HINT.search(text))
