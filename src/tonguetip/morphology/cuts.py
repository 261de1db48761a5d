"""A surface segmentation in its two forms: morphs, and the places between them."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from unicodedata import category


def cuts_of(morphs: Sequence[str]) -> list[int]:
    """`nge-zin-konzo` gives [3, 6]."""
    return list(accumulate(map(len, morphs[:-1])))


def cut_at(word: str, cuts: Iterable[int]) -> list[str]:
    """The morphs between the cuts. An accent is never cut from its letter."""
    inside = sorted({i for i in cuts if 0 < i < len(word) and category(word[i]) != "Mn"})
    return [word[start:end] for start, end in pairwise([0, *inside, len(word)])]
