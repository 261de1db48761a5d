"""BPE pieces, by SentencePiece. Any word can be written in them, with one space."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from sentencepiece import SentencePieceProcessor

from tonguetip.models.networks import bpe

# Tokens that are not words. The end of a line is predicted. A clause's marker is only read, as
# the word models read it, so the markers' ids follow those of the pieces.
LINE_END, LINE_END_ID = "\n", 1
_RESERVED = 256 + 2  # the bytes that spell an unknown character, SentencePiece's unknown, LINE_END


@dataclass(frozen=True)
class OpenVocabulary:
    """The pieces that a text is cut into, and the markers that are read between them."""

    model: SentencePieceProcessor
    markers: Sequence[str]

    @classmethod
    def fit(cls, tokens: Iterable[str], size: int, markers: Sequence[str] = ()) -> "OpenVocabulary":
        """Learn about `size` pieces: every character, and no more merges than the text allows.

        The space begins a word, unless there are markers. Then it ends the word, or a marker
        would tell for free that the word is over.
        """
        words = [token for token in tokens if token and token not in (LINE_END, *markers)]
        model = bpe.learn(
            words,
            _RESERVED + max(size, len(set("".join(words))) + 1),
            byte_fallback=True,
            treat_whitespace_as_suffix=bool(markers),
            remove_extra_whitespaces=False,
            eos_id=LINE_END_ID,
        )
        return cls(model, markers)

    def __len__(self) -> int:
        return len(self.model)

    @cached_property
    def spelled(self) -> list[str]:
        return self.model.id_to_piece(list(range(len(self))))

    @property
    def nothing(self) -> int:
        """An id that no token has."""
        return len(self) + len(self.markers)

    def encode(self, tokens: Sequence[str]) -> np.ndarray:
        """Give the ids of the tokens' pieces, end to end."""
        types = list(dict.fromkeys(tokens))
        ids = dict(zip(types, self.model.encode(types, num_threads=1), strict=True))
        ids |= {"": [self.model.piece_to_id("▁")], LINE_END: [LINE_END_ID]}
        ids |= {marker: [len(self) + i] for i, marker in enumerate(self.markers)}
        return np.array([i for token in tokens for i in ids[token]], np.int64)

    def counts(self, ids: np.ndarray) -> np.ndarray:
        """Count each piece, with a little added so that one that never occurred has a chance."""
        return np.bincount(ids, minlength=self.nothing)[: len(self)] + 0.3


def running_text(text: str) -> list[str]:
    """Cut a text into tokens that keep every character: capitals, punctuation and spacing."""
    lines = text.removesuffix(LINE_END).split(LINE_END)
    return [token for line in lines for token in (*line.split(" "), LINE_END)]
