"""The guard: it stops a blocked word that is made up or learned, without saying which word it is.

Whatever recognises a word also lets anyone test a guess, salted or not. So the guard recognises no
word. It sorts all strings into buckets and stops whole buckets, and a guess that it stops is most
likely one of the innocent strings in them.
"""

from collections.abc import Collection
from typing import NamedTuple

PRIME, FACTOR = 67_108_859, 48_271_009  # their product is exact in a script's numbers
BUCKETS_PER_WORD = 128  # at least, and under twice as many


class Guard(NamedTuple):
    """The buckets that are stopped: at most one in BUCKETS_PER_WORD."""

    buckets: int
    stopped: list[int]  # sorted

    @classmethod
    def of(cls, blocked: Collection[str]) -> "Guard":
        """Stop the buckets of some folded words.

        Every guard has the same hash and a power of two of buckets. With salts of their own, two
        releases would stop different innocent strings, and only the blocked words in common.
        """
        words = set(blocked)
        buckets = BUCKETS_PER_WORD << max(len(words) - 1, 0).bit_length()
        return cls(buckets, sorted({_hash(word) % buckets for word in words}))


def factors(width: int) -> list[int]:
    """Give what the hash multiplies each place's code point by, before it sums them up."""
    return [pow(FACTOR, place + 1, PRIME) for place in range(width)]


def _hash(word: str) -> int:
    return sum(ord(c) * factor for c, factor in zip(word, factors(len(word)), strict=True)) % PRIME
