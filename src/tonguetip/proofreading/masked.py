"""The masked language model: its training, its folder, and a word's chance in its context."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from sentencepiece import SentencePieceProcessor

from tonguetip.models.networks.loop import Report, Weights, descend
from tonguetip.models.text import START
from tonguetip.proofreading.encoder import Encoder
from tonguetip.proofreading.masking import MASK, MaskedBatch, PieceVocabulary, batches
from tonguetip.proofreading.settings import Size
from tonguetip.storage.files import read_json, write_json, write_whole

MOST_PIECES = 12  # of one word that are scored
READ_AT_ONCE = 8192  # pieces


@dataclass(frozen=True)
class Masked:
    """A masked language model, with the pieces that it reads words as."""

    size: Size
    pieces: PieceVocabulary
    counts: np.ndarray  # of each piece
    lengths: np.ndarray  # how many words have each number of pieces
    encoder: Encoder

    @classmethod
    def untrained(
        cls, tokens: Sequence[str], size: Size, choices: Mapping[str, float], seed: int
    ) -> "Masked":
        """Learn the pieces of a text, and start an encoder from random weights."""
        pieces = PieceVocabulary.learn(tokens, size.pieces)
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

    def fixed_batches(self, tokens: Sequence[str]) -> list[MaskedBatch]:
        """Batch a text with the same places masked every time, for measuring."""
        few = self.size.model_copy(update={"batch": self._rows_at_once})
        return list(batches(self.pieces.encode(tokens), few, np.random.default_rng(0)))

    def loss(self, tokens: Sequence[str]) -> float:
        held_out = self.fixed_batches(tokens)
        rows = [len(batch.pieces) for batch in held_out]
        return float(np.average(list(map(self.encoder.loss, held_out)), weights=rows))

    def log_probability(
        self, tokens: Sequence[str], asked: Sequence[tuple[int, int, Sequence[str]]]
    ) -> np.ndarray:
        """Give, for each `(start, end, words)`, the log chance of those words in that span.

        The span is `tokens[start:end]`. The words' pieces are masked and then uncovered from the
        left, one a row.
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
        write_whole(folder / "pieces.model", self.pieces.model.serialized_model_proto())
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
        pieces = PieceVocabulary(
            SentencePieceProcessor(model_proto=(folder / "pieces.model").read_bytes())
        )
        return cls(size, pieces, counts, lengths, encoder)
