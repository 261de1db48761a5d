"""The description of a writing system, and the word splitting that follows from it.

Training and typing both split text here, so they cannot disagree. `Predictor` imports this
module, so it uses the standard library alone.
"""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

Casing = Literal["standard", "none", "turkish", "upper"]

LINE_ENDS = "\n\r\x0b\x0c\x85\u2028\u2029"

# These patterns run over character classes (see `_Classes`), not over the text itself.
_RUN = r"[LSD][LSDM]*(?:J+[LSD][LSDM]*)*"
_TOKEN = re.compile(rf"(?P<run>{_RUN})|(?P<end>E)|[^ JE]")
_RUN_AT_END = re.compile(r"[LSD][LSDMJ]*$")


class Clause(NamedTuple):
    """Words with no punctuation or number between them."""

    opens_sentence: bool
    words: list[str]


@dataclass(frozen=True)
class Orthography:
    """How a language is written: what makes a word, a sentence and a capital.

    Unicode's letters and marks always make words. The fields say what else does.
    """

    letters: str = ""  # signs and digits that are letters here, such as ' / 3
    joiners: str = "-'\u200c\u200d"  # part of a word only between its letters
    casing: Casing = "standard"
    sentence_capitals: bool = True
    direction: Literal["ltr", "rtl"] = "ltr"
    sentence_ends: str = ".!?…۔؟।॥።፧։。！？។။"
    separator: str = " "  # added after a chosen word
    variants: Mapping[str, str] = field(default_factory=lambda: {"’": "'", "ʼ": "'"})

    def normalise(self, text: str) -> str:
        """Merge spelling variants and compose (NFC): `ha’a` gives `ha'a`."""
        text = unicodedata.normalize("NFD", text)
        if self.variants:
            text = self._variant.sub(lambda found: self._merged[found[0]], text)
        return unicodedata.normalize("NFC", text)

    def fold(self, word: str) -> str:
        """Put a normalised word in one case and decompose it, so a code point is a key press."""
        if self.casing == "turkish":
            word = word.replace("I", "ı").replace("İ", "i")
        if self.casing in ("standard", "turkish"):
            word = word.lower()
        elif self.casing == "upper":
            word = word.upper()
        return unicodedata.normalize("NFD", word)

    def headword(self, word: str) -> str:
        """Normalise and fold a word as someone wrote it, which gives its entry in the lexicon."""
        return self.fold(self.normalise(word))

    def upper(self, text: str) -> str:
        """Raise every letter as this language does: Turkish `i` gives `İ`."""
        if self.casing == "none":
            return text
        return (text.replace("i", "İ") if self.casing == "turkish" else text).upper()

    def capitalise(self, word: str) -> str:
        """Raise the first letter that has a capital: `'ang` gives `'Ang`."""
        for i, letter in enumerate(word):
            if letter.upper() != letter.lower():
                return word[:i] + self.upper(letter) + word[i + 1 :]
        return word

    def clauses(self, text: str) -> list[Clause]:
        """Split at punctuation and numbers. The last clause is the open one, and may be empty.

        `A b, c. ` gives (True, [A, b]), (False, [c]), (True, []).
        """
        classes = text.translate(self._classes)
        found = [Clause(True, [])]
        for token in _TOKEN.finditer(classes):
            if token["run"] and "L" in token[0] and "D" not in token[0]:
                found[-1].words.append(text[token.start() : token.end()])
            elif found[-1].words:
                found.append(Clause(bool(token["end"]), []))
            elif token["end"]:
                found[-1] = Clause(True, [])
        return found

    def words(self, text: str) -> list[str]:
        """List the words of a text, as they are written there."""
        return [word for clause in self.clauses(text) for word in clause.words]

    def being_typed(self, text: str) -> str:
        """Find the unfinished word that ends a text. A joiner at its end is part of it."""
        classes = text.translate(self._classes)
        found = _RUN_AT_END.search(classes, len(classes.rstrip("LSDMJ")))
        return text[found.start() :] if found else ""

    @cached_property
    def _merged(self) -> dict[str, str]:
        return {unicodedata.normalize("NFD", old): new for old, new in self.variants.items()}

    @cached_property
    def _variant(self) -> re.Pattern[str]:
        return re.compile("|".join(map(re.escape, sorted(self._merged, key=len, reverse=True))))

    @cached_property
    def _classes(self) -> "_Classes":
        return _Classes(self)


class _Classes(dict[int, str]):
    """Code point to class, for `str.translate`, filled as characters are met.

    L letter, S sign that is a letter, M mark, D digit, J joiner, E sentence end,
    a space for what separates words, P for anything else.
    """

    def __init__(self, orthography: Orthography) -> None:
        self.orthography = orthography

    def __missing__(self, point: int) -> str:
        orthography = self.orthography
        sign = orthography.variants.get(chr(point), chr(point))[:1]
        if not sign:  # merged with nothing, so it must not split its word
            kind = "M"
        elif sign in orthography.letters:
            kind = "S"
        elif sign in orthography.joiners:
            kind = "J"
        elif sign in orthography.sentence_ends or sign in LINE_ENDS:
            kind = "E"
        elif sign.isspace() or sign in "\u200b\u200e\u200f\ufeff" or sign == orthography.separator:
            kind = " "
        else:
            kind = {"L": "L", "M": "M", "N": "D"}.get(unicodedata.category(sign)[0], "P")
        self[point] = kind
        return kind
