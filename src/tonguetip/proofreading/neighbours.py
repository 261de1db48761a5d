"""What a written word may have been meant as: a known word, two words, or a likelier spelling."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import inf, log

import numpy as np
from rapidfuzz.distance import OSA
from rapidfuzz.process import cdist

from tonguetip.proofreading import slips
from tonguetip.proofreading.slips import Slip, bare

MOST_KNOWN = 30_000  # the commonest words, which alone are searched
NEAREST, KEPT, RESPELT = 10, 5, 2  # for each word
LONG = 5  # letters, from which a word may hold two slips
GRAM = 4


def grams(word: str, length: int = GRAM) -> list[str]:
    edged = f" {word} "
    return [edged[i : i + length] for i in range(len(edged) - length + 1)]


class Neighbours:
    def __init__(self, counts: Mapping[str, int], letters: str) -> None:
        self.counts, self.letters = Counter(counts), letters

    @cached_property
    def holders(self) -> Counter[str]:
        """How many different words hold each run of up to four letters, with spaces as edges."""
        lengths = range(1, GRAM + 1)
        return Counter(g for word in self.counts for n in lengths for g in set(grams(word, n)))

    def of(self, words: Sequence[str]) -> Iterator[tuple[str, str, Slip]]:
        """Each word as written, with each of its likeliest alternatives."""
        for word, near in zip(words, self._known(words), strict=True):
            found = self._slips(word, [*near, *self._halves(word)])
            found.sort(key=lambda pair: pair[1].cost - log(self._count(pair[0])))
            for meant, slip in found[:KEPT] + self._slips(word, self._respelt(word)):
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
        """Words that are at least as common, and differ in accents and up to two letters."""
        known = [word for word, _ in self.counts.most_common(MOST_KNOWN)]
        counts, plain = np.array([self.counts[word] for word in known]), list(map(bare, known))
        for first in range(0, len(words), 1000):
            some = words[first : first + 1000]
            distances = cdist(
                list(map(bare, some)), plain, scorer=OSA.distance, score_cutoff=2, dtype=np.uint8
            )
            for word, row in zip(some, distances, strict=True):
                near = np.flatnonzero(row <= 1 + (len(word) >= LONG))
                near = near[counts[near] >= self.counts[word]]
                best = near[np.argsort(6.0 * row[near] - np.log(counts[near]), kind="stable")]
                yield [known[i] for i in best[:NEAREST].tolist() if known[i] != word]

    def _halves(self, word: str) -> list[str]:
        least = max(self.counts[word], 1)
        return [
            f"{word[:cut]} {word[cut:]}"
            for cut in range(1, len(word))
            if self.counts[word[:cut]] >= least and self.counts[word[cut:]] >= least
        ]

    def _respelt(self, word: str) -> list[str]:
        """Unseen words, one slip away, that lack the runs of letters which only this word has."""
        holders, own = self.holders, word in self.counts
        odd = [i for i, gram in enumerate(grams(word)) if holders[gram] <= own]
        if not odd or self.counts[word] > 2:
            return []
        options = set()
        for at in range(max(odd[-1] - 2, 0), min(odd[0] + GRAM, len(word) + 1)):
            head, tail = word[:at], word[at:]
            options |= {head + tail[1:], head + tail[:2][::-1] + tail[2:]}
            for rest in (tail, tail[1:]):
                options.update(head + s + rest for s in self._fillers[head[-1:], rest[:1]])
            options.update(
                head + meant + tail[len(written) :]
                for written, meant in slips.MISREADINGS
                if tail.startswith(written)
            )
        mine = set(grams(word)) if own else set()
        usual = []
        for option in options - {word}:
            held = [holders[gram] - (gram in mine) for gram in grams(option)]
            if held and all(held) and option not in self.counts:
                usual.append((sum(1 / n for n in held), option))
        return [option for _, option in sorted(usual)[:RESPELT]]

    @cached_property
    def _fillers(self) -> dict[tuple[str, str], list[str]]:
        """The letters that stand between each two others."""
        found = defaultdict(list)
        for gram in self.holders:
            if len(gram) == 3:
                found[gram[0].strip(), gram[2].strip()].append(gram[1])
        return found
