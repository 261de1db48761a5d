"""The modified Kneser-Ney n-gram over pieces."""

from dataclasses import dataclass

import numpy as np

from tonguetip.models.counts.tables import Table, count_orders, discounted, find_orders
from tonguetip.models.lexicon import histories
from tonguetip.open_vocabulary.pieces import LINE_END_ID, Pieces


@dataclass(frozen=True)
class PieceNgram:
    pieces: Pieces
    tables: list[Table]  # from no context up

    @classmethod
    def fit(cls, pieces: Pieces, ids: np.ndarray, order: int) -> "PieceNgram":
        tables, extensions = count_orders(*_rows(pieces, ids, order), pieces.nothing)
        return cls(pieces, list(map(discounted, tables, extensions)))

    @property
    def parameters(self) -> int:
        return sum(len(table.token) for table in self.tables)

    def probabilities(self, ids: np.ndarray) -> np.ndarray:
        """Of each piece of a text, markers apart."""
        return self.judge(ids)[0]

    def judge(self, ids: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Those probabilities, and [piece, order] the mass that its context keeps for itself."""
        history, targets = _rows(self.pieces, ids, len(self.tables))
        contexts = find_orders(self.tables[1:], history, self.pieces.nothing)
        p, kept = np.full(len(targets), 1 / len(self.pieces)), []
        for table, context in zip(self.tables, [np.zeros_like(targets), *contexts], strict=True):
            rest = np.append(table.rest, 1)[context]
            p = table.mass(context, targets) + rest * p
            kept.append(1 - rest)
        return p, np.stack(kept, 1)


def _rows(pieces: Pieces, ids: np.ndarray, order: int) -> tuple[np.ndarray, np.ndarray]:
    """As with words, a context goes back only to the start of its line or clause."""
    scored = ids < len(pieces)
    opens = ~scored | (ids == LINE_END_ID)
    return histories(ids, opens, order - 1, pieces.nothing)[scored], ids[scored]
