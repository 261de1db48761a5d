"""A layout from a text: a familiar base, the language's own keys above it, the rest held."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from math import ceil

import regex

from tonguetip.corpus.orthography import Orthography
from tonguetip.keyboard.layout import bases
from tonguetip.keyboard.layout.composition import LETTER, is_dead_key, parts
from tonguetip.keyboard.layout.keys import Layout, Row, is_mark

ROW = 10
MOST_GENERATED = 48  # keys, in five rows
# Shares of all letters: enough for a key above the base, and for a second row of such keys.
COMMON, VERY_COMMON = 0.0003, 0.004


def count_letters(texts: Iterable[str], orthography: Orthography) -> Counter[str]:
    """Count the letters with their accents, in the case of the unshifted keys."""
    letters: Counter[str] = Counter()
    words = Counter(word for text in texts for word in orthography.words(text))
    for word, times in words.items():
        folded = unicodedata.normalize("NFC", orthography.fold(word))
        for letter in regex.findall(f"{LETTER.pattern}|.", folded):
            letters[letter] += times
    return letters


def derive(texts: list[str], orthography: Orthography) -> Layout:
    """Make a layout on which every letter of the texts can be typed."""
    letters = count_letters(texts, orthography)
    signs = Counter(regex.findall(r"[\p{P}\p{Nd}]", "".join(texts)))
    scripts: Counter[str] = Counter()
    for letter, times in letters.items():
        scripts[_script(letter)] += times if letter[0].isalpha() else 0
    script = max(scripts, key=scripts.__getitem__, default="LATIN")
    rows = [[_cased(key, orthography) for key in row] for row in bases.LETTERS.get(script, [])]
    on_base = {key for row in rows for key in row}
    presses: Counter[str] = Counter()
    for letter, times in letters.items():
        base, marks = (letter, "") if letter in on_base else parts(letter)
        for key in filter(None, [base, *marks]):
            presses[key] += times

    if not rows:
        own = [key for key in presses if _script(key) == script and not is_dead_key(key)]
        rows = _generated(own, presses)
    elif script != "LATIN":
        rows = _adapted(rows, presses, script)
    above, beside = _own_rows(rows, letters, presses)
    comma, stop = (max(kinds, key=signs.__getitem__) for kinds in (bases.COMMAS, bases.STOPS))
    layout = Layout(
        [*above, *rows],
        [comma, *beside, stop],
        {},
        bases.SYMBOLS,
        bases.MORE_SYMBOLS,
        bases.EMOJI,
    )
    typed = layout.typed
    held: dict[str, Row] = {stop: list(bases.AFTER_STOP)}
    for sign in sorted(set(signs) - typed - set(letters) | {"."} - typed):
        digit = unicodedata.digit(sign, None)
        if digit is not None:
            held.setdefault(str(digit), []).append(sign)
        elif signs[sign] >= 3 or sign == ".":
            held[stop].insert(0, sign)
    return with_every_letter(replace(layout, long_press=held), letters)


def with_every_letter(layout: Layout, letters: Counter[str]) -> Layout:
    """Put each letter that has no key under the key that is most like it, commonest first."""
    keys = [key for row in layout.letters for key in row]
    held, typed = {key: list(more) for key, more in layout.long_press.items()}, layout.typed
    for letter in sorted(letters, key=lambda letter: (-letters[letter], letter)):
        if letter not in typed:
            home = _relative(letter, keys) or [*layout.beside_space, keys[-1]][0]
            held.setdefault(home, []).append(letter)
    return replace(layout, long_press=held)


def _cased(key: str, orthography: Orthography) -> str:
    return key.upper() if orthography.casing == "upper" else key


def _script(letter: str) -> str:
    return unicodedata.name(letter[0], "?").split()[0]


def _adapted(rows: list[Row], presses: Counter[str], script: str) -> list[Row]:
    """Give the keys that this language has next to no use for to its own commonest letters."""
    usual = {group[0]: max(group, key=presses.__getitem__) for group in bases.COUNTERPARTS}
    rows = [[usual.get(key, key) for key in row] for row in rows]
    keys, total = [key for row in rows for key in row], presses.total()
    idle = [key for key in keys if presses[key] < COMMON * total / 3]
    wanted = [
        key
        for key, times in presses.most_common()
        if key not in keys and key.isalpha() and _script(key) == script and times >= COMMON * total
    ]
    # A few idle keys are worth a whole row. Where the row has room, the base stays as it is.
    swaps = dict(zip(idle, wanted[: max(len(wanted) - ROW // 2, 0)], strict=False))
    return [[swaps.get(key, key) for key in row] for row in rows]


def _generated(keys: list[str], presses: Counter[str]) -> list[Row]:
    """Make rows for a script that has no base, in its own order with marks first.

    Where neighbouring letters must share a key, the commonest shows.
    """
    for shift in range(22):  # 3 is the rows of the Ethiopic syllabary
        groups = groupby(sorted(keys), lambda key: ord(key[0]) >> shift)  # noqa: B023
        chosen = [max(group, key=presses.__getitem__) for _, group in groups]
        if len(chosen) <= MOST_GENERATED:
            break
    spare = sorted(set(keys) - set(chosen), key=lambda key: (-presses[key], key))
    chosen += spare[: MOST_GENERATED - len(chosen)] if shift == 1 else []
    chosen.sort(key=lambda key: (not is_mark(key), key))
    width = ceil((len(chosen) + 2) / max(ceil((len(chosen) + 2) / ROW), 3))
    return [chosen[i : i + width] for i in range(0, len(chosen), width)]


def _own_rows(
    rows: list[Row], letters: Counter[str], presses: Counter[str]
) -> tuple[list[Row], Row]:
    """Choose the rows above the base, and the signs that go beside the space bar instead."""
    placed, total = {key for row in rows for key in row}, presses.total()
    room = len(rows) <= 3  # a taller base has a key for each group of letters already
    wanted = [
        key
        for key, times in presses.most_common()
        if key not in placed and times >= COMMON * total and (room or not key[0].isalpha())
    ]
    signs = [key for key in wanted if not key[0].isalpha() and not is_mark(key)]
    beside: Row = []
    if len(signs) == len(wanted):
        beside = signs[:2]
    elif len(wanted) > ROW:
        beside = signs[:1]
    wanted = [key for key in wanted if key not in beside]
    width = max([ROW, *map(len, rows)])
    is_crowded = len(wanted) > width and presses[wanted[width]] >= VERY_COMMON * total
    wanted = wanted[: 2 * width if is_crowded else width]
    # Spare places go to the commonest accented letters, which then take one press.
    accented = [key for key, _ in letters.most_common() if parts(key)[1] and key not in placed]
    wanted += sorted(accented[: -len(wanted) % width])
    wanted.sort(key=lambda key: not is_mark(key))
    return [wanted[i : i + width] for i in range(0, len(wanted), width)], beside


def _relative(letter: str, keys: Row) -> str | None:
    """Find the key that is most like a letter.

    It goes by the letter under its accents, by a word of its Unicode name, or by its place in its
    script.
    """
    bare = unicodedata.normalize("NFKD", letter)[0]
    lowered = {key.lower(): key for key in keys}
    listed = [key for key, more in bases.RELATIVES.items() if bare.lower() in more]
    name = unicodedata.name(bare, "").split()
    named = [
        key
        for word in name[2:]
        for key in keys
        if len(key) == 1
        and _script(key) == name[0]
        and unicodedata.name(key, "").endswith(f" {word}")
    ]
    for key in [parts(letter)[0], bare, *listed, *named]:
        if key.lower() in lowered:
            return lowered[key.lower()]
    alike = [key for key in keys if (_script(key), is_mark(key)) == (_script(bare), is_mark(bare))]
    if _script(bare) == "LATIN" or not alike:
        return None
    return min(
        alike, key=lambda key: ((ord(key[0]) ^ ord(bare)) >> 3, abs(ord(key[0]) - ord(bare)))
    )
