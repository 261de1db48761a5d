"""From the words before the cursor, and the learned ones, to the graph's scores."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tonguetip.runtime.graph import Graph

START, PAUSE = ".", ","  # the tokens that open a sentence, and any other clause


class NextWord(NamedTuple):
    """What the graph expects after a context, in the form that `complete` takes."""

    scores: np.ndarray  # [manifest.scores], from `advance`
    spellings: np.ndarray  # [slot, width]: the code points of each word outside the lexicon
    new_ids: dict[str, int]  # of the words that are not in the lexicon


class Context:
    """Turns tokens into ids, and runs `advance` on them with the network's state.

    The result depends only on the tokens and on what was learned. The caches only save time.
    """

    def __init__(self, graph: Graph) -> None:
        self.graph, manifest = graph, graph.manifest
        self._blank = np.zeros((manifest.new_words + manifest.field, manifest.width), np.float32)
        self._no_scores = np.zeros(manifest.scores, np.float32)
        self._no_state = np.zeros(manifest.state, np.float32)
        self.id = lru_cache(maxsize=1 << 15)(self._id)
        self._states: dict[tuple[str, ...], np.ndarray] = {}
        self.remember([], [])

    def _id(self, token: str) -> int:
        """Look a token's id up in the graph. A word outside the lexicon is `unseen`."""
        if token in (START, PAUSE):
            return self.graph.start if token == START else self.graph.pause
        return int(self.graph.complete(token, 0, self._no_scores, self._blank)["id"][0])

    def is_new(self, word: str) -> bool:
        """Say whether a word needs a slot: it is outside the lexicon, and fits in one."""
        return len(word) < self.graph.manifest.width and self.id(word) == self.graph.unseen

    def remember(self, tokens: Iterable[str], new_words: Iterable[str]) -> None:
        """Set the learned tokens, newest first, and the new words that keep a slot."""
        self._spellings = self._blank.copy()
        self._new_ids: dict[str, int] = {}
        self._spell(new_words, self._spellings, self._new_ids)
        self._learned = self._ids(tokens, self._new_ids, self.graph.manifest.learned)

    def after(self, tokens: Sequence[str]) -> NextWord:
        """Score the word that follows some tokens, which begin with a marker."""
        field = tokens[: -self.graph.manifest.field - 1 : -1]
        spellings, new_ids = self._spellings, self._new_ids
        if new := [w for w in dict.fromkeys(field) if w not in new_ids and self.is_new(w)]:
            spellings, new_ids = spellings.copy(), dict(new_ids)
            self._spell(new, spellings, new_ids)
        opened = max(i for i, token in enumerate(tokens) if token in (START, PAUSE))
        window = self.graph.manifest.window  # in a long clause, the network starts afresh
        clause = tuple(tokens[opened + (len(tokens) - 1 - opened) // window * window :])
        ids = self._ids(field, new_ids, self.graph.manifest.field)
        return NextWord(self._advance(clause, ids, self._state(clause[:-1])), spellings, new_ids)

    def _state(self, clause: tuple[str, ...]) -> np.ndarray:
        """Give the network's state after a clause, replaying the tokens that are not cached."""
        if self.graph.manifest.state == 1 or not clause:
            return self._no_state
        if clause not in self._states:
            ids = self._ids(clause[-1:], {}, self.graph.manifest.field)
            self._advance(clause, ids, self._state(clause[:-1]))
        return self._states[clause]

    def _advance(self, clause: tuple[str, ...], field: np.ndarray, state: np.ndarray) -> np.ndarray:
        """Run the graph on a clause's last token, cache the new state, and give the scores."""
        word = "" if clause[-1] in (START, PAUSE) else clause[-1]
        state, scores = self.graph.advance(word, field, self._learned, state)
        if len(self._states) > 256:
            self._states.clear()
        self._states[clause] = state
        return scores

    def _spell(self, words: Iterable[str], spellings: np.ndarray, new_ids: dict[str, int]) -> None:
        """Give each new word the next free slot: a row of `spellings`, and an id."""
        for word in words:
            spellings[len(new_ids)] = self.graph.points(word + " ")
            new_ids[word] = self.graph.first_new + len(new_ids)

    def _ids(self, tokens: Iterable[str], new_ids: dict[str, int], size: int) -> np.ndarray:
        """Give the tokens' ids, padded with `nothing` to [size]."""
        found = [new_ids.get(token) or self.id(token) for token in tokens]
        ids = np.full(size, self.graph.nothing, np.int32)
        ids[: len(found)] = found
        return ids
