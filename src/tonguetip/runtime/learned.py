"""What a typist has taught the keyboard. It is kept as words, so it outlives any one model."""

import json
from collections import deque
from pathlib import Path

from tonguetip.errors import UserError
from tonguetip.files import write_whole

FORMAT = 1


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
        self.tokens = deque((token for token in self.tokens if token != word), self.tokens.maxlen)
        self.words.pop(word, None)

    def save(self, path: Path) -> None:
        stored = {"format": FORMAT, "tokens": [*self.tokens], "words": [*self.words.values()]}
        write_whole(path, json.dumps(stored, ensure_ascii=False), private=True)


def read(path: Path) -> tuple[list[str], list[str]]:
    """The tokens and the written words of a file that `Learned.save` wrote."""
    try:
        stored = json.loads(path.read_text(encoding="utf-8"))
        if stored["format"] > FORMAT:
            raise UserError(f"{path} was saved by a newer Tonguetip. Upgrade to open it.")
        tokens, words = stored["tokens"], stored["words"]
        "".join(tokens + words).encode()  # fails unless they are lists of text
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise UserError(
            f"{path} holds no learned words ({error}). Name a file that `save_learned` wrote."
        ) from error
    return tokens, words
