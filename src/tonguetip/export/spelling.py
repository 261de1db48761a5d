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
    """The letters of one word, as an input of the graph gives them."""

    points: tf.Tensor  # [width] code points, padded with 0
    ids: tf.Tensor  # [width] letter ids
    length: tf.Tensor

    def last(self, size: int, before: int = 0) -> tf.Tensor:
        """Give the last letters, [size], last first. The id `before` and then 0s pad them."""
        padded = tf.concat([np.array([0] * (size - 1) + [before], np.int32), self.ids], 0)
        return tf.gather(padded, self.length + (size - 1 - np.arange(size, dtype=np.int32)))


class SpellingTables:
    """The tables that spell each word of the lexicon, and that find words by their letters.

    A word's row is its letters, then EDGE (a space), then padding.
    """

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
        """Turn code points, [width], into letter ids.

        The lookup is a perfect hash: the smallest modulus at which no two letters collide.
        """
        known = self.points[2:-1]
        modulus = next(m for m in count(len(known)) if len(set(known % m)) == len(known))
        slots = np.zeros(modulus, int)
        slots[known % modulus] = np.arange(2, len(known) + 2)
        ids, filled = take(slots, points % modulus), ints(points > 0)
        ids = tf.where(take(self.points, ids) == points, ids, self.alphabet.base - 1)
        return Typed(points, ids * filled, tf.reduce_sum(filled))

    def rows(self, words: tf.Tensor) -> tf.Tensor:
        """Spell word ids as letter ids, [word, width]. A capital's id has `base` added."""
        at = take(self.starts, words)[:, None] + tf.range(self.width)
        inside = at < take(self.starts, words + 1)[:, None]
        return take(self.letters, tf.where(inside, at, len(self.letters) - 1))

    def code_points(self, rows: tf.Tensor) -> tf.Tensor:
        """Turn letter ids into code points, as floats for speed. A capital's is negated."""
        return floats(take(np.concatenate([self.points, -self.points]), rows))

    def small(self, rows: tf.Tensor) -> tf.Tensor:
        """Turn the ids of capitals into those of their small letters."""
        return take(np.tile(np.arange(self.alphabet.base), 2), rows)

    def bounds(self, ids: tf.Tensor, length: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """Give the keys from which, and below which, words begin with each of [row, width]."""
        low = pack(ids[:, : self.digits], self.powers)
        span = np.append(self.alphabet.base * self.powers, 1).astype(np.int64)
        return low, low + tf.gather(span, tf.minimum(length, self.digits))

    def range(self, typed: Typed) -> tuple[tf.Tensor, tf.Tensor]:
        """Find the ids from which, and below which, words begin with what was typed."""
        low, high = self._ranges(typed.ids[None], typed.length[None], ways=16)
        return low[0], high[0]

    def begin_words(self, ids: tf.Tensor) -> tf.Tensor:
        """Mark with 1 each of [row, width] letter ids that a word's row begins with."""
        low, high = self._ranges(ids, tf.reduce_sum(tf.minimum(ids, 1), axis=1), ways=4)
        return floats(low < high)

    def _ranges(self, ids: tf.Tensor, lengths: tf.Tensor, ways: int) -> tuple[tf.Tensor, tf.Tensor]:
        """Find the words that begin with each of [row, width], by a `search` of so many `ways`."""
        bounds = self.bounds(ids * ints(ids != EDGE), lengths)  # a key ends without an EDGE
        low, high = tf.split(search(self.keys, tf.concat(bounds, 0), ways), 2)
        is_long = tf.reduce_any((lengths > self.digits) & (low < high))
        return tf.cond(is_long, lambda: self._narrow(ids, low, high), lambda: (low, high))

    def _narrow(self, ids: tf.Tensor, low: tf.Tensor, high: tf.Tensor) -> tuple[tf.Tensor, ...]:
        """Narrow ranges by comparing their words in full, since a key holds few letters."""
        # [2 * row]: each row's first word is sought, and then the first word past its last.
        ids, first, past = (tf.tile(t, [2, 1][: len(t.shape)]) for t in (ids, low, high))
        passes_equals = np.repeat(np.array([0, 1], np.int32), low.shape[0])
        widest = int(np.unique(self.keys, return_counts=True)[1].max())
        for step in reversed([2**power for power in range(widest.bit_length())]):
            words = tf.minimum(first + (step - 1), len(self.lexicon) - 1)
            differences = (self.small(self.rows(words)) - ids) * tf.minimum(ids, 1)
            place = tf.argmax(floats(differences != 0), axis=1, output_type=tf.int32)
            is_before = tf.gather(differences, place, batch_dims=1) < passes_equals
            first += step * ints(is_before & (first + step <= past))
        is_long = ids[: low.shape[0], self.digits] > 0
        narrowed = zip(tf.split(first, 2), (low, high), strict=True)
        return tuple(tf.where(is_long, new, old) for new, old in narrowed)

    def word_id(self, typed: Typed, low: tf.Tensor, high: tf.Tensor) -> tf.Tensor:
        """Give the id of exactly what was typed, the first of its range, or `unseen`."""
        at = tf.minimum(take(self.starts, low) + typed.length, len(self.letters) - 1)
        return tf.where((low < high) & (take(self.letters, at) == EDGE), low, self.lexicon.unseen)
