"""Words that the typist may have meant: with accents left out, or after one slip of the thumb.

Both look words up by their skeleton, which is their letters without accents or apostrophes.
"""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tonguetip.corpus.accents import is_accent
from tonguetip.export.candidates import Matches, OwnWords, widest
from tonguetip.export.spelling import SpellingTables, Typed
from tonguetip.export.tables import at_least, between, floats, in_blocks, ints, search, take, window

MEANT, OWN_MEANT = 4, 2  # candidates from the lexicon, and from the typist's own words
SHORTEST_SLIP = 4  # letters; anything shorter is one slip away from too many words
SLIP_LETTERS = 48  # the commonest letters are tried as the one that was missed

# How likely it is that these letters were typed for a word that they do not begin.
NO_ACCENTS, SOME_ACCENTS, SLIP = 0.03, 0.002, 0.002
COMBINING = 0x300, 0x370  # the accents that all alphabets share: from the first, below the second


def is_optional(sign: str) -> bool:
    """Say whether typists often leave a sign out: an accent, apostrophe, hyphen or joiner."""
    return is_accent(sign) or sign in "'’ʼʻꞌ`´ʾʿ-\u200c\u200d"


def _chance_without_accents(length: tf.Tensor, typed: Typed) -> tf.Tensor:
    """Give the chance that letters with a skeleton of this length stand for other accents."""
    return tf.where(length < typed.length, SOME_ACCENTS, NO_ACCENTS) * floats(length > 1)


class Meant(NamedTuple):
    """Words that do not begin with the typed letters, but may be meant by them."""

    rows: tf.Tensor  # [candidate, width]
    p: tf.Tensor  # [candidate]
    accented: tf.Tensor  # 1 if any word begins with the typed letters but for accents, else 0


