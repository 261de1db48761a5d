"""How good a segmentation is: the strict measure, and the South African study's lenient one."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from tonguetip.morphology.cuts import spans_of, tags_of

Morphs = Sequence[str]


class Scores(NamedTuple):
    """A segmenter's scores in percent. A right morph has the right letters at the right place."""

    f1: float
    precision: float
    recall: float
    whole_words: float
    study_f1: float  # of the kinds of tag in each word, or of canonical morphemes in any order

    def __str__(self) -> str:
        return (
            f"F1 over exact spans {self.f1:.1f} (precision {self.precision:.1f}, recall "
            f"{self.recall:.1f}); the study's lenient F1 {self.study_f1:.1f}; "
            f"whole words right {self.whole_words:.1f}%"
        )


def score(truth: Sequence[Morphs], found: Sequence[Morphs], canonical: bool = False) -> Scores:
    """Score the morphs that were found for each word against the true ones."""

    def overlap(items: Callable[[Morphs], Iterable[Hashable]]) -> tuple[float, float, float]:
        pairs = [(Counter(items(a)), Counter(items(b))) for a, b in zip(truth, found, strict=True)]
        right = 100 * sum((a & b).total() for a, b in pairs)
        wanted, given = (sum(pair[side].total() for pair in pairs) for side in (0, 1))
        return 2 * right / (wanted + given), right / given, right / wanted

    strict = overlap(lambda morphs: zip(spans_of(morphs), morphs, strict=True))
    lenient = overlap(lambda morphs: morphs if canonical else set(tags_of(morphs)))
    whole = sum(tuple(a) == tuple(b) for a, b in zip(truth, found, strict=True))
    return Scores(*strict, 100 * whole / len(truth), lenient[0])
