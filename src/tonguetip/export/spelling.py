"""The lexicon's letters in the graph: from typed letters to a range of words, and back."""

from dataclasses import dataclass
from itertools import count

import numpy as np
import tensorflow as tf

from tonguetip.export.tables import floats, ints, pack, search, take
from tonguetip.models.counts.speller import EDGE
from tonguetip.models.lexicon import LONGEST_WORD, Lexicon


@dataclass(frozen=True)
class Typed:
    points: tf.Tensor  # code points, padded with 0
    ids: tf.Tensor  # letter ids
    length: tf.Tensor

    def last(self, size: int, before: int = 0) -> tf.Tensor:
        """The last letters, last first; then the id `before`, then 0s."""
        padded = tf.concat([np.array([0] * (size - 1) + [before], np.int32), self.ids], 0)
        return tf.gather(padded, self.length + (size - 1 - np.arange(size, dtype=np.int32)))


class Spelling:
    """A word's row is its letters, then EDGE (a space), then padding."""

    def __init__(self, lexicon: Lexicon, capitals: list[list[bool]]) -> None:
        self.lexicon, self.alphabet = lexicon, lexicon.alphabet
        self.width = int(np.clip(max(map(len, lexicon.words)) + 4, 32, LONGEST_WORD + 1))
        self.digits = min(self.alphabet.digits, 12)
        self.powers = self.alphabet.base ** np.arange(self.digits)[::-1]
        self.keys = self.alphabet.keys(lexicon.words, self.digits)
        self.points = np.array([0, *map(ord, " " + self.alphabet.letters), 0])
        raised = np.array([flag for flags in capitals for flag in (*flags, False)])
        letters = self.alphabet.encode(" ".join(lexicon.words) + " ")
        self.letters = np.append(letters + self.alphabet.base * raised, 0)
        self.starts = np.cumsum([0] + [len(word) + 1 for word in lexicon.words])

    def read(self, points: tf.Tensor) -> Typed:
        """Letter ids, through the smallest modulus at which no two letters collide."""
        known = self.points[2:-1]
        modulus = next(m for m in count(len(known)) if len(set(known % m)) == len(known))
        slots = np.zeros(modulus, int)
        slots[known % modulus] = np.arange(2, len(known) + 2)
        ids, filled = take(slots, points % modulus), ints(points > 0)
        ids = tf.where(take(self.points, ids) == points, ids, self.alphabet.base - 1)
        return Typed(points, ids * filled, tf.reduce_sum(filled))

    def rows(self, words: tf.Tensor) -> tf.Tensor:
        """Letter ids, with `base` added to a capital's."""
        at = take(self.starts, words)[:, None] + tf.range(self.width)
        inside = at < take(self.starts, words + 1)[:, None]
        return take(self.letters, tf.where(inside, at, len(self.letters) - 1))

    def code_points(self, rows: tf.Tensor) -> tf.Tensor:
        """As floats, for speed. A capital is its small letter's code point, negated."""
        return floats(take(np.concatenate([self.points, -self.points]), rows))

    def small(self, rows: tf.Tensor) -> tf.Tensor:
        return take(np.tile(np.arange(self.alphabet.base), 2), rows)

    def bounds(self, ids: tf.Tensor, length: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """The keys from which, and below which, words begin with each row of letters."""
        low = pack(ids[:, : self.digits], self.powers)
        span = np.append(self.alphabet.base * self.powers, 1).astype(np.int64)
        return low, low + tf.gather(span, tf.minimum(length, self.digits))

    def range(self, typed: Typed) -> tuple[tf.Tensor, tf.Tensor]:
        """The ids from which, and below which, words begin with what was typed."""
        found = search(self.keys, tf.concat(self.bounds(typed.ids[None], typed.length[None]), 0))
        low, high = found[0], found[1]
        is_long = (typed.length >= self.digits) & (low < high)
        return tf.cond(is_long, lambda: self._narrow(typed, low, high), lambda: (low, high))

    def _narrow(self, typed: Typed, low: tf.Tensor, high: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """A key holds only the first letters, so the words that share it are compared in full."""
        words = low + tf.range(np.unique(self.keys, return_counts=True)[1].max(), dtype=tf.int32)
        rows = self.small(self.rows(tf.minimum(words, high - 1)))
        differences = tf.reduce_sum(floats(rows != typed.ids) * floats(typed.ids > 0), axis=1)
        matches = ints((differences == 0) & (words < high))
        first = low + tf.argmax(matches, output_type=tf.int32)
        return first, first + tf.reduce_sum(matches)

    def word_id(self, typed: Typed, low: tf.Tensor, high: tf.Tensor) -> tf.Tensor:
        """The id of exactly what was typed, which is the first of its range, or `unseen`."""
        at = tf.minimum(take(self.starts, low) + typed.length, len(self.letters) - 1)
        return tf.where((low < high) & (take(self.letters, at) == EDGE), low, self.lexicon.unseen)
