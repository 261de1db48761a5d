"""What the marks in the columns `keep` and `drop` mean, in whatever language they were made."""

import unicodedata
from collections.abc import Mapping

from tonguetip.errors import UserError
from tonguetip.review.sheet.columns import DROP, KEEP

# TRUE and FALSE are as the languages of Excel and LibreOffice show them.
_YES = """
xx ok okay yes yeah si sim oui ja da tak ano igen evet kylla ya ae ndiyo yebo ewe
да так ναι نعم بله כן हाँ 是 はい 예 true verdadero verdadeiro vrai wahr vero waar sant
sann sand tosi prawda pravda igaz dogru истина істина αληθες
"""
_NO = "n no non nao nein nee nej nei nie ne nem nu ei hayir tidak kao hapana нет ні όχι لا לא 否"
_EMPTY = """
0 0.0 - – — _ . ? ?? ☐ □ ⬜ n/a na maybe f false falso faux falsch onwaar falskt usann falsk epatosi
fałsz nepravda hamis yanlıs ложь хибність ψευδες
"""
_CHECKS, _CROSSES = set("✓✔☑✅√"), set("✗✘❌✕✖")


def _bare(mark: str) -> str:
    letters = unicodedata.normalize("NFD", mark.casefold().strip("'!").removesuffix("."))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


_MEANINGS: dict[str, bool | None] = {
    _bare(mark): meaning
    for marks, meaning in ((_YES, True), (_NO, False), (_EMPTY, None))
    for mark in marks.split()
}


def meanings(marks: Mapping[str, str], column: str) -> dict[str, bool | None]:
    """Read a column's marks, each given with a row that has it, as yes, no or nothing.

    Any mark is a tick unless it is known to be something else. But of two unknown words, one may
    well mean no.
    """
    known = _MEANINGS | {KEEP: column == KEEP, DROP: column == DROP}
    unknown = {
        _bare(mark): f"{mark} in {place}"
        for mark, place in marks.items()
        if _bare(mark) not in known and sum(map(str.isalpha, mark)) > 1
    }
    if len(unknown) > 1:
        one, other, *_ = unknown.values()
        raise UserError(
            f"the column `{column}` has {one} and {other}, and either may mean no. Mark a word "
            "with x, and leave the others empty."
        )
    found = {mark: known.get(_bare(mark), True) for mark in marks}
    if column == KEEP and not _CHECKS.isdisjoint(marks):  # alone, a cross is a tick
        found |= dict.fromkeys(_CROSSES, False)
    return found