class Corrections:
    """The lexicon sorted by skeleton, and the two searches of it."""

    def __init__(self, spelling: SpellingTables) -> None:
        self.spelling, alphabet = spelling, spelling.alphabet
        accents = {ord(sign): None for sign in alphabet.letters if is_optional(sign)}
        skeletons = [word.translate(accents) for word in spelling.lexicon.words]
        keys = alphabet.keys(skeletons, spelling.digits)
        self.order = np.argsort(keys, kind="stable")
        self.keys = keys[self.order]
        self.size = widest([skeleton[:1] for skeleton in skeletons])
        self.in_skeleton = np.array(
            [0, 0, *(not is_optional(sign) for sign in alphabet.letters), 1]
        )
        uses = np.bincount(alphabet.encode("".join(skeletons)), minlength=1)
        self.common = np.argsort(-uses, kind="stable")[: min(SLIP_LETTERS, (uses > 0).sum())]

    def find(
        self, typed: Typed, scores: tf.Tensor, matches: Matches, nothing_fits: tf.Tensor
    ) -> Meant:
        """Give the MEANT words of the lexicon that are likeliest to be meant.

        Slips are sought only if `nothing_fits` the letters as they were typed.
        """
        skeletons, lengths = self._skeletons(typed.ids[None])
        skeleton, length = skeletons[0], lengths[0]
        found = search(self.keys, tf.concat(self.spelling.bounds(skeleton[None], lengths), 0))
        blocks, positions = window(found[0], self.size)
        ids = tf.reshape(take(in_blocks(self.order, self.size), blocks), [-1])
        p = tf.gather(scores, ids) * between(positions, found[0], found[1])
        p *= 1 - between(floats(ids), matches.low, matches.high)
        p, best = tf.math.top_k(p, MEANT)
        p *= _chance_without_accents(length, typed)
        accented = p[0] > 0
        ids = tf.gather(ids, best)
        is_long = length > self.spelling.digits
        slipped = nothing_fits & (length >= SHORTEST_SLIP) & ((p[0] == 0) | is_long)
        ids, p = tf.cond(slipped, lambda: self._slips(skeleton, length, scores), lambda: (ids, p))
        p = tf.cond(is_long, lambda: p * self._verify(skeleton, length, ids), lambda: p)
        rows = self.spelling.code_points(self.spelling.rows(ids))
        return Meant(rows, p, floats(accented & (tf.reduce_max(p) > 0)))

    def find_own(self, typed: Typed, own: OwnWords) -> Meant:
        """Give the OWN_MEANT likeliest of the typist's words that match without accents."""
        rows = tf.concat([floats(typed.points)[None], own.rows], 0)  # [1 + word, width]
        kept = at_least(rows, 1.0) - between(rows, *COMBINING)
        for sign in filter(is_optional, self.spelling.alphabet.letters):
            if ord(sign) not in range(*COMBINING):
                kept *= at_least(tf.abs(rows - ord(sign)), 1.0)
        places = ints(tf.cumsum(kept, axis=1, exclusive=True))  # in each row's skeleton
        skeleton = tf.scatter_nd(places[0][:, None], (rows * kept)[0], [self.spelling.width])
        wanted = tf.gather(skeleton, places[1:])
        wrong = tf.reduce_sum(tf.abs(own.rows - wanted) * tf.minimum(wanted, kept[1:]), axis=1)
        p, best = tf.math.top_k(own.p * (1 - at_least(wrong + own.begin, 1.0)), OWN_MEANT)
        p *= _chance_without_accents(ints(tf.reduce_sum(kept[0])), typed)
        following = tf.gather(own.rows, tf.minimum(typed.length, self.spelling.width - 1), axis=1)
        accent_follows = tf.reduce_max(own.p * own.begin * between(following, *COMBINING))
        return Meant(tf.gather(own.rows, best), p, floats(p[0] + accent_follows > 0))

    def with_accents(self, typed: Typed) -> tf.Tensor:
        """Give the typed letters' ids with each accent after them, [accent, width]."""
        alphabet = self.spelling.alphabet
        signs = "".join(filter(is_accent, alphabet.letters)) or "\0"  # no tensor may be empty
        accents = alphabet.encode(signs).astype(np.int32)
        return typed.ids + accents[:, None] * ints(tf.range(self.spelling.width) == typed.length)

    def _skeletons(self, rows: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """Drop the accents from letter ids, [row, width]. Give each row's new length too."""
        kept = take(self.in_skeleton, rows)
        count, width = rows.shape
        at = (
            tf.cumsum(kept, axis=1, exclusive=True)
            + np.arange(count, dtype=np.int32)[:, None] * width
        )
        flat = tf.scatter_nd(
            tf.reshape(at, [-1, 1]), tf.reshape(rows * kept, [-1]), [count * width]
        )
        return tf.reshape(flat, rows.shape), tf.reduce_sum(kept, axis=1)

    def _slips(
        self, skeleton: tf.Tensor, length: tf.Tensor, scores: tf.Tensor
    ) -> tuple[tf.Tensor, tf.Tensor]:
        """Give the ids and chances, [MEANT], of the likeliest words one edit from a skeleton.

        Each edit of the skeleton, [width], is a range of keys, and all ranges are searched at once.
        """
        digits, base = self.spelling.digits, self.spelling.alphabet.base
        powers = self.spelling.powers.astype(np.int64)
        ids, places = tf.cast(skeleton[: digits + 1], tf.int64), np.arange(digits, dtype=np.int32)
        # Edited keys are sums: the letters before a place, one put there, and those after it.
        here = ids[:-1] * powers
        before = tf.cumsum(here, exclusive=True)
        after = tf.cumsum(here, exclusive=True, reverse=True)
        pulled = tf.cumsum(ids[1:] * powers, reverse=True)
        next_powers = np.append(powers[1:], 0)
        pushed = tf.cumsum(ids[:-1] * next_powers, reverse=True)
        put = (self.common[:, None] * powers).astype(np.int64)
        swapped = before + here + after + (ids[1:] - ids[:-1]) * (powers - next_powers)
        edits = [
            ((before + after)[None] + put, length, places < length),
            ((before + pushed)[None] + put, length + 1, places < length),
            ((before + pulled)[None], length - 1, places < length),
            (swapped[None], length, places < length - 1),
        ]
        spans = np.append(base * powers, 1).astype(np.int64)
        lows, highs = [], []
        for keys, edited_length, applies in edits:
            span = tf.gather(spans, tf.minimum(edited_length, digits)) * tf.cast(applies, tf.int64)
            lows.append(tf.reshape(keys, [-1]))
            highs.append(tf.reshape(keys + span, [-1]))
        ends = search(self.keys, tf.concat(lows + highs, 0), ways=2)
        signs = np.repeat(np.array([1, -1], np.float32), ends.shape[0] // 2)
        covered = tf.cumsum(tf.scatter_nd(ends[:, None], signs, [len(self.keys) + 1]))
        order = take(np.append(self.order, 0)[None], tf.minimum(length[None], 0))[0]
        p, best = tf.math.top_k(
            tf.gather(scores, order) * tf.minimum(covered, 1.0), min(MEANT, len(self.keys))
        )
        padding = [[0, MEANT - p.shape[0]]]
        return tf.pad(tf.gather(order, best), padding), tf.pad(p * SLIP, padding)

    def _verify(self, skeleton: tf.Tensor, length: tf.Tensor, ids: tf.Tensor) -> tf.Tensor:
        """Mark with 1 each of the words, [MEANT], that truly begins within one edit.

        A key holds only a word's first letters, so a long skeleton needs this check.
        """
        rows, _ = self._skeletons(self.spelling.small(self.spelling.rows(ids)))
        width, typed = self.spelling.width, floats(tf.range(self.spelling.width) < length)
        wrong = floats(rows != skeleton) * typed
        first = tf.argmax(wrong, axis=1, output_type=tf.int32)[:, None]
        later = floats(tf.range(width) > first)
        longer = floats(tf.pad(rows[:, 1:], [[0, 0], [0, 1]]) != skeleton) * typed
        shorter = floats(tf.pad(rows[:, :-1], [[0, 0], [1, 0]]) != skeleton) * typed
        at_first, at_second = floats(tf.range(width) == first), floats(tf.range(width) == first + 1)
        errors = [
            wrong * later,
            longer * (later + at_first),
            shorter * later,
            longer * at_first + shorter * at_second + wrong * (later - at_second),
        ]
        return floats(tf.reduce_min(tf.reduce_sum(tf.stack(errors), axis=2), axis=0) == 0)
