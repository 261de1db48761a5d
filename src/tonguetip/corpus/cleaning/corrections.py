"""Applying corrections, which replace whole words."""

import unicodedata
from collections.abc import Sequence
from functools import cache

from tonguetip.corpus.cleaning.respelling import Change
from tonguetip.corpus.cleaning.rules import Rule
from tonguetip.corpus.edited import fault
from tonguetip.corpus.inference import admitting
from tonguetip.corpus.orthography import Orthography

NOT_A_WORD = "is not a word. If its signs are letters, list them in orthography.letters."


class Corrector:
    """Corrects tokens and keeps their capitals: by `che > che'`, `Che,` gives `Che',`.

    A corrected word is corrected again if another line is for it, whatever the order of lines.
    """

    def __init__(self, rules: Sequence[Rule], orthography: Orthography) -> None:
        # With the apostrophe of `che'` as a letter, a `che'` in the text is no `che`.
        words = [word for rule in rules for word in (rule.old, *rule.new.split())]
        self._orthography = orthography = admitting(orthography, words)
        self._rules: dict[str, Rule] = {}
        for rule in rules:
            for word in rule.new.split():
                if orthography.words(word) != [word]:
                    raise fault(rule.path, rule.line, f"{word} {NOT_A_WORD}")
            first = self._rules.setdefault(orthography.headword(rule.old), rule)
            if orthography.headword(first.new) != orthography.headword(rule.new):
                message = f"line {first.line} corrects {rule.old} to {first.new}. Remove one."
                raise fault(rule.path, rule.line, message)
        for rule in rules:
            self._corrected(rule.old, [])  # a circle is refused before any text meets it
        self.change = cache(self._change)

    def _change(self, token: str) -> Change:
        text, end = "", 0
        used: list[Rule] = []
        for word in self._orthography.words(token):
            start = token.index(word, end)
            text += token[end:start] + self._corrected(word, used)
            end = start + len(word)
        return Change(token, text + token[end:], tuple(used))

    def _corrected(self, word: str, used: list[Rule], before: tuple[Rule, ...] = ()) -> str:
        """Correct a word and then its correction, adding each rule that applies to `used`."""
        rule = self._rules.get(self._orthography.headword(word))
        if not rule or before[-1:] == (rule,):  # as by `maori > Maori`
            return word
        if rule in before:
            message = f"line {rule.line} undoes this correction. Remove one of the two."
            raise fault(rule.path, before[-1].line, message)
        used.append(rule)
        words = self._cased(rule, word).split()
        return " ".join(self._corrected(new, used, (*before, rule)) for new in words)

    def _cased(self, rule: Rule, word: str) -> str:
        """Give a correction the capitals of the word that it replaces."""
        orthography, new = self._orthography, rule.new
        if word.isupper() and sum(map(str.isupper, word)) > 1:
            return orthography.upper(new)
        if orthography.headword(new) == orthography.headword(
            word
        ):  # only its capitals are corrected
            return new
        if _has_capital(rule.old) and word.islower() and new == orthography.capitalise(new.lower()):
            return unicodedata.normalize("NFC", orthography.fold(new))  # as by `Teh > The`
        return orthography.capitalise(new) if _has_capital(word) else new


def _has_capital(word: str) -> bool:
    """Tell whether the first letter that has a case is a capital, as in `'Ang`."""
    return next((sign.isupper() for sign in word if sign.upper() != sign.lower()), False)
