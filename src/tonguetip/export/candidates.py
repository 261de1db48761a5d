"""The candidates for the letters typed so far, from five sources.

A candidate is a row of code points. A whole word ends with a space, so that "a begins b" and
"the presses that it saves" mean the same for whole and for partial words.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from os.path import commonprefix
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tonguetip.export.mixture import BEST, FORGOTTEN, SLOTS, id_count
from tonguetip.export.spelling import SpellingTables, Typed
from tonguetip.export.tables import (
    BLOCK,
    at_least,
    between,
    find,
    floats,
    in_blocks,
    ints,
    pack,
    take,
    take_log,
    window,
)
from tonguetip.models.counts.speller import CONTEXT, EDGE, Endings
from tonguetip.models.lexicon import Lexicon

WORDS, NEW, BEGINNINGS, STEMS, NEW_STEMS = 12, 4, 8, 4, 1  # candidates of each kind
NEAR = 64  # the most of the typist's own words that are compared letter by letter


class Candidates(NamedTuple):
    """Some candidates, with the evidence for each that the ranker's features are made from."""

    rows: tf.Tensor  # [candidate, width]; each other field is [candidate]
    known: tf.Tensor  # probability, in this context, of the known words that it covers
    spelled: tf.Tensor  # the speller's chance of it, if the word turns out to be unseen
    types: tf.Tensor  # how many words of the lexicon it covers
    counted: tf.Tensor  # the part of `known` that the count tables give
    recalled: tf.Tensor  # the part that the typist's own text gives
    uses: tf.Tensor  # how often the corpus has it, if it is a whole word
    inflected: tf.Tensor  # if it is a stem, how readily it takes other endings

    @classmethod
    def of(cls, rows: tf.Tensor, **evidence: tf.Tensor) -> "Candidates":
        """Make candidates whose evidence is 0 wherever it is not named."""
        return cls(rows, *(evidence.get(name, tf.zeros(rows.shape[0])) for name in cls._fields[1:]))


@dataclass(frozen=True)
class Matches:
    """The lexicon's words that begin with the typed letters: the ids from `low` below `high`.

    A graph's shapes are fixed, so their probabilities are read through a window that any range fits
    in.
    """

    low: tf.Tensor
    high: tf.Tensor
    first: tf.Tensor  # the id at which the window starts
    p: tf.Tensor  # [place in the window]; 0 for the other words in the window

    @classmethod
    def of(cls, spelling: SpellingTables, typed: Typed, scores: tf.Tensor) -> "Matches":
        low, high = spelling.range(typed)
        size = widest([word[0] for word in spelling.lexicon.words])
        blocks, positions = window(low, size)
        # The scores go on past the lexicon for further than any window reaches.
        shape = in_blocks(spelling.lexicon.counts, size).shape
        padded = scores[: shape[0] * BLOCK]
        p = tf.reshape(tf.gather(tf.reshape(padded, shape), blocks), [-1])
        return cls(low, high, blocks[0] * BLOCK, p * between(positions, low, high))


def widest(first_letters: list[str]) -> int:
    """Count the most items that share a first letter, which bounds every range."""
    return int(np.unique(first_letters, return_counts=True)[1].max(initial=1))


def words(
    spelling: SpellingTables, typed: Typed, scores: tf.Tensor, matches: Matches
) -> tuple[Candidates, tf.Tensor]:
    """Give the likeliest words of the lexicon that begin with the typed letters, and their ids."""
    size = len(spelling.lexicon)
    p, at = tf.math.top_k(matches.p, WORDS)
    best = ints(scores[-BEST:][:WORDS])
    ids = tf.where(typed.length > 0, tf.minimum(matches.first + at, size - 1), best)
    p = tf.where(typed.length > 0, p, tf.gather(scores, best) * floats(np.arange(WORDS) < size))
    counts, stride = spelling.lexicon.counts, id_count(spelling.lexicon)
    found = Candidates.of(
        spelling.code_points(spelling.rows(ids)),
        known=p,
        types=tf.ones(WORDS),
        counted=tf.gather(scores, ids + stride),
        recalled=tf.gather(scores, ids + 2 * stride),
        uses=take_log(counts, ids, counts.max()),
    )
    return found, ids


def stems(
    spelling: SpellingTables, typed: Typed, likely: Candidates, ids: tf.Tensor, new: Candidates
) -> Candidates:
    """Give likely words without their endings: an unseen word is often a known one's new form."""
    kept, rates = cuts(spelling.lexicon.words)
    rows = tf.abs(tf.concat([likely.rows[:STEMS], new.rows[:NEW_STEMS]], 0))
    new_lengths = tf.reduce_sum(tf.minimum(new.rows[:NEW_STEMS], 1.0), axis=1)
    lengths = tf.concat([floats(take(kept, ids[:STEMS])), new_lengths - 3], 0)
    rate = tf.concat([take_log(rates, ids[:STEMS]), tf.fill([NEW_STEMS], 0.3)], 0)
    exists = tf.minimum(tf.concat([likely.known[:STEMS], new.known[:NEW_STEMS]], 0) * 1e20, 1.0)
    rows *= 1 - at_least(floats(tf.range(spelling.width)), lengths[:, None])
    return Candidates.of(rows, inflected=rate * exists * floats(typed.length > 0))


