"""What the masked model reads: words as BPE pieces, in rows that are masked as RoBERTa's are."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from sentencepiece import SentencePieceProcessor

from tonguetip.models.networks import bpe
from tonguetip.proofreading.settings import Size

MASK = 1  # the piece after SentencePiece's unknown one
MASKED_SHARE = 0.15


class MaskedBatch(NamedTuple):
    pieces: np.ndarray  # [row, place]
    masked: np.ndarray  # [row, masked place]: indices into each row
    answers: np.ndarray  # [row, masked place]: the pieces that belong there


class PieceVocabulary:
    """The BPE pieces that words are cut into, with one more for the mask."""

    def __init__(self, model: SentencePieceProcessor) -> None:
        self.model, self.of_word = model, cache(model.encode)

    @classmethod
    def learn(cls, tokens: Sequence[str], most: int) -> "PieceVocabulary":
        size = max(most, len(set(chain.from_iterable(set(tokens)))) + 3)
        options = {"split_by_unicode_script": False, "control_symbols": ["<mask>"], "eos_id": -1}
        return cls(bpe.learn(tokens, size, **options))

    def __len__(self) -> int:
        return len(self.model)

    def encode(self, tokens: Sequence[str]) -> np.ndarray:
        return np.fromiter(chain.from_iterable(map(self.of_word, tokens)), np.int32)


def batches(
    stream: np.ndarray, size: Size, random: np.random.Generator, training: bool = False
) -> Iterator[MaskedBatch]:
    """Cut a stream of pieces into rows, and mask 15% of their places.

    In training they are cut and masked afresh each time, a tenth of the masked places keep their
    piece, and a tenth get another.
    """
    shift = random.integers(len(stream))
    stream = np.roll(stream, shift) if training else stream
    rows = np.resize(stream, (max(len(stream) // size.context, 1), size.context))
    rows = random.permutation(rows) if training else rows
    for answers in np.array_split(rows, -(-len(rows) // size.batch)):
        masked = random.random(answers.shape).argsort(1)[:, : round(MASKED_SHARE * size.context)]
        pieces, answers = answers.copy(), np.take_along_axis(answers, masked, 1)
        luck = random.random(masked.shape)
        others = np.where(luck < 0.9, answers, random.choice(stream, masked.shape))
        shown = np.where(luck < 0.8, MASK, others) if training else MASK
        np.put_along_axis(pieces, masked, shown, 1)
        yield MaskedBatch(pieces, masked.astype(np.int32), answers)
