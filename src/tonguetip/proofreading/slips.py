"""The noisy channel: how unlikely it is that a typist or a scanner turns one word into another."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein, Postfix, Prefix

from tonguetip.corpus.accents import is_accent

# Folded shapes that print alike.
LOOK_ALIKES = "rn/m ri/n cl/d vv/w ii/u li/h in/m l/i l/t f/t i/j c/e c/o a/o e/o n/u h/b n/h v/y"
DIGITS_FOR_LETTERS = "0/o 1/l 1/i 5/s 6/b 9/g 8/b 2/z"
MISREADINGS = [
    *(pair.split("/") for pair in f"{LOOK_ALIKES} {DIGITS_FOR_LETTERS}".split()),
    *(pair.split("/")[::-1] for pair in LOOK_ALIKES.split()),
]  # what is written, and what was meant
MEANT = {shape: [m for written, m in MISREADINGS if written == shape] for shape, _ in MISREADINGS}

# In nats: rough chances that one given word suffers one given slip of each kind.
COSTS = {
    "accent": 6.5,
    "look-alike": 7.5,
    "doubled": 8.5,
    "swapped": 8.0,
    "missing": 8.0,
    "space": 8.5,
    "wrong": 11.0,
    "extra": 11.5,
}
KINDS = list(COSTS)
SECOND_SLIP = 2.0  # nats cheaper, since slips come together


class Slip(NamedTuple):
    """The difference between two spellings: `warm` for `warn` is `m` for `n`, at 3."""

    at: int
    written: str
    meant: str
    kind: int
    cost: float


def bare(word: str) -> str:
    """Drop a decomposed word's accents."""
    return word if word.isalpha() else "".join(sign for sign in word if not is_accent(sign))


def between(written: str, meant: str, letters: str = "") -> Slip:
    """Find and price the difference between a written word and the one that was meant.

    `letters` holds any digits that are letters. A change to another digit costs infinity.
    """
    start = Prefix.similarity(written, meant)
    shared = Postfix.similarity(written[start:], meant[start:])
    wrong, right = written[start : len(written) - shared], meant[start : len(meant) - shared]
    return Slip(start, wrong, right, *_priced(wrong, right, written[start - 1 : start], letters))


@lru_cache(1 << 16)
def _priced(written: str, meant: str, before: str, letters: str) -> tuple[int, float]:
    """Give the kind of a difference's first slip, and the cost of all its slips."""
    kinds = list(_kinds(written, meant, before, letters))
    cost = sum(COSTS.get(kind, inf) for kind in kinds) - SECOND_SLIP * (len(kinds) - 1)
    if set(kinds) == {"accent"}:  # a keyboard without one accent lacks the others too
        cost = COSTS["accent"] + len(kinds) - 1
    return KINDS.index(kinds[0]) if cost < inf else -1, cost


def _kinds(written: str, meant: str, before: str, letters: str) -> Iterator[str]:
    """Name each slip that turns the meant letters into the written ones."""
    if meant in MEANT.get(written, ()):
        yield "look-alike"
    elif len(written) > 1 or len(meant) > 1:
        if len(written) == 2 and written == meant[::-1] and written.isalpha():
            yield "swapped"
            return
        for edit in Levenshtein.editops(written, meant):
            tag, i, j = edit.tag, edit.src_pos, edit.dest_pos
            one, other = "" if tag == "insert" else written[i], "" if tag == "delete" else meant[j]
            yield from _kinds(one, other, (before + written[:i])[-1:], letters)
    elif any(sign.isdigit() and sign not in letters for sign in written + meant):
        yield "number"
    elif not bare(written + meant):
        yield "accent"
    elif written + meant == " ":
        yield "space"
    elif not written:
        yield "missing"
    else:
        yield "wrong" if meant else "doubled" if written == before else "extra"
