"""Finding a person's name in raw text, and telling a label of their words from a mention."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property

import regex

from tonguetip.consent.register import plain

_ACCENT = r"[\u0300-\u036f]"
# `_` and digits part words too, and so does a capital, as in `AnaInterview.txt`.
_START = rf"(?:(?<!\p{{LC}}{_ACCENT}*)|(?<=\p{{Ll}}{_ACCENT}*)(?=\p{{Lu}}))"
_END = rf"(?:(?!\p{{LC}})|(?<=\p{{Ll}}{_ACCENT}*)(?=\p{{Lu}}))"

_TITLE = r"(?:\p{Lu}[\p{L}\p{M}]*\.? ){0,2}"
_SURNAME = r"(?: \p{Lu}[\p{L}\p{M}.]*| ?\d+){0,2}(?: ?\([^()]{0,40}\))?"
_FIELD = r"""(?:^\W*|^\\\w+ |[\t;|=<>\[\]("@*:]\W*|,"?|\d(?i:\W*[ap]\.? ?m)?\W+|<v )"""
_SEPARATOR = r"""(?:\s*(?:[:：\t;|<>\])"*=—–(\[]|$|\d\d?:\d\d)|\s+-|,(?!\s\p{L}))"""
# What stands before a name that labels some text, and what stands after it.
_LABELS = (
    (_FIELD, _SURNAME + _SEPARATOR),  # `[9:02] Ana - `, a cell, an attribute, a line of its own
    (_FIELD + _TITLE, _SURNAME + r"\s*:"),  # `Doña Ana:`
    (r"^\P{L}*", r"\.\s+\S"),  # as in a play
    (
        r"(?i:\b(?:by|por|par|von|speaker|narrator|author)\W+)" + _TITLE,
        _SURNAME + r"\s*(?:[,(]|\.?$)",
    ),
)


@dataclass(frozen=True)
class Name:
    """A person's name, which is found whatever its case, accents and spacing."""

    typed: str

    def is_(self, spelling: str) -> bool:
        """Say whether a contributor or a speaker is this person beyond doubt."""
        return plain(spelling) == plain(self.typed)

    def resembles(self, speaker: str) -> bool:
        """Say whether a speaker may be this person: `Ana` and `RUIZ, Ana` for `Ana Ruiz`."""
        ours, theirs = set(_words(self.typed)), set(_words(speaker))
        return bool(ours and theirs) and (ours <= theirs or theirs <= ours)

    def is_in(self, text: str) -> bool:
        return bool(self._anywhere.search(_apart(text)))

    def labels(self, line: str) -> bool:
        """Say whether a line has the name as a speaker's or an author's would stand."""
        line = _apart(line)
        if self._by_part.match(line):
            return True
        return any(
            _is_label(line[max(0, start - 80) : start], line[start:end], line[end : end + 80])
            for start, end in (found.span() for found in self._anywhere.finditer(line))
        )

    def removed_from(self, text: str) -> str:
        """Put an ellipsis for the name: `Ana_interview.txt` gives `…_interview.txt`."""
        changed, count = self._anywhere.subn("…", _apart(text))
        return unicodedata.normalize("NFC", changed) if count else text

    @cached_property
    def _anywhere(self) -> regex.Pattern[str]:
        words = _words(self.typed)
        spelt = r"[\W_]{0,3}".join(map(_spelt, words)) or regex.escape(self.typed.strip())
        return regex.compile(rf"{_START}(?fi:{spelt}){_END}")

    @cached_property
    def _by_part(self) -> regex.Pattern[str]:
        """Match a line that one word of the name labels, as `Ana:` may stand for Ana Ruiz."""
        parts = "|".join(_spelt(word) for word in _words(self.typed) if len(word) > 2) or "(?!)"
        return regex.compile(rf"[\W\d]*(?fi:{parts})\s*:")


def _is_label(before: str, name: str, after: str) -> bool:
    if name[1:].isupper() and not after.isupper() and not any(map(str.isalpha, before)):
        return True  # `ANA We went`
    return any(regex.search(f"{a}$", before) and regex.match(b, after) for a, b in _LABELS)


def _apart(text: str) -> str:
    return unicodedata.normalize("NFD", text)


def _words(name: str) -> list[str]:
    return regex.findall(r"[\p{L}\p{M}\p{N}]+", regex.sub(_ACCENT, "", _apart(name).casefold()))


def _spelt(word: str) -> str:
    return "".join(rf"{regex.escape(letter)}{_ACCENT}*+" for letter in word)
