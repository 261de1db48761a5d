"""Finding formulaic sentences: those in which a writer repeats a phrase far beyond its normal use.

All the text is one stream, in order of arrival. A burst is some uses of one phrase that lie close
together in one writer's part of it, so it makes no difference how they are spread over files.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count

import numpy as np

Writing = tuple[str, Sequence[Sequence[str]]]  # a writer, and the folded words of their sentences

LEEWAY = 8  # a burst uses its phrase over this many times as often as all the text before it did
_NEVER = 0.25  # added to each count, since a short text lacks many a common phrase
SPARED = 3  # first uses that stay of a phrase which displaces nothing, so that its words are known

# For a number of uses, the most tokens over which they make a burst. The first is for any phrase.
# The others are for one of two words, and of three, whose last word competes with earlier text.
BURSTS = {
    5: (18, 25, 150),
    8: (45, 64, 500),
    12: (100, 150, 1400),
    18: (230, 320, 4000),
    32: (700, 1000, 12000),
    64: (2000, 3200, 40000),
    90: (4000, 6000, 80000),
}
CONTESTED = 20  # a burst competes for a context that was seen up to this many times for each use
MANY = 32  # fewer uses of a phrase that others use too are a genre's formula, as in a law
PLANTED, AMONG = 24, 30  # a single word makes a burst when it is once in so many of these sentences

# An echo is a sentence with this share of its words in pairs that come three times in JUST tokens.
ECHOED, JUST = 0.5, 1000
ECHOES, NEAR = 22, 24  # honest text has echoes too, but not so many among so few sentences


def formulaic(sources: Sequence[Writing]) -> list[np.ndarray]:
    """Tell for each sentence of each source whether it is formulaic.

    The sentences of the writer "" never are.
    """
    stream = _Stream.of(sources)
    words = _Phrases(stream, 1, stream.tokens)
    pairs = words.longer()
    triples = pairs.longer()
    found = np.zeros(len(stream.lengths), bool)
    bursts = (_planted(words), _pushed(pairs, words), _pushed(triples, words))
    for phrases, at in zip((words, pairs, triples), bursts, strict=True):
        is_spared = (phrases.seen[at] < SPARED) & (phrases.rivals[at] == 0)
        found[stream.sentence[at[~is_spared]]] = True
    found[_echoes(pairs)] = True
    return np.split(found, np.cumsum([len(sentences) for _, sentences in sources]))[:-1]


@dataclass(frozen=True)
class _Stream:
    """Sentences as one array of word ids, with the id 0 before and after each."""

    tokens: np.ndarray
    lengths: np.ndarray  # of each sentence, in words
    writers: np.ndarray  # of each sentence; 0 is the one who is never judged

    @classmethod
    def of(cls, sources: Sequence[Writing]) -> "_Stream":
        ids, names = (defaultdict(count(1).__next__, {"": 0}) for _ in range(2))
        sentences = [words for _, written in sources for words in written]
        tokens = chain.from_iterable(("", *words, "") for words in sentences)
        return cls(
            np.fromiter(map(ids.__getitem__, tokens), np.int64),
            np.fromiter(map(len, sentences), np.int64),
            np.fromiter((names[name] for name, written in sources for _ in written), np.int64),
        )

    @cached_property
    def sentence(self) -> np.ndarray:
        """Each token's sentence."""
        return np.repeat(np.arange(len(self.lengths)), self.lengths + 2)

    @cached_property
    def writer(self) -> np.ndarray:
        """Each token's writer."""
        return self.writers[self.sentence]

    @cached_property
    def own_place(self) -> np.ndarray:
        """For each token, how many its writer wrote before it."""
        return _earlier(self.writer)

    @cached_property
    def own_number(self) -> np.ndarray:
        """For each sentence, how many its writer wrote before it."""
        return _earlier(self.writers)


@dataclass(frozen=True)
class _Phrases:
    """The phrase of `length` tokens that ends at each token of a stream."""

    stream: _Stream
    length: int
    ids: np.ndarray
    shorter: "_Phrases | None" = None

    def longer(self) -> "_Phrases":
        tokens = self.stream.tokens
        _, ids = np.unique(np.roll(self.ids, 1) * len(tokens) + tokens, return_inverse=True)
        return _Phrases(self.stream, self.length + 1, ids, self)

    @cached_property
    def seen(self) -> np.ndarray:
        """How often anyone used each phrase before."""
        return _earlier(self.ids)

    @cached_property
    def seen_from_others(self) -> np.ndarray:
        """How often writers other than its own used each phrase before."""
        return self.seen - _earlier(self._by_writer)

    @cached_property
    def rivals(self) -> np.ndarray:
        """How often other writers ended the same beginning with another word."""
        if not self.shorter:
            return np.zeros_like(self.ids)
        return np.roll(self.shorter.seen_from_others, 1) - self.seen_from_others

    @cached_property
    def _by_writer(self) -> np.ndarray:
        return self.stream.writer * len(self.ids) + self.ids

    @cached_property
    def uses(self) -> np.ndarray:
        """The places of the phrases to judge, sorted by writer, then phrase, then place."""
        sentence, writer = self.stream.sentence, self.stream.writer
        at = np.flatnonzero((writer > 0) & (np.roll(sentence, self.length - 1) == sentence))
        return at[np.argsort(self._by_writer[at], kind="stable")]

    @cached_property
    def _groups(self) -> np.ndarray:
        return self._by_writer[self.uses]

    def windows(self, size: int) -> "_Windows":
        """Find every `size` successive uses of one phrase by one writer."""
        starts = np.flatnonzero(self._groups[size - 1 :] == self._groups[: 1 - size])
        first, last = self.uses[starts], self.uses[starts + size - 1]
        span = self.stream.own_place[last] - self.stream.own_place[first] + 1
        return _Windows(self, size, starts, first, last, span)


