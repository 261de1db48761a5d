"""A hidden Markov model over parts of speech: how well a word's tags suit its place."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from tonguetip.corpus.orthography import Orthography
from tonguetip.models.counts import ngram
from tonguetip.models.lexicon import Lexicon, Rows
from tonguetip.models.networks.subwords import affixes
from tonguetip.models.text import MARKERS, PAUSE, START
from tonguetip.tagging.tagged import Tagged

BEAM = 16  # sequences of last tags that are followed
AFFIX_SMOOTHING, WORD_SMOOTHING = 5.0, 0.5  # counts that the guess from less evidence is worth

Belief = dict[tuple[int, ...], float]  # the chance of each sequence of last tags, nearest first


def stream(sentences: Iterable[Tagged], orthography: Orthography) -> Tagged:
    """Join tagged sentences into one list of folded words with their tags.

    Punctuation, numbers and untagged words become clause markers.
    """
    found: Tagged = []
    for sentence in sentences:
        marker = START
        for token, tag in sentence:
            clauses = orthography.clauses(orthography.normalise(token))
            words = [word for clause in clauses for word in clause.words] if tag else []
            if words:
                if marker:
                    found.append((marker, marker))
                found += [(orthography.fold(word), f"<{tag}>") for word in words]
            if words and len(clauses) == 1:
                marker = ""
            elif marker != START or words:
                marker = START if token[-1:] in orthography.sentence_ends else PAUSE
    return found


class Hmm:
    """A hidden Markov model in which tags follow a Kneser-Ney n-gram.

    An unseen word's tags are guessed from both of its ends.
    """

    def __init__(self, tokens: Tagged, order: int) -> None:
        self.order = order
        pairs = Counter((word, tag) for word, tag in tokens if word not in MARKERS)
        uses = Counter(tag for _, tag in pairs.elements())
        tags = sorted(uses)
        self.tags = Lexicon(tags, np.array([uses[tag] for tag in tags], float), tags, [])
        self.prior = self.tags.counts / self.tags.counts.sum()
        self.model = ngram.fit(Rows.of([tag for _, tag in tokens], self.tags), self.tags, order)
        self.counts: dict[str, Counter[int]] = defaultdict(Counter)  # by affix, or = and a word
        for (word, tag), count in pairs.items():
            self.counts["=" + word][self.tags.ids[tag]] = count
            for affix in ["", *affixes(word)]:
                self.counts[affix][self.tags.ids[tag]] += 1
        self.emission = lru_cache(1 << 16)(self._emission)
        self.belief = lru_cache(1 << 10)(self._belief)
        self._next = lru_cache(1 << 14)(self._transition)

    def expected(self, clause: tuple[str, ...]) -> np.ndarray:
        """Give the chance of each tag after a marker and some words."""
        belief = self.belief(clause)
        return np.array(list(belief.values())) @ np.array(list(map(self._next, belief)))

    def fits(self, expected: np.ndarray, suggestions: Sequence[tuple[str, bool]]) -> np.ndarray:
        """Give how many times likelier each word, or beginning, is here than anywhere."""
        return (
            np.array([self.emission(*suggestion) for suggestion in suggestions]).reshape(
                -1, len(expected)
            )
            @ expected
        )

    def _emission(self, word: str, partial: bool) -> np.ndarray:
        """Give p(word | tag) / p(word) for each tag, which is p(tag | word) / p(tag)."""
        any_word = self._refined(self.prior, [""], AFFIX_SMOOTHING)
        begins, ends = (
            self._refined(any_word, [a for a in affixes(word) if a[0] == side], AFFIX_SMOOTHING)
            for side in "<>"
        )
        if partial:
            return begins / self.prior
        guess = begins * ends / any_word
        return self._refined(guess / guess.sum(), ["=" + word], WORD_SMOOTHING) / self.prior

    def _refined(self, chances: np.ndarray, keys: list[str], smoothing: float) -> np.ndarray:
        """Update the tags' chances by the counts of each key in turn."""
        for key in keys:
            if counts := self.counts.get(key):
                chances = chances * smoothing
                chances[list(counts)] += list(counts.values())
                chances /= chances.sum()
        return chances

    def _belief(self, clause: tuple[str, ...]) -> Belief:
        """Give the chances of the last tags after a clause, by the forward algorithm."""
        if len(clause) == 1:
            return {(self.tags.ids[clause[0]],): 1.0}
        merged: dict[tuple[int, ...], np.ndarray] = {}
        for last, chance in self.belief(clause[:-1]).items():
            kept = last[: self.order - 2]
            merged[kept] = merged.get(kept, 0) + chance * self._next(last)
        chances = (np.array(list(merged.values())) * self.emission(clause[-1], False)).ravel()
        best, before = np.argsort(-chances, kind="stable")[:BEAM], list(merged)
        rows, tags = np.divmod(best, len(self.tags))
        states = [(tag, *before[row]) for row, tag in zip(rows, tags.tolist(), strict=True)]
        return dict(zip(states, chances[best] / chances[best].sum(), strict=True))

    def _transition(self, last: tuple[int, ...]) -> np.ndarray:
        """Give the chance of each tag after some tags, nearest first."""
        tags = np.arange(len(self.tags))
        history = np.array([*last, *[self.tags.nothing] * self.order])
        return self.model.probability_after(np.tile(history, (len(tags), 1)), tags)
