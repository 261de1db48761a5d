"""Every way to cut a word into labelled morphs, weighed at once: the inference of a CRF.

A batch holds words of one length. `scores[word, first letter, last letter, label]` scores each
possible morph, and `follows[label, next label]` each pair of neighbours. Its extra last row and
column stand for the edges of the word.
"""

from collections.abc import Callable

import numpy as np

from tonguetip.morphology.batches import batchwise
from tonguetip.morphology.cuts import Segment, cut_at

NEVER = -1e4
THRESHOLD = "toll"  # the key of `best_cuts`'s threshold, in params.yaml and in stored segmenters
PLACES = 4  # of a letter: first in its morph, last, anywhere in it, and alone

# For words of one length, the probability of each [word, first letter, last letter] being a morph.
Chances = Callable[[list[str]], np.ndarray]


def spanned(letters: np.ndarray) -> np.ndarray:
    """Add letters' scores, [word, letter, place, label], up into every possible morph's score."""
    first, last, within, alone = letters.transpose(2, 0, 1, 3)
    so_far, each = within.cumsum(1), np.arange(letters.shape[1])
    scores = (first + within - so_far)[:, :, None] + (last + so_far)[:, None]
    scores[:, each, each] += alone
    return scores


def by_letter(morphs: np.ndarray) -> np.ndarray:
    """Take a gradient by morphs back to the letters. It is the transpose of `spanned`."""
    first, last, each = morphs.sum(2), morphs.sum(1), np.arange(morphs.shape[1])
    return np.stack([first, last, (first - last).cumsum(1) + last, morphs[:, each, each]], 2)


def expected(scores: np.ndarray, follows: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Give each morph's probability, each pair's expected count, and each word's log total.

    The first two are shaped like `scores` and `follows`.
    """
    size = scores.shape[1]
    scores = scores + NEVER * np.tri(size, k=-1, dtype=scores.dtype)[..., None]
    into, ended, total = _sweep(scores, follows)
    after, begun, _ = _sweep(scores[:, ::-1, ::-1].swapaxes(1, 2), follows.T)
    after, begun = after[:, ::-1], begun[:, ::-1]
    morphs = _exp(scores + (into - total[:, None, None])[:, :, None] + after[:, None])

    left, right = ended[:, :-1] - total[:, None, None], begun[:, 1:]
    top = right.max(2, keepdims=True)
    pairs = np.zeros_like(follows)
    pairs[:-1, :-1] = np.tensordot(_exp(left + top), _exp(right - top), ((0, 1), (0, 1)))
    pairs *= np.exp(follows)
    pairs[-1, :-1], pairs[:-1, -1] = morphs[:, 0].sum((0, 1)), morphs[:, :, -1].sum((0, 1))
    return morphs, pairs, total


def gradients(
    scores: np.ndarray, follows: np.ndarray, right: np.ndarray
) -> tuple[float, np.ndarray, np.ndarray]:
    """Give the mean loss, and the summed loss's gradient by `scores` and by `follows`.

    `right` has the true morphs in order, as rows of word, first letter, last letter and label.
    """
    morphs, pairs, total = expected(scores, follows)
    _, first, last, label = right.T
    before, final = np.where(first == 0, -1, np.roll(label, 1)), label[last == scores.shape[1] - 1]
    score = scores[tuple(right.T)].sum() + follows[before, label].sum() + follows[final, -1].sum()
    morphs[tuple(right.T)] -= 1
    np.subtract.at(pairs, (before, label), 1)
    np.subtract.at(pairs, (final, -1), 1)
    return float(total.sum() - score) / len(scores), morphs, pairs


def cutter(chances: Chances, threshold: float) -> Segment:
    """Make a segmenter from a function that gives each possible morph's probability."""

    def cut(words: list[str]) -> list[list[str]]:
        return list(map(cut_at, words, best_cuts(chances(words), threshold)))

    return lambda words: batchwise(cut, words)


def best_cuts(chances: np.ndarray, threshold: float) -> list[list[int]]:
    """Find the cuts that promise the most right morphs, from [word, first letter, last letter].

    A morph gains its chance, less the `threshold`. With half of the F1 that is within reach as the
    threshold, this maximises expected F1, where the likeliest analysis would only get most whole
    words right.
    """
    count, size, _ = chances.shape
    gain, start = np.zeros((count, size + 1)), np.zeros((count, size + 1), int)
    for end in range(1, size + 1):
        ways = gain[:, :end] + chances[:, :end, end - 1] - threshold
        gain[:, end], start[:, end] = ways.max(1), ways.argmax(1)
    found = []
    for starts in start.tolist():
        cuts = [size]
        while starts[cuts[-1]]:
            cuts.append(starts[cuts[-1]])
        found.append(cuts[:0:-1])
    return found


def _sweep(scores: np.ndarray, follows: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Sum over paths from the left, in logarithms: the forward algorithm.

    The sums are of the paths that enter a label at a letter and that end one there, both [word,
    letter, label], and of all paths, [word].
    """
    count, size, _, labels = scores.shape
    into, ended = np.empty((2, count, size, labels), scores.dtype)
    steps, entering = np.exp(follows[:-1]), follows[-1:]
    for i in range(size):
        into[:, i] = entering[:, :-1]
        ways = into[:, : i + 1] + scores[:, : i + 1, i]
        top = ways.max((1, 2))[:, None]
        sums = _exp(ways - top[..., None]).sum(1)
        ended[:, i], entering = np.log(sums) + top, np.log(sums @ steps) + top
    return into, ended, entering[:, -1]


def _exp(values: np.ndarray) -> np.ndarray:
    """Take `exp` with a floor, since arithmetic on denormal numbers is many times slower."""
    return np.exp(np.maximum(values, -30))
