"""Keyman's model and HeliBoard's dictionary, as keyboards that the simulated typist can use."""

import re
from functools import cache
from math import exp
from typing import Any

import numpy as np

from tonguetip.evaluation.whole_words import (
    SHOWN,
    History,
    Offers,
    WordKeyboard,
    beginning_with,
    completions,
)
from tonguetip.keyboard.heliboard import MOST_FOLLOWERS
from tonguetip.keyboard.trigram import Trigram
from tonguetip.models.text import MARKERS


def heliboard_keyboard(trigram: Trigram) -> WordKeyboard:
    """Rank the dictionary's words by the pairs that it lists, and otherwise by frequency.

    This stands in for HeliBoard's own ranking, which only runs on a phone.
    """
    lexicon = trigram.lexicon
    shares = lexicon.counts / lexicon.counts.sum()

    @cache
    def pairs(previous: int) -> dict[int, float]:
        followers = trigram.contexts.get((previous,)) if previous < len(lexicon) else None
        if not followers:
            return {}
        best = sorted(followers.own, key=lambda word: -followers.own[word])[:MOST_FOLLOWERS]
        chances = {word: trigram.probability((previous,), word) for word in best}
        return dict(sorted(chances.items(), key=lambda pair: -pair[1]))

    def after(history: History) -> Offers:
        scores, listed = shares.copy(), pairs(lexicon.ids.get(history[-1], lexicon.unseen))
        scores[list(listed)] = np.maximum(scores[list(listed)], list(listed.values()))

        def offers(typed: str) -> list[str]:
            # Before a first letter, only a pair suggests anything.
            best = completions(lexicon.words, scores, typed) if typed else listed
            return [lexicon.words[i] for i in best]

        return offers

    return after


class KeymanKeyboard:
    """Ranks words from a Keyman model's tables as apps/web/src/keyman/model.ts does.

    A build cannot count on Node to run that script, so a test holds the two to the same savings.
    """

    def __init__(self, tables: dict[str, Any]) -> None:
        self.tables, self.words = tables, tables["words"].split("\n")
        self.ids = {word: i for i, word in enumerate([*self.words, "", *MARKERS])}
        self.base = self._chances(tables["base"])
        self._optional = re.compile(f"[\u0300-\u036f'ʼ{tables['accents']}]")
        bare = self._optional.sub("", tables["words"]).split("\n")
        self._by_bare = sorted(range(len(bare)), key=bare.__getitem__)
        self._bare = sorted(bare)
        self._followers, self._others = cache(self._read_followers), cache(self._find_others)

    def __call__(self, history: History) -> Offers:
        scores = self._scores(history)

        def offers(typed: str) -> list[str]:
            loose, guesses, is_accented = self._others(typed)
            found = [(scores[i], self.words[i]) for i in completions(self.words, scores, typed)]
            best = loose[np.argsort(-scores[loose], kind="stable")[:SHOWN]]
            found += [(scores[i] * self.tables["loose"], self.words[i]) for i in best]
            found += [(0 if is_accented else p, word) for p, word in guesses]
            found.sort(key=lambda offer: -offer[0])
            is_known = typed and typed in self.ids  # it then takes the first place itself
            return [*([typed] if is_known else []), *(word for _, word in found)]

        return offers

    def _scores(self, history: History) -> np.ndarray:
        """Score every word after a history, from the weakest evidence to the strongest."""
        ids = [str(self.ids.get(token, len(self.words))) for token in history]
        evidence = [("contexts", ids[-1], 1.0)]
        if len(history) > 1:
            ending = history[-1][-self.tables["ending_letters"] :]
            by_ending = ("endings", ending, self.tables["ending_share"])
            evidence = [by_ending, *evidence, ("contexts", " ".join(ids), 1.0)]
        scores = self.base.copy()
        for table, key, share in evidence:
            rest, words, own = self._followers(table, key)
            scores *= 1 - share + share * rest
            scores[words] += share * own
        return scores

    def _read_followers(self, table: str, key: str) -> tuple[float, np.ndarray, np.ndarray]:
        rest, *pairs = self.tables[table].get(key, [0])
        rest = exp(-rest / self.tables["steps"])
        return rest, np.array(pairs[::2], int), self._chances(pairs[1::2])

    def _find_others(self, typed: str) -> tuple[np.ndarray, list[tuple[float, str]], bool]:
        """Give the words that the typed letters begin but for accents, and the made-up ones.

        Also say whether accents matter here, which puts made-up words behind all the known ones.
        """
        bare = self._optional.sub("", typed)
        alike = self._by_bare[beginning_with(self._bare, bare)] if bare else []
        loose = np.array([i for i in alike if not self.words[i].startswith(typed)], int)
        longer = (self.words[beginning_with(self.words, typed + a)] for a in self.tables["accents"])
        return loose, self._guesses(typed) if typed else [], bool(len(loose)) or any(longer)

    def _guesses(self, typed: str) -> list[tuple[float, str]]:
        """Finish the typed letters into words outside the lexicon, each with its score."""
        speller, words = self.tables["speller"], self.words
        states = (f" {typed}"[-length:] for length in range(self.tables["speller_letters"], 0, -1))
        endings: list[Any] = next((speller[state] for state in states if state in speller), [])
        alike = len(words[beginning_with(words, typed)])
        share = self.tables["unseen"] * max(alike, 0.3) / len(words)
        guesses = zip(self._chances(endings[1::2]).tolist(), endings[::2], strict=True)
        new = [(share * p, typed + end) for p, end in guesses if typed + end not in self.ids]
        return sorted(new, key=lambda guess: -guess[0])

    def _chances(self, codes: list[int]) -> np.ndarray:
        return np.exp(-np.array(codes, float) / self.tables["steps"])
