"""Telling the corrected sentences of a revised file from those that were added to it."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from tonguetip.corpus.repeats import bare_letters

_ALIKE = 0.5  # the share of a sentence's letter trigrams that the one it corrects must have
_CLUE, _COMMON = 5, 30  # a run of letters this long points to its sentences, if no more have it
_REWRITTEN, _REWRITTEN_SHARE = 3, 0.1  # the most that may be like none: a number, or of the rest
_LONGER, _SLACK = 1.1, 60  # corrections may have this many times the letters, and this many more


def corrections(gone: Sequence[str], new: Sequence[str]) -> set[int]:
    """Give the numbers of the `new` sentences that take the place of those that are `gone`.

    A correction is like a sentence that is gone, and together they are little longer. If nothing
    was added, a few sentences may also have been written afresh.
    """
    if not gone:
        return set()
    old, fresh = list(map(bare_letters, gone)), list(map(bare_letters, new))
    likeness = _likeness(old, fresh)
    alike = [n for n in range(len(new)) if likeness[n] >= _ALIKE]
    room = _LONGER * sum(map(len, old)) + _SLACK
    may_rewrite = max(_REWRITTEN, _REWRITTEN_SHARE * len(alike))
    is_no_more = len(new) <= len(gone) and sum(map(len, fresh)) <= room
    if is_no_more and len(new) - len(alike) <= may_rewrite:
        return set(range(len(new)))
    chosen = set()
    for n in sorted(alike, key=lambda n: -likeness[n]):
        if (room := room - len(fresh[n])) >= 0:
            chosen.add(n)
    return chosen


def _likeness(old: list[str], fresh: list[str]) -> list[float]:
    """Give the share of each fresh sentence's trigrams that the nearest old one has."""
    index: dict[str, list[int]] = defaultdict(list)
    for n, letters in enumerate(old):
        for run in _runs(letters, _CLUE):
            index[run].append(n)
    found = []
    for letters in fresh:
        clues = (index.get(run, []) for run in _runs(letters, _CLUE))
        votes = Counter(n for clue in clues if len(clue) <= _COMMON for n in clue)
        nearest = sorted(votes, key=lambda n: (-votes[n], n))[:2] or range(min(len(old), _COMMON))
        trigrams = _runs(letters, 3)
        found.append(max(len(trigrams & _runs(old[n], 3)) for n in nearest) / len(trigrams))
    return found


def _runs(letters: str, length: int) -> set[str]:
    return {letters[i : i + length] for i in range(max(len(letters) - length + 1, 1))}
