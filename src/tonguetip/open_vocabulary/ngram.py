"""The modified Kneser-Ney n-gram over pieces."""

from dataclasses import dataclass

import numpy as np

from tonguetip.models.counts.kneser_ney import KneserNey
from tonguetip.models.lexicon import histories
from tonguetip.open_vocabulary.pieces import LINE_END_ID, OpenVocabulary


@dataclass(frozen=True)
class PieceNgram:
    pieces: OpenVocabulary
    model: KneserNey

    @classmethod
    def fit(cls, pieces: OpenVocabulary, ids: np.ndarray, order: int) -> "PieceNgram":
        return cls(pieces, KneserNey.fit(*_rows(pieces, ids, order), pieces.nothing))

    @property
    def parameters(self) -> int:
        return sum(len(table.token) for table in self.model.tables)

    def probabilities(self, ids: np.ndarray) -> np.ndarray:
        """Give the probability of each piece of a text, markers apart."""
        return self.with_confidence(ids)[0]

    def with_confidence(self, ids: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Give those probabilities, and the mass that each context keeps, [piece, order]."""
        history, targets = _rows(self.pieces, ids, len(self.model.tables))
        found = zip(self.model.tables, self.model.contexts(history), strict=True)
        kept = np.stack([1 - table.backoff(context) for table, context in found], 1)
        return self.model.probability(history, targets, len(self.pieces)), kept


def _rows(pieces: OpenVocabulary, ids: np.ndarray, order: int) -> tuple[np.ndarray, np.ndarray]:
    """Give each scored piece and its history, which stops at the start of its line or clause."""
    scored = ids < len(pieces)
    opens = ~scored | (ids == LINE_END_ID)
    return histories(ids, opens, order - 1, pieces.nothing)[scored], ids[scored]
