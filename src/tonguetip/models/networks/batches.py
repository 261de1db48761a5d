"""Text as batches for a network: clauses of like length, and a sample of words for the softmax."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from tonguetip.models.lexicon import Lexicon
from tonguetip.models.model import Choices
from tonguetip.models.networks.subwords import Subwords
from tonguetip.models.text import Text

WINDOW = 32  # tokens; in a longer clause a network starts afresh, in training as in typing
COMMON, SAMPLED = 512, 1024  # the words in each batch's softmax, beside its own targets


@dataclass(frozen=True)
class TokenBatch:
    """One training step's text, with the candidates of its sampled softmax."""

    spellings: sparse.csr_array  # [row, subword feature]: the candidates, and then the inputs
    inputs: np.ndarray  # [text, step]: rows of `spellings`
    scored: np.ndarray  # [target]: the places among the flattened steps that have a target
    targets: np.ndarray  # [target]: each one's place among the candidates
    bias: np.ndarray  # [candidate]: its log count, raised if it stands for others not sampled
    continues: bool  # whether each row goes on from that of the batch before
    share: float  # of the learning rate, so that a short span weighs less


class BatchSampler:
    """Makes one epoch's batches. Each goes without a share of the subword features, `dropout`."""

    def __init__(
        self,
        spellings: sparse.csr_array,
        counts: np.ndarray,
        dropout: float,
        random: np.random.Generator,
    ) -> None:
        self.spellings, self.counts, self.dropout, self.random = spellings, counts, dropout, random
        by_count = np.argsort(-counts, kind="stable")[: (counts > 0).sum()]
        self.common, self.rare = np.split(by_count, [COMMON])

    def batches(
        self, rows: np.ndarray, following: np.ndarray, spans: Iterable[slice]
    ) -> Iterator[TokenBatch]:
        """Make a batch of each span of steps.

        `rows` [text, step] are the inputs' rows of `spellings`, and `following` [text, step] are
        the ids that come next. An id past the counts is no target.
        """
        spans, continues = list(spans), False
        for span in spans:
            share = rows[0, span].size * len(spans) / rows.shape[1]
            batch = self._batch(rows[:, span], following[:, span], continues, share)
            if len(batch.scored):
                yield batch
            continues = bool(len(batch.scored))

    def _batch(
        self, rows: np.ndarray, following: np.ndarray, continues: bool, share: float
    ) -> TokenBatch:
        scored = np.flatnonzero(following < len(self.counts))
        targets = following.ravel()[scored]
        certain = np.union1d(self.common, targets)
        others = np.setdiff1d(self.rare, certain, assume_unique=True)
        sample = self.random.choice(others, min(SAMPLED, len(others)), replace=False)
        candidates = np.concatenate([certain, sample])
        bias = np.log(self.counts[candidates]).astype(np.float32)
        bias[len(certain) :] += np.log(max(len(others) / SAMPLED, 1))
        read, inputs = np.unique(rows, return_inverse=True)
        spellings = self.spellings[np.concatenate([candidates, read])]
        kept = self.random.random(spellings.shape[1], np.float32) >= self.dropout
        scale = np.float32(1) / np.float32(1 - self.dropout)
        spellings.data *= np.where(kept[spellings.indices], scale, np.float32(0))
        spellings.eliminate_zeros()
        inputs = len(candidates) + inputs.reshape(rows.shape)
        targets = np.searchsorted(certain, targets)
        return TokenBatch(spellings, inputs, scored, targets, bias, continues, share)


def spans(steps: int, choices: Choices, random: np.random.Generator) -> Iterator[slice]:
    """Cut steps into the lengths that gradients flow back through.

    `backpropagation` is the mean of lengths that vary, so that no token always starts a span.
    """
    start = 0
    while start < steps:
        length = choices.get("window", steps)
        if mean := choices.get("backpropagation"):
            mean /= 2 if random.random() < 0.05 else 1
            length = max(round(random.normal(mean, min(5, mean / 4))), 1)
        yield slice(start, start + length)
        start += length


class ClauseWindows:
    """A text's clauses, cut into windows of up to `WINDOW` steps.

    Token `i` is the input that predicts token `i + 1`.
    """

    def __init__(self, text: Text, lexicon: Lexicon, subwords: Subwords) -> None:
        self.lexicon = lexicon
        self.ids = lexicon.encode(text.tokens)
        # Every word has a second row, which reads it as unseen.
        types = {token: i for i, token in enumerate(dict.fromkeys(text.tokens))}
        self.spellings = sparse.vstack([subwords.known, subwords.unseen(list(types))], "csr")
        self.as_unseen = subwords.known.shape[0] + np.array([types[t] for t in text.tokens], int)
        index = np.arange(len(self.ids))
        opens = self.ids > lexicon.unseen  # a marker opens a clause
        steps = np.flatnonzero(~np.append(opens[1:], True))  # the tokens that a word follows
        place = (index - np.maximum.accumulate(np.where(opens, index, 0)))[steps]  # in its clause
        self.starts = steps[place % WINDOW == 0]
        self.lengths = np.diff(np.flatnonzero(np.append(place % WINDOW == 0, True)))

    def windows(self, words: int, ties: np.ndarray | float = 0) -> list[tuple[np.ndarray, ...]]:
        """Group windows of like length, to about `words` words. `ties` [window] shuffles them.

        A group is its tokens' indices [window, step], and a mask that is false on padding.
        """
        order = np.argsort(self.lengths + ties, kind="stable")
        groups = (np.cumsum(self.lengths[order]) - 1) // words
        found: list[tuple[np.ndarray, ...]] = []
        for group in np.split(order, np.flatnonzero(np.diff(groups)) + 1):
            steps = np.arange(self.lengths[group].max())
            mask = steps < self.lengths[group, None]
            found.append((self.starts[group, None] + np.where(mask, steps, 0), mask))
        return found

    def rows(self, hidden: np.ndarray | bool = False) -> np.ndarray:
        """Give each token's row of `spellings`. Those that are `hidden` are read as unseen."""
        return np.where(hidden | (self.ids == self.lexicon.unseen), self.as_unseen, self.ids)

    def batches(self, choices: Choices, random: np.random.Generator) -> Iterator[TokenBatch]:
        """Make one epoch's batches, in a random order."""
        # Counted afresh, since the lexicon's own counts may include private text.
        counts = np.bincount(self.ids, minlength=self.lexicon.nothing)[: len(self.lexicon)]
        # Rare inputs are often read as unseen, which teaches the network to cope with those.
        chance = np.concatenate([0.6 / (counts + 0.2), np.zeros(3)])[self.ids]
        rows = self.rows(random.random(len(self.ids)) < chance)
        sampler = BatchSampler(self.spellings, counts, choices["subword_dropout"], random)
        windows = self.windows(choices["batch_words"], random.random(len(self.starts)) * 2)
        for i in random.permutation(len(windows)):
            at, mask = windows[i]
            following = np.where(mask, self.ids[at + 1], self.lexicon.nothing)
            yield from sampler.batches(rows[at], following, spans(at.shape[1], choices, random))

    def steps(self, choices: Choices) -> int:
        """Estimate how many batches an epoch has."""
        lengths = [at.shape[1] for at, _ in self.windows(choices["batch_words"])]
        return sum(-(-length // choices.get("backpropagation", WINDOW)) for length in lengths)
