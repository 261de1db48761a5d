"""Text as batches for a network: clauses of like length, and a sample of words to choose among."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from tonguetip.models.lexicon import Lexicon
from tonguetip.models.subwords import Subwords
from tonguetip.models.text import Text

WINDOW = 32  # tokens; in a longer clause a network starts afresh, in training as in typing
COMMON, SAMPLED = 512, 1024  # the words in each batch's softmax, beside its own targets


@dataclass(frozen=True)
class Batch:
    spellings: sparse.csr_array  # the choices, then the inputs, by subword feature
    inputs: np.ndarray  # [clause, step], rows of `spellings`
    scored: np.ndarray  # which of the flattened steps have a target
    targets: np.ndarray  # among the choices
    bias: np.ndarray  # of each choice


class Clauses:
    """A text cut into windows. Token `i` is the input that predicts token `i + 1`."""

    def __init__(self, text: Text, lexicon: Lexicon, subwords: Subwords) -> None:
        self.lexicon = lexicon
        self.ids = lexicon.encode(text.tokens)
        # Every word has a second row, which reads it as unseen.
        types = {token: i for i, token in enumerate(dict.fromkeys(text.tokens))}
        self.spellings = sparse.vstack([subwords.known, subwords.unseen(list(types))], "csr")
        self.as_unseen = subwords.known.shape[0] + np.array([types[t] for t in text.tokens], int)
        index = np.arange(len(self.ids))
        opens = self.ids > lexicon.unseen
        steps = np.flatnonzero(~np.append(opens[1:], True))
        place = (index - np.maximum.accumulate(index * opens))[steps]
        self.starts = steps[place % WINDOW == 0]
        self.lengths = np.diff(np.flatnonzero(np.append(place % WINDOW == 0, True)))

    def windows(self, words: int, ties: np.ndarray | float = 0) -> list[tuple[np.ndarray, ...]]:
        """Token indices [clause, step] and their mask, in groups of about `words` words."""
        order = np.argsort(self.lengths + ties, kind="stable")
        groups = (np.cumsum(self.lengths[order]) - 1) // words
        found: list[tuple[np.ndarray, ...]] = []
        for group in np.split(order, np.flatnonzero(np.diff(groups)) + 1):
            steps = np.arange(self.lengths[group].max())
            mask = steps < self.lengths[group, None]
            found.append((self.starts[group, None] + steps * mask, mask))
        return found

    def rows(self, hidden: np.ndarray | bool = False) -> np.ndarray:
        """Each token's row of `spellings`."""
        return np.where(hidden | (self.ids == self.lexicon.unseen), self.as_unseen, self.ids)

    def batches(self, words: int, dropout: float, random: np.random.Generator) -> Iterator[Batch]:
        """One epoch. Each batch goes without a share of the subword features, `dropout`."""
        # Counted afresh, since the lexicon's own counts may include private text.
        counts = np.bincount(self.ids, minlength=self.lexicon.nothing)[: len(self.lexicon)]
        # Rare inputs are often read as unseen, which teaches the network to cope with those.
        chance = np.concatenate([0.6 / (counts + 0.2), np.zeros(3)])[self.ids]
        rows = self.rows(random.random(len(self.ids)) < chance)
        common, rare = np.split(np.argsort(-counts, kind="stable")[: (counts > 0).sum()], [COMMON])
        windows = self.windows(words, random.random(len(self.starts)) * 2)
        for i in random.permutation(len(windows)):
            at, mask = windows[i]
            scored = np.flatnonzero(mask & (self.ids[at + 1] < len(counts)))
            targets = self.ids[at + 1].ravel()[scored]
            certain = np.union1d(common, targets)
            others = np.setdiff1d(rare, certain, assume_unique=True)
            sample = random.choice(others, min(SAMPLED, len(others)), replace=False)
            choices = np.concatenate([certain, sample])
            bias = np.log(counts[choices]).astype(np.float32)
            bias[len(certain) :] += np.log(max(len(others) / SAMPLED, 1))
            read, inputs = np.unique(rows[at], return_inverse=True)
            spellings = self.spellings[np.concatenate([choices, read])]
            kept = random.random(spellings.shape[1], np.float32) >= dropout
            spellings.data *= kept[spellings.indices] / np.float32(1 - dropout)
            spellings.eliminate_zeros()
            yield Batch(
                spellings,
                len(choices) + inputs.reshape(at.shape),
                scored,
                np.searchsorted(certain, targets),
                bias,
            )
