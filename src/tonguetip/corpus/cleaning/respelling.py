"""Applying spelling rules, in order, to the letters inside words."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

import regex

from tonguetip.corpus.cleaning.rules import Rule, Rules
from tonguetip.corpus.orthography import Orthography

_APOSTROPHE = "['’ʼ]"  # a rule for one is a rule for all, since they are merged later
# Unicode decomposes `ئ` into `ي` and a hamza, but a rule for `ي` is not meant to change it.
_DECOMPOSABLE = regex.compile(r"\P{Arabic}+")


class Change(NamedTuple):
    """What became of a token, which is a word with any punctuation that touches it."""

    old: str
    new: str
    rules: tuple[Rule, ...]  # those that changed it


class Respeller:
    """Respells tokens and keeps their case: by `qu > k`, `Quilo,` gives `Kilo,`."""

    def __init__(self, rules: Sequence[Rule], orthography: Orthography) -> None:
        self._orthography = orthography
        self._steps = [(rule, *self._compiled(rule)) for rule in rules]
        self.change = cache(self._change)

    def _change(self, token: str) -> Change:
        if not any(map(str.isalpha, token)):  # a rule for 7 leaves the year 1975 alone
            return Change(token, token, ())
        text, used = decomposed(token), []
        for rule, pattern, new in self._steps:
            if (respelt := pattern.sub(partial(self._cased, new), text)) != text:
                text = respelt
                used.append(rule)
        return Change(token, unicodedata.normalize("NFC", text) if used else token, tuple(used))

    def _compiled(self, rule: Rule) -> tuple[re.Pattern[str], str]:
        """Make a rule's pattern, and give the letters that replace a match."""
        old, new = rule.old, rule.new
        if old != old.lower() and new != new.lower():  # `Qu > K` says no more than `qu > k`
            old, new = self._orthography.fold(old), self._orthography.fold(new)
        old, new = decomposed(old), decomposed(new)
        # By `n > ng`, an `ng` that is there already stays as it is.
        done = self._pattern(new) if old in new else "(?!)"
        return re.compile(f"(?P<done>{done})|(?P<old>{self._pattern(old)})"), new

    def _pattern(self, letters: str) -> str:
        """Match small letters in either case, and a capital only as a capital."""

        def either(letter: str) -> str:
            capital = decomposed(self._orthography.upper(letter))
            same = self._orthography.fold(capital) == letter
            return f"(?:{re.escape(capital)}|{re.escape(letter)})" if same else re.escape(letter)

        return "".join(_APOSTROPHE if sign in "'’ʼ" else either(sign) for sign in letters)

    def _cased(self, new: str, found: re.Match[str]) -> str:
        """Give the new letters the case of those that they replace."""
        old, token = found[0], found.string
        if found["done"]:
            return old
        if token.isupper() and sum(map(str.isupper, token)) > 1:
            return decomposed(self._orthography.upper(new))
        # The capital of a rule such as `N > ŋ` is a letter of its own, and not a case.
        is_raised = old != old.lower() and found.re.fullmatch(self._orthography.fold(old))
        return decomposed(self._orthography.capitalise(new)) if is_raised else new


def decomposed(text: str) -> str:
    """Part the accents from their letters, so that a rule can name either."""
    composed = unicodedata.normalize("NFC", text)
    return _DECOMPOSABLE.sub(lambda found: unicodedata.normalize("NFD", found[0]), composed)


def signs_in(rules: Rules) -> str:
    """List the digits that the rules replace, which until then keep a token from being a word."""
    olds = "".join(rule.old for rule in (*rules.spelling, *rules.corrections))
    return "".join(sorted(set(filter(str.isnumeric, olds))))
