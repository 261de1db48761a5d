"""What a typist has taught the keyboard. It is kept as words, so it outlives any one model."""

import json
from collections import deque
from pathlib import Path

from tonguetip.storage import formats
from tonguetip.storage.files import write_whole


class Learned:
    """The latest tokens, and the latest words that the model lacks. Both are bounded."""

    def __init__(self, most_tokens: int, most_words: int) -> None:
        self.tokens: deque[str] = deque(maxlen=most_tokens)  # folded, newest first
        self.words: dict[str, str] = {}  # folded to written, least recently used first
        self._most_words = most_words

    def keep(self, word: str, written: str | None) -> None:
        """Note a use of a new word. `written` is None where its capitals prove nothing."""
        earlier = self.words.pop(word, word)
        self.words[word] = written or earlier
        if len(self.words) > self._most_words:
            del self.words[next(iter(self.words))]

    def forget(self, word: str) -> None:
        """Drop every use of a folded word."""
        self.tokens = deque((token for token in self.tokens if token != word), self.tokens.maxlen)
        self.words.pop(word, None)

    def save(self, path: Path) -> None:
        """Write the words to a file that only its owner can read."""
        stored = formats.LEARNED_WORDS.stamped(
            {"tokens": [*self.tokens], "words": [*self.words.values()]}
        )
        write_whole(path, json.dumps(stored, ensure_ascii=False), private=True)


def read(path: Path) -> tuple[list[str], list[str]]:
    """Read the tokens and the written words of a file that `Learned.save` wrote."""
    with formats.LEARNED_WORDS.reading(path) as stored:
        tokens, words = stored["tokens"], stored["words"]
        "".join(tokens + words).encode()  # fails unless they are lists of text
    return tokens, words