def cuts(words: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """Find where each word's ending starts, and how often words ending so have a sibling there."""
    parted: Counter[str] = Counter()
    for pair in pairwise(words):
        shared = len(commonprefix(pair))
        parted.update(word[shared:] for word in pair if shared > 3)
    ends = Counter(word[cut:] for word in words for cut in range(4, len(word) + 1))
    best = [
        max(
            ((parted[word[cut:]] / (ends[word[cut:]] + 3), cut) for cut in range(4, len(word) + 1)),
            default=(0, 0),
        )
        for word in words
    ]
    rates, places = np.array(best).T
    return places.astype(int), rates.clip(0.01, 1)


def beginnings(spelling: SpellingTables, typed: Typed, matches: Matches) -> Candidates:
    """Give the beginnings, shared by several words, that promise to save most presses."""
    lexicon = spelling.lexicon
    lows, highs, depths = forks(lexicon.words)
    size = widest([lexicon.words[low][0] for low in lows])
    start = take(np.searchsorted(lows, np.arange(len(lexicon) + 1)), matches.low)
    blocks, _ = window(start, size)
    low, high, depth = (
        tf.reshape(take(in_blocks(column, size), blocks), [-1]) for column in (lows, highs, depths)
    )
    below = tf.cumsum(matches.p, exclusive=True)
    ends = [tf.clip_by_value(end - matches.first, 0, below.shape[0] - 1) for end in (low, high)]
    p = tf.gather(below, ends[1]) - tf.gather(below, ends[0])
    saved = tf.nn.relu(floats(depth) - floats(typed.length + 1))
    worth, best = tf.math.top_k(p * tf.sqrt(saved), BEGINNINGS)
    low, high, depth, p = (tf.gather(column, best) for column in (low, high, depth, p))
    rows = spelling.rows(low) * ints(tf.range(spelling.width) < depth[:, None])
    known = p * floats((worth > 0) & (typed.length > 0))
    points = tf.abs(spelling.code_points(rows))
    return Candidates.of(points, known=known, types=floats(high - low))


def forks(words: list[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Find the range and length of each beginning, of three letters or more, where words part."""
    found, opened = [], [(0, 0)]
    for i, (word, following) in enumerate(zip(words, [*words[1:], ""], strict=True)):
        shared, low = len(commonprefix([word, following])), i
        while opened[-1][1] > shared:
            low, depth = opened.pop()
            if depth > 2:
                found.append((low, i + 1, depth))
        if opened[-1][1] < shared:
            opened.append((low, shared))
    lows, highs, depths = np.array(sorted(found) or [(0, 0, 0)]).T
    return lows, highs, depths


def spelled(
    spelling: SpellingTables, typed: Typed, endings: Endings
) -> tuple[Candidates, tf.Tensor, tf.Tensor]:
    """Give the typed letters with each of the speller's endings.

    The other results are the same rows as letter ids, and the length of the speller's context.
    """
    alphabet = spelling.alphabet
    size = min(CONTEXT, alphabet.digits)
    powers = np.tril(np.tile(alphabet.base ** np.arange(size), (size, 1)))
    found = find(endings.keys, pack(typed.last(size, EDGE), powers))
    known = (found < len(endings.keys)) & (tf.range(size) <= typed.length)
    depth = tf.reduce_max(ints(known) * tf.range(1, size + 1))
    state = tf.gather(tf.concat([[0], found], 0), depth)
    letters = take(endings.letters, take(endings.ids, state))
    width = endings.letters.shape[1]
    place = tf.range(spelling.width) - typed.length
    ids = typed.ids + tf.gather(
        tf.pad(letters, [[0, 0], [1, 1]]), tf.clip_by_value(place, -1, width) + 1, axis=1
    )
    # With a foreign letter, or two that never meet in this language, any ending would be junk.
    is_native = tf.reduce_max(typed.ids) < alphabet.base - 1
    applies = (
        is_native & (depth >= 2) & (typed.length > 0) & (typed.length + width <= spelling.width)
    )
    chances = take_log(endings.chances, state) * floats(applies)
    return Candidates.of(spelling.code_points(ids), spelled=chances), ids, floats(depth)


class OwnWords(NamedTuple):
    """The typist's likeliest words outside the lexicon, of those with the first typed letter."""

    rows: tf.Tensor  # [NEAR, width]; those that begin with all the typed letters come first
    p: tf.Tensor  # [NEAR]; 0 for padding
    begin: tf.Tensor  # [NEAR]: 1 for those that begin with all the typed letters
    mass: tf.Tensor  # the probability of all that do

    @classmethod
    def of(
        cls, lexicon: Lexicon, typed: Typed, scores: tf.Tensor, spellings: tf.Tensor
    ) -> "OwnWords":
        """Pick them from `spellings`, [slot, width]."""
        points = floats(typed.points)
        wrong = tf.math.squared_difference(spellings * tf.minimum(points, 1.0), points)
        begin = 1 - at_least(tf.reduce_sum(wrong, 1), 1.0)
        p = scores[id_count(lexicon) - SLOTS : id_count(lexicon)] * (1 - at_least(wrong[:, 0], 1.0))
        at = tf.math.top_k(p * (begin + FORGOTTEN / 2), NEAR).indices
        mass = tf.reduce_sum(p * begin)
        return cls(tf.gather(spellings, at), tf.gather(p, at), tf.gather(begin, at), mass)

    def candidates(self) -> Candidates:
        """Give the likeliest that begin with the typed letters."""
        p = (self.p * self.begin)[:NEW]
        return Candidates.of(self.rows[:NEW], known=p, recalled=p)
