"""The words with which dictionary makers mark what is not for everyone."""

import re

_RESTRICTED = re.compile(
    r"\b((?<!not )(?<!non-)restri(cted|ngid[oa]|to)|taboo|tab[uú]|tabou|sacred|sagrad[oa]"
    r"|secret[oa]?|confiden[tc]ial|private|sensitive|(wo)?men only|unpublishable"
    r"|(no|not|don't)[ -]?(to be |for )?(print|publi[sc])\w*)\b",
    re.IGNORECASE,
)
_OF_ACCESS = re.compile(r"usage|status|access|restrict|sensitiv|publish|privacy", re.IGNORECASE)


def says_restricted(field: str, value: str) -> bool:
    """Tell whether a field closes its entry: `usage: taboo`, `restricted: yes`, `publish: no`.

    A gloss or a semantic domain may say `sacred` of an ordinary word, so the field must be one
    about use.
    """
    if not _OF_ACCESS.search(field):
        return False
    closing = re.search("restrict|sensitiv|not", field, re.IGNORECASE)
    answers = ("yes", "true", "1") if closing else ("no", "false")
    return value.lower() in answers or bool(_RESTRICTED.search(value))
