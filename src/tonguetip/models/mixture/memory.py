"""What the typist wrote lately, as experts of the mixture: the field, and the learned words.

Each expert is a weighting of the remembered tokens. The graph computes the same weights for all
words at once; here they are computed for the one word that came next, to fit the mixer.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from tonguetip.models.lexicon import Lexicon
from tonguetip.models.text import Text

FIELD = 64  # tokens before the cursor
LEARNED = 8192  # tokens of finished sentences
NEW_WORDS = 1024  # learned words that are not in the lexicon
EXPERTS = ("field", "recent", "learned", "pair", "recent pair", "triple")
# A word seldom follows itself, so the nearest places in the field weigh less.
IN_FIELD = (1 - np.exp(-(np.arange(FIELD) + 0.5) / 2)).astype(np.float32)
AGES = np.concatenate([np.arange(FIELD), np.arange(LEARNED)]).astype(np.float32)


def weighed(ages: Any, rare: Any, pair: Any, triple: Any, rsqrt: Callable[[Any], Any]) -> list[Any]:
    """Give each expert's weight for each remembered token, in NumPy or in the graph.

    The inputs are [FIELD + learned], newest first. `pair` and `triple` mark the tokens that
    followed the present last one and last two. The first expert weighs the field alone, and the
    next two the learned tokens alone.
    """
    fast, slow, fade = 1 + ages[FIELD:] / 40, 1 + ages[FIELD:] / 400, 1 + ages / 100
    return [
        rare[:FIELD] * IN_FIELD,
        rare[FIELD:] / (fast * fast),
        rare[FIELD:] * rsqrt(slow),
        pair,
        pair * rsqrt(fade) / fade,
        triple,
    ]


def rarity(lexicon: Lexicon) -> np.ndarray:
    """Weigh each id, then any new word, by rarity: being typed says more about a rare word."""
    weights = (1 + lexicon.counts / lexicon.counts.sum() * 2000) ** -0.6
    return np.concatenate([weights, np.zeros(4), [1]]).astype(np.float32)


def recall(text: Text, lexicon: Lexicon, learning: bool) -> tuple[np.ndarray, np.ndarray]:
    """Give the weight that each expert gives each word of a text, and its total: [word, expert].

    The field holds the previous sentence and this one. With `learning`, earlier ones are learned.
    """
    known = dict(lexicon.ids)
    ids = np.array([known.setdefault(token, len(known) + 1) for token in text.tokens])
    newest_first = np.concatenate([ids[::-1], np.full(2, lexicon.nothing)])
    weight_of = rarity(lexicon)[np.minimum(newest_first, lexicon.nothing + 1)]
    given, totals = [], []
    for previous, start, end in text.spans():
        learned = len(ids) - start + np.arange(min(start, LEARNED) if learning else 0)
        for at in range(start + 1, end):
            if lexicon.unseen < ids[at] < lexicon.nothing:
                continue
            field = len(ids) - at + np.arange(min(at - previous, FIELD))
            where = np.concatenate([field, np.full(FIELD - len(field), -1), learned, [-1, -1]])
            tokens, rare = newest_first[where], weight_of[where[:-2]]
            pair = (tokens[1:-1] == tokens[0]) & (rare > 0)
            triple = pair & (tokens[2:] == tokens[1])
            weights = weighed(AGES[: len(rare)], rare, pair, triple, lambda x: 1 / np.sqrt(x))
            same = np.flatnonzero(tokens[:-2] == ids[at])
            near, far = same[same < FIELD], same[same >= FIELD] - FIELD
            pairs = zip(weights, (near, far, far, same, same, same), strict=True)
            given.append([own[places].sum() for own, places in pairs])
            totals.append([own.sum() for own in weights])
    return np.array(given), np.array(totals)
