"""The mixer: how far to trust each expert, as a function of what is known about the context.

The experts, in order: word frequencies, each count table, each memory, the speller, and the
network if the family has one. Their weights are a softmax over `prior + features @ weights`,
where the prior is what the n-gram's own smoothing would give. Weights are fitted on held-out text.
"""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from tonguetip.models.counts.experts import Experts
from tonguetip.models.counts.speller import Speller
from tonguetip.models.lexicon import Lexicon, Rows
from tonguetip.models.mixture import memory
from tonguetip.models.text import Text

TINY = 1e-9  # stands for no weight at all, where a logarithm is taken
SIDE_PRIOR, MEMORY_PRIOR, UNSEEN_PRIOR = 0.1, 0.03, 0.2
SHRINKAGE = 2.0  # pulls weights towards the prior; it matters when there is little held-out text


@dataclass(frozen=True)
class HeldOut:
    """The validation text, with what every trial would otherwise work out about it again."""

    text: Text
    rows: Rows
    spelled: np.ndarray  # the speller's probability of each word outside the lexicon
    recalled: list[tuple[np.ndarray, np.ndarray]]  # without learning, then with it

    @classmethod
    def of(cls, text: Text, lexicon: Lexicon, speller: Speller) -> "HeldOut":
        rows = Rows.of(text.tokens, lexicon)
        spelled = np.exp(speller.log_probability([text.tokens[at] for at in rows.at]))
        spelled = np.maximum(spelled, 1e-100) * (rows.target == lexicon.unseen)
        recalled = [memory.recall(text, lexicon, learning) for learning in (False, True)]
        return cls(text, rows, spelled, recalled)


@dataclass(frozen=True)
class Evidence:
    """What the mixer is fitted on: each word's features, and each expert's probability of it."""

    features: np.ndarray  # [word, feature]
    prior: np.ndarray  # [word, expert], as logarithms
    chances: np.ndarray  # [word, expert]

    @classmethod
    def of(
        cls, held_out: HeldOut, experts: Experts, network: np.ndarray | None, learning: bool
    ) -> "Evidence":
        """Ask every expert about each held-out word, with or without `learning` from the text.

        `network` is the network's probability of each word, or None if the family has none.
        """
        rows, orders = held_out.rows, len(experts.ngram.tables)
        given, totals = held_out.recalled[learning]
        found = list(zip(experts.tables, experts.contexts(rows), strict=True))
        rest = np.array([table.backoff(context) for table, context in found]).T
        seen = np.array([np.append(table.seen, 0)[context] for table, context in found]).T
        own = np.array([table.mass(context, rows.target) for table, context in found]).T
        ones = np.ones((len(rest), 1))
        reaches = np.cumprod(np.hstack([rest[:, :orders], ones])[:, ::-1], axis=1)[:, ::-1]
        prior = [
            reaches[:, :1],
            reaches[:, 1:] * (1 - rest[:, :orders]),
            SIDE_PRIOR * (1 - rest[:, orders:]),
            MEMORY_PRIOR * np.minimum(totals, 1),
            UNSEEN_PRIOR * ones,
        ]
        chances = [
            np.append(experts.ngram.base, 0)[rows.target, None],
            own / np.maximum(1 - rest, TINY),
            given / np.maximum(totals, TINY),
            held_out.spelled[:, None],
        ]
        if network is not None:
            prior.append(ones)
            chances.append(network[:, None])
        kinds = rows.history[:, :1] == len(experts.ngram.base) + np.arange(3)
        features = [ones, kinds, np.log1p(seen) / 4, 1 - rest, np.log1p(totals) / 4]
        return cls(np.hstack(features), np.log(np.hstack(prior) + TINY), np.hstack(chances))

    def trust(self, weights: np.ndarray) -> np.ndarray:
        """Give each expert's share of the mixture, [word, expert], from [feature, expert]."""
        return softmax(self.prior + self.features @ weights, axis=1)

    def probability(self, weights: np.ndarray) -> np.ndarray:
        """Give the mixture's probability of each word."""
        return (self.trust(weights) * self.chances).sum(axis=1)

    def likeliest_weights(self) -> np.ndarray:
        """Fit the weights, [feature, expert], by penalised maximum likelihood."""
        shape = (self.features.shape[1], self.prior.shape[1])
        shrinkage = np.full((shape[0], 1), SHRINKAGE)
        shrinkage[0] /= 10

        def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
            weights = flat.reshape(shape)
            trust = self.trust(weights)
            joint = trust * self.chances
            p = joint.sum(axis=1, keepdims=True)
            value = (shrinkage * weights**2).sum() / 2 - np.log(p).sum()
            return value, (self.features.T @ (trust - joint / p) + shrinkage * weights).ravel()

        start = np.zeros(np.prod(shape))
        best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 60})
        return best.x.reshape(shape)


def fit(
    held_out: HeldOut, experts: Experts, network: np.ndarray | None
) -> tuple[np.ndarray, float]:
    """Fit the mixer on held-out words. Give its weights, and the bits a word that they cost.

    One set of weights serves a keyboard that learns and one that does not, so it is fitted on both.
    """
    static, learning = (Evidence.of(held_out, experts, network, mode) for mode in (False, True))
    both = Evidence(
        *map(np.vstack, zip(vars(static).values(), vars(learning).values(), strict=True))
    )
    weights = both.likeliest_weights()
    return weights, float(-np.log2(static.probability(weights)).mean())
