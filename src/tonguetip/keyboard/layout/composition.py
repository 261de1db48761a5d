"""The tables by which hosts put accents on letters and take text back."""

import unicodedata
from collections.abc import Callable, Iterable
from itertools import combinations

import regex

from tonguetip.corpus.accents import DIACRITICS, is_accent

_EMOJI_PARTS = "\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f"
_END = r"(?![\s\S])"

# These read the same in Python, JavaScript and Java.
LETTER = regex.compile(rf"\P{{M}}[{DIACRITICS}]*")
LAST_LETTER = rf"\P{{M}}\p{{M}}*{_END}"
# One press of backspace takes a flag, an emoji, or a letter with all its accents.
ERASED = (
    rf"(?:[🇦-🇿]{{2}}|(?:\p{{So}}[{_EMOJI_PARTS}]*{chr(0x200D)})*[\s\S][{DIACRITICS}{_EMOJI_PARTS}]*)"
    + _END
)


def is_dead_key(key: str) -> bool:
    """Tell whether a key holds an accent that can wait for its letter.

    Hebrew and Arabic points are accents too, but their writers type them after the letter.
    """
    return is_accent(key) and bool(regex.match(f"[{DIACRITICS}]", key))


def parts(letter: str) -> tuple[str, str]:
    """Split a letter into its base and its accents: `ǘ` gives `u`, then diaeresis and acute."""
    decomposed = unicodedata.normalize("NFD", letter)
    base = regex.sub(f"[{DIACRITICS}]+$", "", decomposed)
    return unicodedata.normalize("NFC", base), decomposed[len(base) :]


def accent_tables(
    keys: Iterable[str], upper: Callable[[str], str]
) -> tuple[dict[str, str], dict[str, str]]:
    """Tabulate what an accent key makes of the letter before it, by joining it or coming off.

    Both are keyed by the letter and then the accent. Accents may come in any order, and take
    the order that the language writes: `ú` and a diaeresis give `ǘ`.
    """
    adding: dict[str, str] = {}
    removing: dict[str, str] = {}
    letters = {letter for key in keys for letter in LETTER.findall(key)}
    for letter in sorted(letters | set(map(upper, letters))):
        base, marks = parts(letter)
        for size in range(1, min(len(marks), 3) + 1) if base else ():
            for chosen in combinations(marks, size):
                whole = unicodedata.normalize("NFC", base + "".join(chosen))
                for i, mark in enumerate(chosen):
                    rest = unicodedata.normalize(
                        "NFC", base + "".join(chosen[:i] + chosen[i + 1 :])
                    )
                    adding.setdefault(rest + mark, whole)
                    removing.setdefault(whole + mark, rest)
    return adding, removing
