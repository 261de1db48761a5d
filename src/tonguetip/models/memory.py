"""What the typist wrote lately, as experts of the mixture: the field, and the learned words.

Each expert is a weighting of the remembered tokens. The graph computes the same weights for all
words at once; here they are computed for the one word that came next, to fit the mixer.
"""

import numpy as np

from tonguetip.models.lexicon import Lexicon
from tonguetip.models.text import Text

FIELD = 64  # tokens before the cursor
LEARNED = 8192  # tokens of finished sentences
NEW_WORDS = 1024  # learned words that are not in the lexicon
EXPERTS = ("field", "recent", "learned", "pair", "recent pair", "triple")


def fading() -> np.ndarray:
    """The weight of each place in the field and the learned tokens, for four of the experts."""
    field, learned = np.arange(FIELD), np.arange(LEARNED)
    weights = np.zeros((4, FIELD + LEARNED), np.float32)
    weights[0, :FIELD] = 1 - np.exp(-(field + 0.5) / 2)  # a word seldom follows itself
    weights[1, FIELD:] = (1 + learned / 40) ** -2.0
    weights[2, FIELD:] = (1 + learned / 400) ** -0.5
    weights[3] = (1 + np.concatenate([field, learned]) / 100) ** -1.5
    return weights


def rarity(lexicon: Lexicon) -> np.ndarray:
    """By id, then for any new word. Having been typed says more about a rare word."""
    weights = (1 + lexicon.counts / lexicon.counts.sum() * 2000) ** -0.6
    return np.concatenate([weights, np.zeros(4), [1]]).astype(np.float32)


def recall(text: Text, lexicon: Lexicon, learning: bool) -> tuple[np.ndarray, np.ndarray]:
    """For each word: the weight that each expert gives it, and that expert's total weight.

    The field holds the previous sentence and this one. With `learning`, earlier ones are learned.
    """
    known = dict(lexicon.ids)
    ids = np.array([known.setdefault(token, len(known) + 1) for token in text.tokens])
    newest_first = np.concatenate([ids[::-1], np.full(2, lexicon.nothing)])
    weight_of = rarity(lexicon)[np.minimum(newest_first, lexicon.nothing + 1)]
    places = fading()
    given, totals = [], []
    for previous, start, end in text.spans():
        learned = len(ids) - start + np.arange(min(start, LEARNED) * learning)
        for at in range(start + 1, end):
            if lexicon.unseen < ids[at] < lexicon.nothing:
                continue
            field = len(ids) - at + np.arange(min(at - previous, FIELD))
            where = np.concatenate([field, np.full(FIELD - len(field), -1), learned, [-1, -1]])
            tokens, rare = newest_first[where], weight_of[where[:-2]]
            pair = (tokens[1:-1] == tokens[0]) & (rare > 0)
            triple = pair & (tokens[2:] == tokens[1])
            fade = places[:, : len(rare)]
            weights = np.vstack([fade[:3] * rare, pair, pair * fade[3], triple])
            given.append(weights[:, tokens[:-2] == ids[at]].sum(axis=1))
            totals.append(weights.sum(axis=1))
    return np.array(given), np.array(totals)
