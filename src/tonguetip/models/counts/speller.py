"""The speller: a character n-gram over word types, for words that were never seen.

What it expects next depends only on its state, the last few letters. So the best endings of
every state are searched for here, once, and the graph only looks them up.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tonguetip.models.counts.kneser_ney import KneserNey
from tonguetip.models.counts.tables import locate
from tonguetip.models.lexicon import Alphabet, histories

CONTEXT = 6  # letters
ENDINGS = 6  # stored for each state
ENDING_LETTERS = 8
BEAM, BRANCHES = 8, 4
EDGE = 1  # the id of a word's edge
MOST_STATES, MOST_ENDINGS = 60_000, 2**16


@dataclass(frozen=True)
class Endings:
    """The likeliest ways for a word to go on from each state, as the graph stores them."""

    keys: np.ndarray  # sorted; a state's last letter is its key's lowest digit
    ids: np.ndarray  # [state, ending], into `letters`
    chances: np.ndarray  # [state, ending]
    letters: np.ndarray  # [distinct ending, letter]; a whole word ends with EDGE

    @property
    def size(self) -> int:
        """The bytes that these take in the graph."""
        key_bytes = 4 if self.keys.max() < 2**31 else 8
        letter_bytes = 1 if self.letters.max(initial=0) < 256 else 2
        return key_bytes * len(self.keys) + 3 * self.ids.size + letter_bytes * self.letters.size


@dataclass(frozen=True)
class Speller:
    """A Kneser-Ney model of the letters of words, which gives any spelling a probability."""

    alphabet: Alphabet
    model: KneserNey

    @classmethod
    def of(
        cls, words: list[str], alphabet: Alphabet, borrowed: Mapping[str, float] | None = None
    ) -> "Speller":
        """Fit a speller in which each of `words` counts once, and each `borrowed` one by weight."""
        weighed = {**(borrowed or {}), **dict.fromkeys(words or [""], 1.0)}
        history, letters = _rows(list(weighed), alphabet)
        weights = np.repeat(list(weighed.values()), [len(word) + 1 for word in weighed])
        return cls(alphabet, KneserNey.fit(history, letters, alphabet.base, weights))

    def log_probability(self, words: list[str]) -> np.ndarray:
        """Give the natural log of each word's probability, its end included."""
        if not words:
            return np.zeros(0)
        history, letters = _rows(words, self.alphabet)
        p = self.model.probability(history, letters, self.alphabet.base - 1)
        p[letters == self.alphabet.base - 1] /= 2**16  # all foreign signs share this one id
        starts = np.cumsum([0] + [len(word) + 1 for word in words[:-1]])
        return np.add.reduceat(np.log(p), starts)

    def endings(self, size: int) -> Endings:
        """Give the best endings of the commonest states, in `size` bytes at most."""
        order, sizes, best, chance = self._searched
        kept = np.sort(order[: max(1, (sizes <= size).sum())])
        distinct, ids = np.unique(best[kept], return_inverse=True)
        digits = distinct[:, None] // self._base ** np.arange(self._width) % self._base
        return Endings(self._states[0][kept], ids.reshape(-1, ENDINGS), chance[kept], digits)

    @property
    def size(self) -> int:
        """The bytes that the endings of all states would take."""
        return int(self._searched[1][-1])

    @cached_property
    def _searched(self) -> tuple[np.ndarray, ...]:
        """States by use, the bytes that they take up to each one, and their endings and chances."""
        keys, seen, letters, chances = self._states
        moves = self._moves(keys, letters)
        best, chance = _search(letters, chances, moves, self._width, self._base)
        order = np.argsort(-seen, kind="stable")
        _, first = np.unique(best[order], return_index=True)
        pool = np.cumsum(np.bincount(first // ENDINGS, minlength=len(order)))
        ending_bytes = self._width * (1 if self._base < 256 else 2)
        sizes = np.arange(1, len(order) + 1) * (8 + 3 * ENDINGS) + pool * ending_bytes
        return order, sizes[pool <= MOST_ENDINGS], best, chance

    @property
    def _base(self) -> int:
        return self.alphabet.base

    @property
    def _width(self) -> int:
        return min(ENDING_LETTERS, self.alphabet.digits)

    @cached_property
    def _states(self) -> tuple[np.ndarray, ...]:
        """Keys, uses, and the likeliest next letters with their chances, of repeated contexts."""
        uses = np.sort(np.concatenate([table.seen for table in self.model.tables]))[::-1]
        rare = max(1, uses[MOST_STATES] if len(uses) > MOST_STATES else 0)
        keys, index = np.zeros(1, np.int64), np.zeros(1, np.int64)
        p = np.full((1, self._base), 1 / (self._base - 1), np.float32)
        found = []
        for length, table in enumerate(self.model.tables):
            kept = table.seen > (rare if length else 0)
            table = table.keeping(kept[table.context], kept)
            parent, letter = np.divmod(table.keys, self._base + 1)
            keys = keys[index[parent]] + letter * self._base ** max(length - 1, 0)
            p = p[index[parent]] * table.rest[:, None].astype(np.float32)
            p[table.context, table.token] += table.own
            index = np.cumsum(kept) - 1
            letters = 1 + np.argsort(-p[:, 1:-1], axis=1, kind="stable")[:, :BRANCHES]
            found.append((keys, table.seen, letters, np.take_along_axis(p, letters, 1)))
        columns = [np.concatenate(column) for column in zip(*found, strict=True)]
        return tuple(column[np.argsort(columns[0])] for column in columns)

    def _moves(self, keys: np.ndarray, letters: np.ndarray) -> np.ndarray:
        """Find the state after each likely letter, [state, branch].

        It is the longest one that the letters end with.
        """
        context = len(self.model.tables) - 1
        longer = keys[:, None] % self._base ** (context - 1) * self._base + letters
        moves = np.zeros_like(letters)
        for length in range(1, context + 1):
            state = locate(keys, longer % self._base**length)
            moves = np.where(state >= 0, state, moves)
        return moves


def _rows(words: list[str], alphabet: Alphabet) -> tuple[np.ndarray, np.ndarray]:
    """Give each letter of some words, their ends included, and the history before it."""
    letters = alphabet.encode(f" {' '.join(words)} ")
    history = histories(letters, letters == EDGE, min(CONTEXT, alphabet.digits), alphabet.base)
    return history[1:], letters[1:]


def _search(
    letters: np.ndarray, chances: np.ndarray, moves: np.ndarray, width: int, base: int
) -> tuple[np.ndarray, np.ndarray]:
    """Find each state's best endings and their chances, [state, ending], by one beam search.

    `letters`, `chances` and `moves` are [state, branch]. An ending is one number, whose lowest
    digit is its first letter.
    """
    count = len(letters)
    state, p = np.arange(count)[:, None], np.ones((count, 1), np.float32)
    code = np.zeros((count, 1), np.int64)
    codes, ps, lengths = [], [], []
    for step in range(width):
        grown = (p[:, :, None] * chances[state]).reshape(count, -1)
        best = np.argsort(-grown, axis=1, kind="stable")[:, :BEAM]
        beam, branch = np.divmod(best, letters.shape[1])
        state = np.take_along_axis(state, beam, 1)
        letter, p = letters[state, branch], np.take_along_axis(grown, best, 1)
        code = np.take_along_axis(code, beam, 1) + letter * base**step
        codes.append(code)
        ps.append(p)
        lengths += [step + 1] * best.shape[1]
        state, p = moves[state, branch], p * (letter != EDGE)
    return _choose(np.hstack(codes), np.hstack(ps), np.array(lengths), base)


def _choose(
    codes: np.ndarray, p: np.ndarray, lengths: np.ndarray, base: int
) -> tuple[np.ndarray, np.ndarray]:
    """Pick, from [state, found], the endings that save most together.

    One that overlaps a chosen one counts for less.
    """
    gain = ((lengths - 1) ** 0.8).astype(np.float32)
    worth, rows, chosen = p * gain, np.arange(len(p)), []
    for _ in range(ENDINGS):
        best = worth.argmax(axis=1)
        chosen.append(best)
        shared = (base**lengths)[np.minimum(np.arange(len(lengths)), best[:, None])]
        overlaps = (codes - codes[rows, best, None]) % shared == 0
        both = np.minimum(p, p[rows, best, None]) * np.minimum(gain, gain[best, None])
        worth = worth - 0.7 * overlaps * both
        worth[rows, best] = -np.inf
    best = np.stack(chosen, axis=1)
    return np.take_along_axis(codes, best, 1), np.take_along_axis(p, best, 1)
