"""What the semi-Markov CRF sees of each letter and of each possible morph, as whole numbers.

Nearly every feature is a substring at some distance, so a word's substrings are looked up once.
"""

import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tonguetip.morphology.encoding import capitals
from tonguetip.morphology.examples import small
from tonguetip.morphology.labels import Morph

FOLDS = 5
# Substrings near a letter, as the offsets of their start and end.
_WINDOWS = [
    (start, end)
    for start in range(-4, 5)
    for end in range(start + 1, min(start + 6, 6))
    if (start <= 1 and end >= 0) or end - start <= 2
]
# A morph with so many letters before and after it. These are kept only where they were true.
SURROUNDINGS = ((0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2))


@dataclass(frozen=True)
class Features:
    """The substrings that features are made of, and lexicons of the morphs among them."""

    substrings: dict[str, int]  # 0 stands for all that are not here
    # By substring: how often it is a morph, what share of its uses that is, and its usual label.
    # A training word is shown the lexicon of the other folds, or it would seem always to be right.
    lexicons: np.ndarray  # the last is of all the words

    @classmethod
    def of(cls, words: Sequence[str], morphs: Sequence[Sequence[Morph]]) -> "Features":
        """Count the substrings and the morphs of the training words."""
        uses: dict[str, set[tuple[str, int]]] = defaultdict(set)
        for word, found in zip(map(small, words), morphs, strict=True):
            uses[word].update((word[first : last + 1], label) for first, last, label in found)
        seen = Counter(part for word in uses for part in set(_substrings(word)))
        kept = {part for part, times in seen.items() if times > 1}
        kept.update(morph for found in uses.values() for morph, _ in found)
        substrings = {part: i for i, part in enumerate(["", *sorted(kept)])}

        labels = 1 + max(label for found in morphs for _, _, label in found)
        as_morph = np.zeros((FOLDS + 1, len(substrings), labels), np.int32)
        anywhere = np.zeros(as_morph.shape[:2], np.int32)
        for word, used in uses.items():
            anywhere[_fold(word), [substrings.get(part, 0) for part in _substrings(word)]] += 1
            for morph, label in used:
                as_morph[_fold(word), substrings[morph], label] += 1
        anywhere[:, 0] = 0
        as_morph, anywhere = as_morph.sum(0) - as_morph, anywhere.sum(0) - anywhere
        times = as_morph.sum(2)
        usual = (times > 0) * (1 + as_morph.argmax(2))
        often = np.digitize(times, [1, 2, 3, 6, 20]) * 6
        often += np.digitize(anywhere - times, [1, 2, 4, 10, 50])
        share = usual * 6 + np.digitize(times / anywhere.clip(1), [0.01, 0.1, 0.3, 0.6, 0.95])
        return cls(substrings, np.stack([often, share, usual], 2))

    def keys(self, words: Sequence[str], training: bool = False) -> tuple[np.ndarray, np.ndarray]:
        """Give the keys of the features of letters and of spans, with -1 for an absent one.

        The words are of one length. The results are [word, letter, feature] and [word, span,
        feature], with the spans in the order of `np.triu_indices`.
        """
        size, letters = len(words[0]), list(map(small, words))
        table = np.zeros((len(words), size + 3, size + 3), np.int64)
        table[:, *np.triu_indices(size + 3, 1)] = [
            [self.substrings.get(part, 0) for part in _substrings(word)] for word in letters
        ]

        def between(start: np.ndarray, end: np.ndarray) -> np.ndarray:
            inside = (start >= -1) & (end <= size + 1)
            return table[:, (start + 1).clip(0, size + 2), (end + 1).clip(0, size + 2)] * inside

        at, raised = np.arange(size), np.pad(capitals(words), ((0, 0), (1, 1)))
        of_letters = [between(at + start, at + end) for start, end in _WINDOWS]
        of_letters += [table[:, 0, at + 1], table[:, 0, at + 2]]
        of_letters += [table[:, at + 1, -1], table[:, at + 2, -1]]
        case = raised[:, :-2] + 2 * raised[:, 1:-1] + 4 * raised[:, 2:]
        of_letters += [1 + case + 8 * at.clip(0, 2), (at + 1).clip(0, 12), (size - at).clip(0, 12)]

        start, last = np.triu_indices(size)
        end = last + 1
        length = (end - start).clip(0, 6)
        fold = np.array([[_fold(word) if training else -1] for word in letters])
        often, share, usual = np.moveaxis(self.lexicons[fold, between(start, end)], 2, 0)
        of_spans = [between(start - before, end + after) for before, after in SURROUNDINGS]
        of_spans += [(end - start).clip(0, 10) + 11 * (start == 0) + 22 * (end == size)]
        of_spans += [value * 7 + length for value in (often, share, between(last, end))]
        for earlier, later in ((1, 0), (-1, 0), (0, 1), (0, -1)):  # a known morph, a letter off
            near = self.lexicons[fold, between(start - earlier, end + later), 2]
            of_spans.append((near * 2 + (usual > 0)) * 7 + length)
        return _keyed(of_letters), _keyed(of_spans)


def _substrings(word: str) -> list[str]:
    """List the substrings of the word between two spaces, by start and then by end."""
    word = f" {word} "
    return [word[i:j] for i in range(len(word)) for j in range(i + 1, len(word) + 1)]


def _fold(word: str) -> int:
    return zlib.crc32(word.encode()) % FOLDS


def _keyed(features: list[np.ndarray]) -> np.ndarray:
    """Stack features along a last axis, as keys that no two features share. A 0 becomes -1."""
    values = np.stack(np.broadcast_arrays(*features), 2)
    return np.where(values > 0, values * len(features) + np.arange(len(features)), -1)
