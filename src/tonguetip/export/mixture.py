"""The `advance` signature: once a word, the probability of every word that may follow.

This is `models.mixer.Evidence` for all words at once. Ids past the lexicon's are the typist's
new words, so one vector holds everything that can be offered.
"""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tonguetip.export import networks, suffixes
from tonguetip.export.spelling import Spelling, Typed
from tonguetip.export.tables import at_least, find, floats, pack, take, take_all, take_log
from tonguetip.models.counts.tables import Table
from tonguetip.models.lexicon import ENDING, Lexicon
from tonguetip.models.mixture import memory, mixer
from tonguetip.models.model import Model

SLOTS = memory.NEW_WORDS + memory.FIELD  # for learned new words, then for those in the field
BEST = 16  # the likeliest words, found here so that `complete` never scans the whole lexicon
FORGOTTEN = 1e-6  # the chance of a new word that is in no memory, but still has its slot


class Followers(NamedTuple):
    """One table's view of the present context."""

    words: tf.Tensor
    shares: tf.Tensor
    own: tf.Tensor  # the mass that the smoothing gives them together
    seen: tf.Tensor


def id_count(lexicon: Lexicon) -> int:
    return lexicon.nothing + 1 + SLOTS


def scores_size(lexicon: Lexicon) -> int:
    """Each id's probability; its parts from the tables and from memory; suffixes; the best ids."""
    return 3 * id_count(lexicon) + suffixes.SIZE + BEST


def advance(
    model: Model,
    spelling: Spelling,
    word: tf.Tensor,
    field: tf.Tensor,
    learned: tf.Tensor,
    state: tf.Tensor,
) -> dict[str, tf.Tensor]:
    """`field` and `learned` are ids, newest first; `word` spells the first id of the field."""
    lexicon, orders = model.material.lexicon, len(model.experts.ngram.tables)
    size, typed = id_count(lexicon), spelling.read(word)
    tokens = tf.clip_by_value(tf.concat([field, learned], 0), 0, size - 1)
    history = tf.where(
        tokens[: max(orders, 2)] > lexicon.nothing, lexicon.unseen, tokens[: max(orders, 2)]
    )
    contexts = _contexts(model, history, typed)
    tables = list(map(_followers, model.experts.tables, contexts))
    weights = _recall(lexicon, tokens)
    totals = tf.stack(list(map(tf.reduce_sum, weights)))
    trust = _trust(model, history[0], tables, totals)

    remembered = trust[1 + len(tables) :][: len(memory.EXPERTS)] / tf.maximum(totals, mixer.TINY)
    masses = tf.concat([table.shares * trust[1 + i] for i, table in enumerate(tables)], 0)
    counted = tf.scatter_nd(tf.concat([t.words for t in tables], 0)[:, None], masses, [size])
    near, recent, older, *phrases = (own * remembered[i] for i, own in enumerate(weights))
    masses = tf.concat([near, recent + older], 0) + tf.add_n(phrases)
    masses = tf.concat([masses, trust[1 + len(tables) + len(memory.EXPERTS), None]], 0)
    recalled = tf.scatter_nd(tf.concat([tokens, [lexicon.unseen]], 0)[:, None], masses, [size])
    dense = take_all(np.append(model.experts.ngram.base, np.zeros(3)), history[0]) * trust[0]
    if model.fit.network:
        predicted, state = networks.predict(model, history[0], typed, state)
        dense += predicted * trust[-1]
    else:
        state = tf.minimum(state, 0.0)
    p = counted + recalled + tf.concat([dense, np.array([0] + [FORGOTTEN] * SLOTS, np.float32)], 0)
    best = tf.minimum(tf.math.top_k(p[: max(len(lexicon), BEST)], BEST).indices, len(lexicon) - 1)
    return {
        "state": state,
        "scores": tf.concat(
            [
                p,
                counted,
                recalled,
                suffixes.suitability(lexicon.words, model.experts.ngram.base, p, history[0]),
                floats(best),
            ],
            0,
        ),
    }


def _contexts(model: Model, history: tf.Tensor, word: Typed) -> list[tf.Tensor]:
    """The context's index in each table. A miss is one past the end, so longer ones miss too."""
    lexicon, experts = model.material.lexicon, model.experts
    history = tf.cast(history, tf.int64)
    found = [tf.zeros([1], tf.int32)]
    for i, table in enumerate(experts.ngram.tables):
        found.append(
            find(table.keys, tf.cast(found[-1], tf.int64) * (lexicon.nothing + 1) + history[i])
        )
    ending = pack(word.last(ENDING)[None], lexicon.alphabet.base ** np.arange(ENDING)[::-1])
    skipped = tf.where(history[:1] > lexicon.unseen, history[:1], history[1:2])
    return [*found[1:], find(experts.ending.keys, ending), find(experts.skip.keys, skipped)]


def _followers(table: Table, context: tf.Tensor) -> Followers:
    starts = np.searchsorted(table.context, np.arange(len(table.keys) + 2))
    at = take(starts, context) + tf.range(max(int(np.diff(starts).max()), 1))
    at = tf.where(at < take(starts, context + 1), at, len(table.token))
    shares = table.own / np.maximum(1 - table.rest, mixer.TINY)[table.context]
    seen = np.rint(np.log1p(np.append(table.seen, 0)) * 16).clip(0, 255).astype(int)
    return Followers(
        take(np.append(table.token, 0), at),
        take_log(np.append(shares, 0), at),
        floats(take(np.floor(np.append(1 - table.rest, 0) * 255 + 0.5).astype(int), context)) / 255,
        floats(take(seen, context)) / 16,
    )


def _recall(lexicon: Lexicon, tokens: tf.Tensor) -> list[tf.Tensor]:
    """The weight that each memory gives each remembered token; see `models.memory.recall`."""
    rare = take_log(memory.rarity(lexicon), tf.minimum(tokens, lexicon.nothing + 1))
    ids = floats(tf.concat([tokens, [lexicon.nothing] * 2], 0))
    pair = (1 - at_least(tf.abs(ids[1:-1] - ids[0]), 1.0)) * tf.minimum(rare * 1e6, 1.0)
    triple = pair * (1 - at_least(tf.abs(ids[2:] - ids[1]), 1.0))
    ages = memory.AGES + tf.minimum(ids[0], 0.0)  # or the converter would store every fading
    return memory.weighed(ages, rare, pair, triple, tf.math.rsqrt)


def _trust(model: Model, last: tf.Tensor, tables: list[Followers], totals: tf.Tensor) -> tf.Tensor:
    """The mixer's weight for each expert."""
    orders, one = len(model.experts.ngram.tables), tf.ones([1])
    prior, reaches = [mixer.SIDE_PRIOR * table.own for table in tables[orders:]], one
    for table in reversed(tables[:orders]):
        prior.insert(0, reaches * table.own)
        reaches *= 1 - table.own
    prior = [
        reaches,
        *prior,
        mixer.MEMORY_PRIOR * tf.minimum(totals, 1.0),
        mixer.UNSEEN_PRIOR * one,
    ]
    prior += [one] if model.fit.network else []
    features = [
        one,
        floats(last == model.material.lexicon.unseen + np.arange(3, dtype=np.int32)),
        tf.concat([table.seen for table in tables], 0) / 4,
        *(table.own for table in tables),
        tf.math.log(1 + totals) / 4,
    ]
    shift = tf.reduce_sum(tf.concat(features, 0)[:, None] * model.fit.mixer.astype(np.float32), 0)
    return tf.nn.softmax(tf.math.log(tf.concat(prior, 0) + mixer.TINY) + shift)