@dataclass(frozen=True)
class _Windows:
    """Runs of `size` successive uses, each of one phrase by one writer."""

    phrases: _Phrases
    size: int
    starts: np.ndarray  # in `phrases.uses`
    first: np.ndarray  # the places of the first and last use
    last: np.ndarray
    span: np.ndarray  # the writer's tokens from one to the other

    def bursts(self, dense: np.ndarray, suspect: np.ndarray | bool = True) -> np.ndarray:
        """Give the places of the uses in bursts.

        A burst opens at a `dense` and `suspect` window that the earlier text does not explain. It
        lasts while dense windows overlap, since its own first uses must not explain the rest.
        """
        uses, seen = self.phrases.uses, self.phrases.seen
        unexplained = self.size * self.first > LEEWAY * (seen[self.first] + _NEVER) * self.span
        starts, opens = self.starts[dense], (suspect & unexplained)[dense]
        runs = np.cumsum(np.diff(starts, prepend=-self.size) >= self.size)
        starts = starts[np.maximum.accumulate(runs * opens) == runs]
        return _within(uses, starts, starts + self.size - 1)


def _pushed(phrases: _Phrases, words: _Phrases) -> np.ndarray:
    """Find the bursts of a phrase of two or three tokens, as in a template."""
    found = []
    for size, spans in BURSTS.items():
        windows = phrases.windows(size)
        rivals = phrases.rivals[windows.first]
        competes = (rivals > 0) & (rivals <= CONTESTED * size)
        competes &= phrases.stream.tokens[windows.first] > 0
        if size < MANY:
            competes &= phrases.seen_from_others[windows.first] == 0
        dense = windows.span <= spans[phrases.length - 1]
        if phrases.length == 3:  # a word that comes only after two others, however seldom
            is_kept_there = words.seen[windows.last] == phrases.seen[windows.last]
            dense |= competes & is_kept_there & (phrases.stream.tokens[windows.first - 2] > 0)
        found.append(windows.bursts(dense, competes | (windows.span <= spans[0])))
    return np.concatenate(found)


def _planted(words: _Phrases) -> np.ndarray:
    """Find the bursts of a word that is put once into sentence after sentence.

    The little words of another dialect are as common, but many a sentence has two or none.
    """
    stream, windows = words.stream, words.windows(PLANTED)
    numbers = stream.own_number[stream.sentence]
    changes = np.cumsum(np.diff(numbers[words.uses], prepend=0) != 0)
    holding = changes[windows.starts + PLANTED - 1] - changes[windows.starts] + 1
    dense = numbers[windows.last] - numbers[windows.first] < AMONG
    return windows.bursts(dense, holding >= PLANTED - 1)


def _echoes(pairs: _Phrases) -> np.ndarray:
    """Find the stretches of sentences from many templates, each used too little for a burst."""
    stream, windows = pairs.stream, pairs.windows(3)
    ends = windows.bursts(windows.span <= JUST)
    covered = np.union1d(ends, ends - 1)
    covered = covered[stream.tokens[covered] > 0]
    echoed = np.bincount(stream.sentence[covered], minlength=len(stream.lengths))
    order = np.argsort(stream.writers, kind="stable")
    is_echo = echoed >= np.maximum(ECHOED * stream.lengths, 3)
    echoes = np.flatnonzero(is_echo[order])
    first, last = echoes[: 1 - ECHOES], echoes[ECHOES - 1 :]
    crowded = (last - first < NEAR) & (stream.writers[order[first]] == stream.writers[order[last]])
    return _within(order, first[crowded], last[crowded])


def _within(values: np.ndarray, firsts: np.ndarray, lasts: np.ndarray) -> np.ndarray:
    """Take the values that lie in any of some ranges of indexes, each from a first to a last."""
    opened, closed = (np.bincount(at, minlength=len(values) + 1) for at in (firsts, lasts + 1))
    return values[np.cumsum(opened - closed)[:-1] > 0]


def _earlier(values: np.ndarray) -> np.ndarray:
    """Count the equal values before each: `7 2 7 7` gives `0 0 1 2`."""
    order = np.argsort(values, kind="stable")
    counts, places = np.empty(len(values), np.int64), np.arange(len(values))
    opens = np.diff(values[order], prepend=-1) != 0
    counts[order] = places - np.maximum.accumulate(places * opens)
    return counts
