"""`Predictor`: text in, suggestions out. It splits words and restores case around the graph."""

import os
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tonguetip.corpus.orthography import Clause, Orthography
from tonguetip.runtime import learned
from tonguetip.runtime.context import PAUSE, START, Context, NextWord
from tonguetip.runtime.graph import Graph

REACH = 600  # between one and two times this many characters before the cursor are read
MOST_SUGGESTIONS = 32
PHRASE_WORDS, SURE = 3, 0.5  # a phrase goes on while its next word is at least this likely


class Suggestion(NamedTuple):
    """A word, a word's beginning or a phrase, to put in place of the word being typed."""

    word: str  # replaces the word being typed
    partial: bool  # only the beginning of a word, so nothing is added after it
    replaces: int  # how many code points at the end of the text it replaces
    probability: float
    known: bool = True  # False if the speller made it up: no known word is, or begins with, it


class _Place(NamedTuple):
    """The text before the word being typed."""

    tokens: list[str]
    scores: NextWord
    forms: dict[str, str]  # how the new words in it are written


class Predictor:
    """One keyboard's predictions. Use it from one thread at a time."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.orthography = Orthography(**graph.manifest.orthography)
        self.context = Context(graph)
        self._learned = learned.Learned(graph.manifest.learned, graph.manifest.new_words)
        self._fold: Callable[[str], str] = lru_cache(maxsize=1 << 15)(self._folded)
        self._place = lru_cache(maxsize=4)(self._read)

    @classmethod
    def load(cls, release: str | os.PathLike[str]) -> "Predictor":
        """Open a release folder."""
        return cls(Graph(Path(release)))

    def suggest(self, text: str, k: int = 3, phrases: bool = False) -> list[Suggestion]:
        """Give up to `k` suggestions for the text before the cursor, best first.

        With `phrases`, the last one may be two or three words, where the model is sure of them.
        """
        typed = self.orthography.being_typed(text[-REACH:])
        folded = self._fold(typed)
        if k < 1 or len(folded) >= self.graph.manifest.width:
            return []
        end = len(text) - len(typed)
        place = self._place(_tail(text, end))
        found = self.graph.complete(folded, min(k, MOST_SUGGESTIONS), *place.scores[:2])
        suggestions = []
        for i, row in enumerate(found["offers"][:k].tolist()):
            if row[0]:
                word, chance = self._written(row, typed, place), float(found["chances"][i])
                known = bool(found["known"][i]) if "known" in found else self._knows(word, place)
                suggestions.append(
                    Suggestion(word.rstrip(" "), word[-1] != " ", len(typed), chance, known)
                )
        if phrases and k > 1 and (phrase := self._phrase(_tail(text, end), suggestions)):
            suggestions[k - 1 :] = [phrase]
        return suggestions

    def scores(self, before: str) -> NextWord:
        """Give the graph's own scores for the word after a text, for measuring."""
        return self._place(_tail(before, len(before))).scores

    def learn(self, sentence: str) -> None:
        """Take in a finished sentence, so that its words and phrases come sooner."""
        clauses = self.orthography.clauses(sentence[-16 * self.graph.manifest.learned :])
        tokens = self._tokens([clause for clause in clauses if clause.words])
        self._learned.tokens.extendleft(token[: self.graph.manifest.width] for token in tokens)
        for word, written in self._new_words(clauses):
            self._learned.keep(word, written)
        self._refresh()

    def forget(self, word: str | None = None) -> None:
        """Forget what was learned about one word or, with none named, everything."""
        if word is None:
            self._learned.tokens.clear()
            self._learned.words.clear()
        for each in self.orthography.words(word or ""):
            self._learned.forget(self._fold(each))
        self._refresh()

    def save_learned(self, path: str | os.PathLike[str]) -> None:
        """Save what was learned as words, so that any later release can load it."""
        self._learned.save(Path(path))

    def load_learned(self, path: str | os.PathLike[str]) -> None:
        """Replace what was learned with a saved file, from this release or any other."""
        tokens, words = learned.read(Path(path))
        self.forget()
        self._learned.tokens.extend(map(self._fold, tokens[: self.graph.manifest.learned]))
        # A word that the old model knew and this one lacks becomes a new word too.
        for written in [*reversed(self._learned.tokens), *words]:
            if self.context.is_new(self._fold(written)):
                self._learned.keep(self._fold(written), written)
        self._refresh()

    def _refresh(self) -> None:
        self.context.remember(self._learned.tokens, self._learned.words)
        self._place.cache_clear()

    def _folded(self, word: str) -> str:
        return self.orthography.fold(self.orthography.normalise(word))

    def _tokens(self, clauses: list[Clause]) -> list[str]:
        tokens = []
        for opens_sentence, words in clauses:
            tokens += [START if opens_sentence else PAUSE, *filter(None, map(self._fold, words))]
        return tokens

    def _new_words(self, clauses: list[Clause]) -> list[tuple[str, str | None]]:
        """List the words outside the lexicon, each as written unless it opens a sentence."""
        return [
            (
                self._fold(word),
                None if opens_sentence and not i else self.orthography.normalise(word),
            )
            for opens_sentence, words in clauses
            for i, word in enumerate(words)
            if self.context.is_new(self._fold(word))
        ]

    def _read(self, before: str) -> _Place:
        """Split the text before a word into tokens, and score what may follow it."""
        clauses = _last_words(self.orthography.clauses(before), self.graph.manifest.field)
        tokens = self._tokens(clauses)
        forms = {word: written for word, written in self._new_words(clauses) if written}
        return _Place(tokens, self.context.after(tokens), forms)

    def _written(self, row: list[int], typed: str, place: _Place) -> str:
        """Spell a row of code points in the case that the word, typist and sentence call for."""
        orthography = self.orthography
        word = "".join([chr(p) if p > 0 else orthography.upper(chr(-p)) for p in row if p])
        if form := place.forms.get(word[:-1]) or self._learned.words.get(word[:-1]):
            word = form + " " if word[-1] == " " else word
        capitals = [letter.isupper() for letter in typed if letter.upper() != letter.lower()]
        if len(capitals) > 1 and all(capitals):
            word = orthography.upper(word)
        elif any(capitals[1:]) and self._fold(word).startswith(self._fold(typed)):
            word = _nfd(orthography.normalise(typed)) + _nfd(word)[len(_nfd(typed)) :]
        elif any(capitals[:1]) or (place.tokens[-1] == START and orthography.sentence_capitals):
            word = orthography.capitalise(word)
        return unicodedata.normalize("NFC", word)

    def _knows(self, word: str, place: _Place) -> bool:
        """Look a suggestion up, for an older graph with no `known`. Any partial word passes."""
        folded = self._fold(word[:-1])
        return word[-1] != " " or folded in place.scores.new_ids or not self.context.is_new(folded)

    def _phrase(self, before: str, suggestions: list[Suggestion]) -> Suggestion | None:
        """Extend the best whole word by the words that are sure to follow it, if any are."""
        first = next((found for found in suggestions if not found.partial), None)
        if not first:
            return None
        phrase, gap = first, self.orthography.separator or "\u200b"
        for _ in range(PHRASE_WORDS - 1):
            following = self.suggest(before + phrase.word + gap, 1)
            if not following or following[0].probability < SURE:
                break
            phrase = phrase._replace(
                word=phrase.word + gap + following[0].word,
                probability=phrase.probability * following[0].probability,
                known=phrase.known and following[0].known,
            )
        return (
            None
            if phrase is first
            else phrase._replace(word=phrase.word.replace(gap, self.orthography.separator))
        )


def _tail(text: str, end: int) -> str:
    """Give the context before `end`. Its start moves in jumps, so typing on rarely replays it."""
    return text[max(end // REACH - 1, 0) * REACH : end]


def _nfd(text: str) -> str:
    return unicodedata.normalize("NFD", text)


def _last_words(clauses: list[Clause], most: int) -> list[Clause]:
    """Keep the last clauses that together hold `most` words or more."""
    count = 0
    for i in reversed(range(len(clauses))):
        count += len(clauses[i].words)
        if count >= most:
            return clauses[i:]
    return clauses
