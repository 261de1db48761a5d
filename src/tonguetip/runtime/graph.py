"""A release's `model.tflite` and manifest: the two signatures, on folded words."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from ai_edge_litert.interpreter import Interpreter

from tonguetip.errors import UserError
from tonguetip.storage import formats, paths


@dataclass(frozen=True)
class Manifest:
    """The sizes of the graph's inputs; docs/embedding.md says what they hold."""

    format: int
    orthography: dict[str, Any]
    words: int
    width: int
    window: int
    field: int
    learned: int
    new_words: int
    state: int
    scores: int


class Graph:
    """A release's model, loaded into LiteRT. docs/embedding.md has the tensors' shapes."""

    def __init__(self, release: Path) -> None:
        with formats.MANIFEST.reading(release / paths.MANIFEST) as stored:
            self.manifest = Manifest(**stored)
        try:
            # From memory, so that a promotion can replace the file while it is in use.
            content = (release / paths.TFLITE).read_bytes()
            interpreter = Interpreter(model_content=content, num_threads=1)
        except (OSError, ValueError) as error:
            raise UserError(
                f"{release} is not a whole release ({error}). {formats.MANIFEST.fix}"
            ) from error
        self._advance = interpreter.get_signature_runner("advance")
        self._complete = interpreter.get_signature_runner("complete")
        # The ids that follow the lexicon's words.
        first = self.manifest.words
        self.unseen, self.start, self.pause, self.nothing, self.first_new = range(first, first + 5)

    def advance(
        self, word: str, field: np.ndarray, learned: np.ndarray, state: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Read one token. Give the next state, and the scores that `complete` takes."""
        found = self._advance(word=self.points(word), field=field, learned=learned, state=state)
        return found["state"], found["scores"]

    def complete(
        self, typed: str, k: int, scores: np.ndarray, spellings: np.ndarray
    ) -> dict[str, np.ndarray]:
        """Give `k` suggestions for the typed letters, with `chances`, `known` and their `id`."""
        count = np.array([k], np.int32)
        return self._complete(word=self.points(typed), k=count, scores=scores, spellings=spellings)

    def points(self, word: str) -> np.ndarray:
        """Give a word's code points, cut or padded to the graph's width."""
        width = self.manifest.width
        return np.frombuffer(word[:width].ljust(width, "\0").encode("utf-32-le"), np.int32)
