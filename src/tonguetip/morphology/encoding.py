"""Words as arrays: letter ids for the methods, and bytes to store among weights."""

from collections.abc import Iterable, Sequence

import numpy as np

from tonguetip.morphology.examples import small


def alphabet_of(words: Iterable[str]) -> np.ndarray:
    """List the code points of the words' small letters, in order."""
    return np.array(sorted({ord(letter) for word in words for letter in small(word)}))


def numbered(words: Sequence[str], alphabet: np.ndarray) -> np.ndarray:
    """Give words of one length as ids from 1, [word, letter]. An unknown letter is 0."""
    places = {chr(point): i for i, point in enumerate(alphabet, 1)}
    return np.array([[places.get(letter, 0) for letter in small(word)] for word in words])


def capitals(words: Sequence[str]) -> np.ndarray:
    """Mark capitals with 1, [word, letter]. An inner one, as in `isiZulu`, begins a morph."""
    return np.array([[letter.isupper() for letter in word] for word in words], np.int64)


def packed(strings: Iterable[str]) -> np.ndarray:
    """Pack strings, which hold no line end, into an array of bytes."""
    return np.frombuffer("\n".join(strings).encode(), np.uint8)


def unpacked(array: np.ndarray) -> list[str]:
    """Give back the strings that `packed` took."""
    return array.tobytes().decode().split("\n")
