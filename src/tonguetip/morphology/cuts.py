"""A surface segmentation in its two forms: morphs, and the places between them."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, pairwise
from unicodedata import category

LONGEST = 64  # letters and accents in a word that is cut

Segment = Callable[[Sequence[str]], list[list[str]]]  # decomposed words to their morphs


def cuts_of(morphs: Sequence[str]) -> list[int]:
    """`nge-zin-konzo` gives [3, 6]."""
    return list(accumulate(map(len, morphs[:-1])))


def spans_of(morphs: Sequence[str]) -> list[tuple[int, int]]:
    """`nge-zin-konzo` gives (0, 3), (3, 6), (6, 11)."""
    return list(pairwise(accumulate(map(len, morphs), initial=0)))


def tags_of(morphs: Sequence[str]) -> str:
    """Each letter begins, is in the middle of, ends or is singly a morph: `u-khul` gives SBMME."""
    return "".join("S" if len(m) == 1 else f"B{'M' * (len(m) - 2)}E" for m in morphs)


def cut_at(word: str, cuts: Iterable[int]) -> list[str]:
    """The morphs between the cuts. An accent is never cut from its letter."""
    inside = sorted({i for i in cuts if 0 < i < len(word) and category(word[i]) != "Mn"})
    return [word[start:end] for start, end in pairwise([0, *inside, len(word)])]
