"""Learning BPE pieces with SentencePiece: in memory, repeatably, and of the text as it is."""

import io
from collections.abc import Iterable
from typing import Any

from sentencepiece import SentencePieceProcessor, SentencePieceTrainer


def learn(words: Iterable[str], size: int, **options: Any) -> SentencePieceProcessor:
    """Learn up to `size` pieces, every character among them. `options` are SentencePiece's."""
    model = io.BytesIO()
    SentencePieceTrainer.train(
        sentence_iterator=iter(words),
        model_writer=model,
        model_type="bpe",
        vocab_size=size,
        hard_vocab_limit=False,
        character_coverage=1.0,
        normalization_rule_name="identity",
        bos_id=-1,
        num_threads=1,
        minloglevel=2,
        **options,
    )
    return SentencePieceProcessor(model_proto=model.getvalue())
