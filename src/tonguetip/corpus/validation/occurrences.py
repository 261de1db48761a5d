"""Where a finding is: each word or sentence, with its files and lines."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from tonguetip.corpus.validation.advice import composed
from tonguetip.corpus.validation.tables import MeasuredCorpus

_QUOTED = 200  # characters


class Occurrence(NamedTuple):
    """A word or a sentence, and every place where it is."""

    text: str
    places: list[str]  # each a file, with a line or a tier and a time


def of_row(corpus: MeasuredCorpus, table: str, row: int) -> list[Occurrence]:
    """Quote one row of a table, and say where it is from."""
    if table == "sources":
        return [Occurrence("", [isolated(corpus.source_names[corpus.account.sources[row].file])])]
    if table == "sentences":
        return [of_sentence(corpus, row)]
    if table == "words":
        return [of_word(corpus, corpus.words[row])]
    character = list(corpus.characters)[row]
    return [of_word(corpus, word) for word in corpus.words if character in word]


def of_word(corpus: MeasuredCorpus, word: str) -> Occurrence:
    return Occurrence(isolated(word), places(corpus, corpus.uses[word]))


def of_sentence(corpus: MeasuredCorpus, row: int) -> Occurrence:
    return Occurrence(isolated(corpus.sentences[row].text), places(corpus, [row]))


def places(corpus: MeasuredCorpus, rows: Iterable[int]) -> list[str]:
    """Name each place of some sentences once."""
    sentences = (corpus.sentences[row] for row in rows)
    return [place(corpus, *at) for at in dict.fromkeys((s.source, s.place) for s in sentences)]


def place(corpus: MeasuredCorpus, file: str, within: str) -> str:
    """Name a place in a source, by the file's name as the user knows it."""
    return f"{isolated(corpus.source_names[file])}, {within}"


def isolated(text: str) -> str:
    """Quote a text's beginning, fenced in if it is right to left and would turn the English."""
    text = composed(text[:_QUOTED])
    is_rtl = not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
    return f"\u2068{text}\u2069" if is_rtl else text
