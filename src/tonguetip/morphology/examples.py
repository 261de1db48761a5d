"""Analysed words as the methods learn from them, and an account of those that needed repair."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from tonguetip.morphology.alignment import align
from tonguetip.morphology.cuts import LONGEST, cut_at, cuts_of, spans_of


class Entry(NamedTuple):
    """A word and its morphs, as a file has them."""

    word: str
    morphs: Sequence[str]
    speaker: str = ""
    canonical: Sequence[str] = ()  # if the file has these besides
    labels: Sequence[str] = ()  # of the canonical morphemes


class Example(NamedTuple):
    """An analysed word whose surface morphs join up to it."""

    word: str  # decomposed, with its capitals; the morphs have none
    surface: tuple[str, ...]
    canonical: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()  # of the surface morphs


@dataclass
class Examples:
    rows: list[Example] = field(default_factory=list)
    recased: int = 0  # rows whose morphs join up but for capitals
    aligned: int = 0  # rows whose morphs do not join up
    dropped: int = 0  # rows whose morphs are too unlike the word, or that are not one short word

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Examples":
        """Align each entry's morphs to its word, and count those repaired and left out."""
        found, example = cls(), cache(_example)
        for word, morphs, _, canonical, labels in entries:
            word, joined = decomposed(word), decomposed("".join(morphs))
            if row := example(word, tuple(morphs), tuple(canonical), tuple(labels)):
                found.rows.append(row)
                found.aligned += small(joined) != small(word)
                found.recased += joined != word and small(joined) == small(word)
            else:
                found.dropped += 1
        return found

    @property
    def different(self) -> int:
        return len({small(row.word) for row in self.rows})

    def account(self) -> str:
        """Say how many words were read, repaired and left out."""
        return (
            f"{len(self.rows):,} analysed words, {self.different:,} "
            f"different. Morphs that do not join up to their word: {self.recased:,} only for "
            f"capitals, {self.aligned:,} aligned to it, {self.dropped:,} left out."
        )


def unanalysed(words: Iterable[str]) -> list[Example]:
    """Make examples of bare words, for an unsupervised method to learn from."""
    different = sorted({small(decomposed(word)) for word in words})
    return [Example(word, (word,)) for word in different if len(word) <= LONGEST]


def decomposed(word: str) -> str:
    return unicodedata.normalize("NFD", word)


def small(word: str) -> str:
    """Put a decomposed word in lower case letter by letter, so that its morphs get the same."""
    return "".join(map(str.lower, word))


def _example(
    word: str, morphs: Sequence[str], canonical: Sequence[str], labels: Sequence[str]
) -> Example | None:
    """Align one entry, or give None if it is not one short word that its morphs resemble."""
    letters = small(word)
    morphs, canonical = (
        [small(decomposed(morph)) for morph in given] for given in (morphs, canonical or morphs)
    )
    longest = max(len("".join(given)) for given in (morphs, canonical))
    if not morphs or len(word.split()) != 1 or len(word) > LONGEST or longest > 2 * LONGEST:
        return None
    pieces, edits = align(letters, morphs)
    if 2 * edits > max(len(letters), len("".join(morphs))):
        return None
    surface = cut_at(letters, cuts_of(pieces))
    if labels:
        pieces, _ = align(letters, canonical)
        owners = [label for piece, label in zip(pieces, labels, strict=True) for _ in piece]
        labels = [Counter(owners[a:b]).most_common(1)[0][0] for a, b in spans_of(surface)]
    return Example(word, tuple(surface), tuple(filter(None, canonical)), tuple(labels))
