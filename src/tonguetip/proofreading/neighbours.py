"""What a written word may have been meant as: a known word, two words, or a likelier spelling."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, pairwise
from math import inf, log

import numpy as np

from tonguetip.proofreading import slips
from tonguetip.proofreading.nearness import Nearness
from tonguetip.proofreading.slips import Slip, bare

MOST_KNOWN = 30_000  # the commonest words, which alone are searched
NEAREST, KEPT, RESPELT = 10, 5, 2  # for each word
LONG = 5  # letters, from which a word may hold two slips
GRAM = 4
AT_ONCE = 5000  # words whose near ones are searched for


def grams(word: str, length: int = GRAM) -> list[str]:
    """List a word's runs of letters, with a space at each edge."""
    edged = f" {word} "
    return [edged[i : i + length] for i in range(len(edged) - length + 1)]


class Neighbours:
    """Proposes alternatives to a word, from the counts of a corpus's words."""

    def __init__(self, counts: Mapping[str, int], letters: str) -> None:
        self.counts, self.letters = Counter(counts), letters

    @cached_property
    def holders(self) -> Counter[str]:
        """How many different words hold each run of up to four letters, with spaces as edges."""
        lengths = range(1, GRAM + 1)
        return Counter(
            chain.from_iterable(set(grams(word, n)) for word in self.counts for n in lengths)
        )

    def of(self, words: Sequence[str], doubted: Container[str]) -> Iterator[tuple[str, str, Slip]]:
        """Give each word with its likeliest alternatives, and the slip between them.

        Only a `doubted` word gets spellings that were never seen.
        """
        for word, near in zip(words, self._known(words), strict=True):
            found = self._slips(word, [*near, *self._halves(word)])
            found.sort(key=lambda pair: pair[1].cost - log(self._count(pair[0])))
            unseen = self._slips(word, self._respelt(word)) if word in doubted else []
            for meant, slip in found[:KEPT] + unseen:
                yield word, meant, slip

    def _slips(self, word: str, others: list[str]) -> list[tuple[str, Slip]]:
        found = [(other, slips.between(word, other, self.letters)) for other in others]
        return [(other, slip) for other, slip in found if slip.cost < inf]

    def _count(self, words: str) -> float:
        first, *second = map(self.counts.__getitem__, words.split())
        return first * second[0] / self._total if second else first

    @cached_property
    def _total(self) -> int:
        return self.counts.total()

    def _known(self, words: Sequence[str]) -> Iterator[list[str]]:
        """Give each word's near words: as common or more, and within accents and two letters."""
        known = [word for word, _ in self.counts.most_common(MOST_KNOWN)]
        counts = np.array([self.counts[word] for word in known])
        nearness = Nearness(list(map(bare, known)))
        for first in range(0, len(words), AT_ONCE):
            some = words[first : first + AT_ONCE]
            own, most = np.array(
                [(self.counts[word], 2 if len(word) >= LONG else 1) for word in some]
            ).T
            row, near, edits = nearness.to(list(map(bare, some)))
            fit = (edits <= most[row]) & (counts[near] >= own[row])
            row, near, edits = row[fit], near[fit], edits[fit]
            best = near[np.lexsort((near, 6.0 * edits - np.log(counts[near]), row))]
            ranges = pairwise(np.append(0, np.bincount(row, minlength=len(some)).cumsum()))
            for word, (start, end) in zip(some, ranges, strict=True):
                yield [known[i] for i in best[start:end][:NEAREST].tolist() if known[i] != word]

    def _halves(self, word: str) -> list[str]:
        """List the ways to cut a word into two words that are at least as common."""
        least, count = max(self.counts[word], 1), self.counts.get
        return [
            f"{word[:cut]} {word[cut:]}"
            for cut in range(1, len(word))
            if count(word[:cut], 0) >= least and count(word[cut:], 0) >= least
        ]

    def _respelt(self, word: str) -> list[str]:
        """List unseen words, one slip away, without the letter runs that only this word has."""
        holders, own = self.holders, 1 if word in self.counts else 0
        odd = [i for i, gram in enumerate(grams(word)) if holders.get(gram, 0) <= own]
        if not odd or self.counts[word] > 2:
            return []
        options = set()
        for at in range(max(odd[-1] - 2, 0), min(odd[0] + GRAM, len(word) + 1)):
            head, tail = word[:at], word[at:]
            options |= {head + tail[1:], head + tail[:2][::-1] + tail[2:]}
            for rest in (tail, tail[1:]):
                fillers = self._fillers.get((f" {head}"[-2:], f"{rest} "[0]), ())
                options.update(head + sign + rest for sign in fillers)
            for written in (tail[:1], tail[:2]):
                options.update(
                    head + s + tail[len(written) :] for s in slips.MEANT.get(written, ())
                )
        mine = set(grams(word)) if own else set()
        usual = []
        for option in options - {word}:
            if all(map(holders.__contains__, runs := grams(option))) and option not in self.counts:
                held = [holders[gram] - 1 if gram in mine else holders[gram] for gram in runs]
                if held and all(held):
                    usual.append((sum(1 / n for n in held), option))
        return [option for _, option in sorted(usual)[:RESPELT]]

    @cached_property
    def _fillers(self) -> dict[tuple[str, str], list[str]]:
        """The letters that stand after one or two others and before a third."""
        found = defaultdict(list)
        for gram in self.holders:
            if len(gram) >= 3:
                found[gram[:-2], gram[-1]].append(gram[-2])
        return found
