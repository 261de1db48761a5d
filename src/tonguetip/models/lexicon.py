"""The words that a model knows, their ids, and the rows that models learn from."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np

from tonguetip.corpus.orthography import Orthography
from tonguetip.models.text import MARKERS, PAUSE, START, Text

LONGEST_WORD = 63  # code points; a longer word is never suggested
HISTORY = 5  # the words of context that the highest n-gram order reads
ENDING = 2  # the letters of the previous word that say what kind of word it is
LISTED_SHARE = 0.25  # the most that word lists may weigh, beside running text
COMMON_SHARE = 0.2  # of a full lexicon: the commonest words, which no list can crowd out


@dataclass(frozen=True)
class Lexicon:
    """The words that a model can suggest, with their counts and usual spellings.

    Word ids follow code-point order, so the words with one beginning are one range.
    """

    words: list[str]
    counts: np.ndarray
    forms: list[str]  # each word as it is usually written
    spelled: list[str]  # every published word, those cut for size too: what the speller learns

    @classmethod
    def of(
        cls, text: Text, orthography: Orthography, most: int, approved: Collection[str] = ()
    ) -> "Lexicon":
        """Count the words of a text and of its word lists, and keep the `most` that matter most.

        Every `approved` word is kept, even one that the text lacks. Listed words come next.
        """
        counts: dict[str, float] = dict(Counter(text.tokens))
        published = set(counts)
        listed = [extra for extra in text.extras if len(extra.words) == 1]
        total = sum(extra.times for extra in listed)
        scale = min(1, LISTED_SHARE * len(text.tokens) / max(total, 1))
        for (word,), times, private, _ in listed:
            counts[word] = counts.get(word, 0) + max(1, times * scale)
            published.update(() if private else [word])
        counts = dict.fromkeys(approved, 1.0) | counts
        usable = [word for word in counts if word not in MARKERS and len(word) <= LONGEST_WORD]
        usable.sort(key=lambda word: (-counts[word], len(word), word))
        wanted = {extra.words[0] for extra in listed if not extra.private}
        wanted.update(usable[: int(COMMON_SHARE * most)])
        usable.sort(key=lambda word: (word not in approved, word not in wanted))
        words = sorted(usable[: max(most, len(approved) + int(COMMON_SHARE * most))])
        forms: dict[str, str] = {}
        for form, _ in sorted(text.written.items(), key=lambda i: (-i[1], not i[0].islower())):
            forms.setdefault(orthography.fold(form), form)
        return cls(
            words,
            np.array([counts[word] for word in words], float),
            [forms.get(word, word) for word in words],
            sorted(published.intersection(usable)),
        )

    def without(self, words: Collection[str]) -> "Lexicon":
        """Leave some words out. The ids of the later ones change."""
        kept = [i for i, word in enumerate(self.words) if word not in words]
        return Lexicon(
            [self.words[i] for i in kept],
            self.counts[kept],
            [self.forms[i] for i in kept],
            [word for word in self.spelled if word not in words],
        )

    def __len__(self) -> int:
        return len(self.words)

    # Four ids follow the words: an unseen word, the two markers, and no token at all.
    @property
    def unseen(self) -> int:
        return len(self)

    @property
    def nothing(self) -> int:
        return len(self) + 3

    @cached_property
    def ids(self) -> dict[str, int]:
        return {word: i for i, word in enumerate([*self.words, "", START, PAUSE])}

    @cached_property
    def alphabet(self) -> "Alphabet":
        return Alphabet("".join(sorted(set("".join(self.words + self.spelled)))))

    def encode(self, tokens: Iterable[str]) -> np.ndarray:
        """Give each token's id, which is `unseen` for a word outside the lexicon."""
        ids, unseen = self.ids, self.unseen
        return np.array([ids.get(token, unseen) for token in tokens], np.int64)


@dataclass(frozen=True)
class Alphabet:
    """The letters of a lexicon, as small numbers.

    The id 0 pads and 1 is the edge of a word. Then come the letters, and last one id for any other
    sign.
    """

    letters: str

    @property
    def base(self) -> int:
        return len(self.letters) + 3

    @property
    def digits(self) -> int:
        """How many letters fit in one 64-bit key."""
        return int(62 / np.log2(self.base))

    @cached_property
    def ids(self) -> dict[str, int]:
        return {letter: i for i, letter in enumerate(" " + self.letters, 1)}

    def encode(self, text: str) -> np.ndarray:
        ids, other = self.ids, self.base - 1
        return np.array([ids.get(letter, other) for letter in text], np.int64)

    def keys(self, texts: list[str], length: int) -> np.ndarray:
        """Pack each text's first `length` letters into one number, which sorts as the texts do."""
        rows = self.encode("".join(text[:length].ljust(length, "\0") for text in texts))
        filled = np.arange(length) < np.array([len(text) for text in texts], int)[:, None]
        return (rows.reshape(-1, length) * filled) @ self.base ** np.arange(length)[::-1]


@dataclass(frozen=True)
class Rows:
    """One row for each word of a text: the word, and what came before it in its clause."""

    at: np.ndarray  # index into the text's tokens
    target: np.ndarray
    history: np.ndarray  # the nearest token first
    ending: np.ndarray  # the key of the previous word's last letters

    @classmethod
    def of(cls, tokens: list[str], lexicon: Lexicon, phrases: Sequence[list[str]] = ()) -> "Rows":
        """Make the rows of a token stream, and of any phrases.

        A phrase adds a row for its last word alone, with nothing known before its first.
        """
        lasts = len(tokens) - 1 + np.cumsum([len(phrase) for phrase in phrases], dtype=int)
        ids = lexicon.encode(tokens)
        at = np.concatenate([np.flatnonzero(ids <= lexicon.unseen), lasts])
        tokens = [*tokens, *chain.from_iterable(phrases)]
        ids = np.append(ids, lexicon.encode(tokens[len(ids) :]))
        opens = ids > lexicon.unseen
        opens[lasts + 1 - np.array([len(phrase) for phrase in phrases], int)] = True
        history = histories(ids, opens, HISTORY, lexicon.nothing)[at]
        types = list(dict.fromkeys(tokens))
        ends = ["" if word in MARKERS else word[::-1] for word in types]
        endings = dict(zip(types, lexicon.alphabet.keys(ends, ENDING).tolist(), strict=True))
        ending = np.array([endings[tokens[i - 1]] for i in at.tolist()], np.int64)
        return cls(at, ids[at], history, ending)


def histories(ids: np.ndarray, opens: np.ndarray, depth: int, nothing: int) -> np.ndarray:
    """Give the `depth` tokens before each token, [token, depth], nearest first.

    A history stops at the last token that `opens` a clause, and is padded with `nothing`.
    """
    history = np.full((len(ids), depth), nothing, np.int32)
    reachable = np.ones(len(ids), bool)
    for back in range(1, depth + 1):
        reachable[:back] = False
        history[reachable, back - 1] = np.roll(ids, back)[reachable]
        reachable &= ~np.roll(opens, back)
    return history
