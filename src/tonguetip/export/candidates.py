"""What could be offered for the letters typed so far, from four sources.

A candidate is a row of code points. A whole word ends with a space, so that "a begins b" and
"the presses that it saves" mean the same for whole and for partial words.
"""

from dataclasses import dataclass
from os.path import commonprefix
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tonguetip.export.mixture import BEST, SLOTS, id_count
from tonguetip.export.spelling import Spelling, Typed
from tonguetip.export.tables import (
    BLOCK,
    at_least,
    between,
    blocked,
    find,
    floats,
    ints,
    pack,
    take,
    take_log,
    window,
)
from tonguetip.models.lexicon import Lexicon
from tonguetip.models.speller import CONTEXT, EDGE, Endings

WORDS, BEGINNINGS, NEW = 12, 6, 4  # candidates of each kind


class Candidates(NamedTuple):
    rows: tf.Tensor
    known: tf.Tensor  # probability, in this context, of the known words that it covers
    spelled: tf.Tensor  # the speller's chance of it, if the word turns out to be unseen
    types: tf.Tensor  # how many words of the lexicon it covers


@dataclass(frozen=True)
class Matches:
    """The words of the lexicon that begin with the typed letters, within a fixed window."""

    low: tf.Tensor
    high: tf.Tensor
    first: tf.Tensor  # the id at which the window starts
    p: tf.Tensor  # 0 for the other words in the window

    @classmethod
    def of(cls, spelling: Spelling, typed: Typed, scores: tf.Tensor) -> "Matches":
        low, high = spelling.range(typed)
        size = widest([word[0] for word in spelling.lexicon.words])
        blocks, positions = window(low, size)
        shape = blocked(np.zeros(scores.shape[0]), size).shape
        padded = tf.pad(scores, [[0, shape[0] * BLOCK - scores.shape[0]]])
        p = tf.reshape(tf.gather(tf.reshape(padded, shape), blocks), [-1])
        return cls(low, high, blocks[0] * BLOCK, p * between(positions, low, high))


def widest(first_letters: list[str]) -> int:
    """The most items that share a first letter, which bounds every range."""
    return int(np.unique(first_letters, return_counts=True)[1].max(initial=1))


def words(spelling: Spelling, typed: Typed, scores: tf.Tensor, matches: Matches) -> Candidates:
    p, at = tf.math.top_k(matches.p, WORDS)
    best = ints(scores[-BEST:][:WORDS])
    ids = tf.where(
        typed.length > 0, tf.minimum(matches.first + at, len(spelling.lexicon) - 1), best
    )
    p = tf.where(
        typed.length > 0,
        p,
        tf.gather(scores, best) * floats(np.arange(WORDS) < len(spelling.lexicon)),
    )
    return Candidates(spelling.code_points(spelling.rows(ids)), p, tf.zeros(WORDS), tf.ones(WORDS))


def beginnings(spelling: Spelling, typed: Typed, matches: Matches) -> Candidates:
    """The beginnings that several words share: the forks of the lexicon's trie."""
    lexicon = spelling.lexicon
    lows, highs, depths = _forks(lexicon.words)
    size = widest([lexicon.words[low][0] for low in lows])
    start = take(np.searchsorted(lows, np.arange(len(lexicon) + 1)), matches.low)
    blocks, _ = window(start, size)
    low, high, depth = (
        tf.reshape(take(blocked(column, size), blocks), [-1]) for column in (lows, highs, depths)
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
    return Candidates(points, known, tf.zeros(BEGINNINGS), floats(high - low))


def _forks(words: list[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The range and length of each beginning, of three letters or more, at which words part."""
    forks, opened = [], [(0, 0)]
    for i, (word, following) in enumerate(zip(words, [*words[1:], ""], strict=True)):
        shared, low = len(commonprefix([word, following])), i
        while opened[-1][1] > shared:
            low, depth = opened.pop()
            forks += [(low, i + 1, depth)] if depth > 2 else []
        if opened[-1][1] < shared:
            opened.append((low, shared))
    lows, highs, depths = np.array(sorted(forks) or [(0, 0, 0)]).T
    return lows, highs, depths


def spelled(spelling: Spelling, typed: Typed, endings: Endings) -> tuple[Candidates, tf.Tensor]:
    """The speller's endings, and how many letters of context it had."""
    alphabet = spelling.alphabet
    size = min(CONTEXT, alphabet.digits)
    powers = np.tril(np.tile(alphabet.base ** np.arange(size), (size, 1)))
    found = find(endings.keys, pack(typed.last(size, EDGE), powers))
    known = (found < len(endings.keys)) & (tf.range(size) <= typed.length)
    depth = tf.reduce_max(ints(known) * tf.range(1, size + 1))
    state = tf.gather(tf.concat([[0], found], 0), depth)
    letters = spelling.code_points(take(endings.letters, take(endings.ids, state)))
    width = endings.letters.shape[1]
    place = tf.range(spelling.width) - typed.length
    rows = tf.gather(
        tf.pad(letters, [[0, 0], [1, 1]]), tf.clip_by_value(place, -1, width) + 1, axis=1
    )
    # With a foreign letter, or two that never meet in this language, any ending would be junk.
    is_native = tf.reduce_max(typed.ids) < alphabet.base - 1
    applies = (
        is_native & (depth >= 2) & (typed.length > 0) & (typed.length + width <= spelling.width)
    )
    chances = take_log(endings.chances, state) * floats(applies)
    nothing = tf.zeros_like(chances)
    return Candidates(rows + floats(typed.points), nothing, chances, nothing), floats(depth)


def new_words(
    lexicon: Lexicon, typed: Typed, scores: tf.Tensor, spellings: tf.Tensor
) -> tuple[Candidates, tf.Tensor]:
    """The typist's own words that begin with the typed letters, and the probability of them all."""
    points = floats(typed.points)
    distance = tf.reduce_sum(
        tf.math.squared_difference(spellings * tf.minimum(points, 1.0), points), 1
    )
    p = scores[id_count(lexicon) - SLOTS : id_count(lexicon)] * (1 - at_least(distance, 1.0))
    best, at = tf.math.top_k(p, NEW)
    return Candidates(tf.gather(spellings, at), best, tf.zeros(NEW), tf.zeros(NEW)), tf.reduce_sum(
        p
    )
