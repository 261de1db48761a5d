"""The masked language model: BPE pieces, RoBERTa's masking, and a word's chance in its context."""

import io
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sentencepiece import SentencePieceProcessor, SentencePieceTrainer

from tonguetip.files import read_json, write_json, write_whole
from tonguetip.models.loop import Report, Weights, descend
from tonguetip.models.text import START
from tonguetip.proofreading.encoder import Encoder
from tonguetip.proofreading.settings import Size

MASK = 1  # the piece after SentencePiece's unknown one
MASKED_SHARE = 0.15
MOST_PIECES = 12  # of one word that are scored
READ_AT_ONCE = 8192  # pieces


class Batch(NamedTuple):
    pieces: np.ndarray
    masked: np.ndarray  # places in each row
    answers: np.ndarray


class Pieces:
    def __init__(self, stored: bytes) -> None:
        self.stored, self.model = stored, SentencePieceProcessor(model_proto=stored)
        self.of_word = cache(self.model.encode)

    @classmethod
    def learn(cls, tokens: Sequence[str], most: int) -> "Pieces":
        stored = io.BytesIO()
        SentencePieceTrainer.train(
            sentence_iterator=iter(tokens),
            model_writer=stored,
            model_type="bpe",
            vocab_size=max(most, len(set(chain.from_iterable(set(tokens)))) + 3),
            hard_vocab_limit=False,
            character_coverage=1,
            normalization_rule_name="identity",
            split_by_unicode_script=False,
            control_symbols=["<mask>"],
            bos_id=-1,
            eos_id=-1,
            num_threads=1,
            minloglevel=2,
        )
        return cls(stored.getvalue())

    def __len__(self) -> int:
        return len(self.model)

    def encode(self, tokens: Sequence[str]) -> np.ndarray:
        return np.fromiter(chain.from_iterable(map(self.of_word, tokens)), np.int32)


def batches(
    stream: np.ndarray, size: Size, random: np.random.Generator, training: bool = False
) -> Iterator[Batch]:
    """Rows with 15% of their places masked.

    In training they are cut and masked afresh each time, a tenth of the masked places keep their
    piece, and a tenth get another.
    """
    stream = np.roll(stream, random.integers(len(stream)) * training)
    rows = np.resize(stream, (max(len(stream) // size.context, 1), size.context))
    rows = random.permutation(rows) if training else rows
    for answers in np.array_split(rows, -(-len(rows) // size.batch)):
        masked = random.random(answers.shape).argsort(1)[:, : round(MASKED_SHARE * size.context)]
        pieces, answers = answers.copy(), np.take_along_axis(answers, masked, 1)
        luck = random.random(masked.shape) * training
        others = np.where(luck < 0.9, answers, random.choice(stream, masked.shape))
        np.put_along_axis(pieces, masked, np.where(luck < 0.8, MASK, others), 1)
        yield Batch(pieces, masked.astype(np.int32), answers)


@dataclass(frozen=True)
class Masked:
    size: Size
    pieces: Pieces
    counts: np.ndarray  # of each piece
    lengths: np.ndarray  # how many words have each number of pieces
    encoder: Encoder

    @classmethod
    def untrained(
        cls, tokens: Sequence[str], size: Size, choices: Mapping[str, float], seed: int
    ) -> "Masked":
        pieces = Pieces.learn(tokens, size.pieces)
        counts = np.bincount(pieces.encode(tokens), minlength=len(pieces))
        lengths = [min(len(pieces.of_word(token)), MOST_PIECES) for token in tokens]
        encoder = Encoder(size, counts, choices["dropout"], choices["weight_decay"], seed)
        return cls(size, pieces, counts, np.bincount(lengths, minlength=MOST_PIECES + 1), encoder)

    def learn(
        self,
        tokens: Sequence[str],
        valid: Sequence[str],
        rate_factor: float,
        seed: int,
        report: Report = lambda *_: None,
    ) -> int:
        """Train, keep the epoch that does best on `valid`, and give its number."""
        size, stream, random = self.size, self.pieces.encode(tokens), np.random.default_rng(seed)
        weights, epoch = descend(
            self.encoder,
            lambda: batches(stream, size, random, training=True),
            steps=-(-max(len(stream) // size.context, 1) // size.batch),
            epochs=int(np.clip(size.most_pieces // len(stream), 1, size.epochs)),
            rate=size.learning_rate * rate_factor,
            validate=lambda _: self.loss(valid),
            report=report,
        )
        self.encoder.load(weights)
        return epoch

    def exam(self, tokens: Sequence[str]) -> list[Batch]:
        """A text with the same places masked every time."""
        few = self.size.model_copy(update={"batch": self._rows_at_once})
        return list(batches(self.pieces.encode(tokens), few, np.random.default_rng(0)))

    def loss(self, tokens: Sequence[str]) -> float:
        exam = self.exam(tokens)
        rows = [len(batch.pieces) for batch in exam]
        return float(np.average(list(map(self.encoder.loss, exam)), weights=rows))

    def log_probability(
        self, tokens: Sequence[str], asked: Sequence[tuple[int, int, Sequence[str]]]
    ) -> np.ndarray:
        """Of each `(start, end, words)`: that those words stand for `tokens[start:end]`.

        Their pieces are masked and then uncovered from the left, one a row.
        """
        context = self.size.context
        edge = np.resize(self.pieces.encode([START]), context)
        stream = np.concatenate([edge, self.pieces.encode(tokens), edge])
        at = context + np.cumsum([0, *(len(self.pieces.of_word(token)) for token in tokens)])
        rows, places, answers, owners = [], [], [], []
        # The masks give away a word's length, so that is paid for here.
        length_chances = np.log((self.lengths + 1) / (self.lengths + 1).sum())
        found = np.zeros(len(asked))
        for i, (start, end, words) in enumerate(asked):
            own = self.pieces.encode(words)[:MOST_PIECES]
            found[i] = sum(
                length_chances[min(len(self.pieces.of_word(word)), MOST_PIECES)] for word in words
            )
            left = (context - len(own)) // 2
            before, after = stream[at[start] - left : at[start]], stream[at[end] :]
            for n, piece in enumerate(own):
                hidden = np.full(len(own) - n, MASK)
                rows.append(np.r_[before, own[:n], hidden, after[: context - left - len(own)]])
                places.append([left + n])
                answers.append(piece)
                owners.append(i)
        for first in range(0, len(rows), self._rows_at_once):
            some = slice(first, first + self._rows_at_once)
            chances = self.encoder.log_probabilities(
                np.array(rows[some], np.int32), np.array(places[some], np.int32)
            )
            np.add.at(found, owners[some], chances[np.arange(len(chances)), 0, answers[some]])
        return found

    @cached_property
    def _rows_at_once(self) -> int:
        return max(READ_AT_ONCE // self.size.context, 1)

    def save(self, folder: Path) -> None:
        write_json(folder / "size.json", self.size.model_dump())
        write_whole(folder / "pieces.model", self.pieces.stored)
        arrays: Weights = {"counts": self.counts, "lengths": self.lengths, **self.encoder.weights()}
        np.savez(folder / "encoder.npz", allow_pickle=False, **arrays)

    @classmethod
    def load(cls, folder: Path) -> "Masked":
        size = Size(**read_json(folder / "size.json"))
        with np.load(folder / "encoder.npz", allow_pickle=False) as stored:
            arrays = dict(stored)
        counts, lengths = arrays.pop("counts"), arrays.pop("lengths")
        encoder = Encoder(size, counts)
        encoder.load(arrays)
        return cls(size, Pieces((folder / "pieces.model").read_bytes()), counts, lengths, encoder)
