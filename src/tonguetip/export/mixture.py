"""The `advance` signature: once a word, the probability of every word that may follow.

This is `mixer.Evidence` for all words at once. Ids past the lexicon's are the typist's new words,
so one vector holds everything that can be suggested.
"""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tonguetip.export import networks, suffixes
from tonguetip.export.spelling import SpellingTables, Typed
from tonguetip.export.tables import at_least, find, floats, pack, take, take_all, take_log
from tonguetip.models.counts.tables import Table
from tonguetip.models.lexicon import ENDING, Lexicon
from tonguetip.models.mixture import memory, mixer
from tonguetip.models.model import Model

SLOTS = memory.NEW_WORDS + memory.FIELD  # for learned new words, then for those in the field
BEST = 16  # the likeliest words, found here so that `complete` never scans the whole lexicon
FORGOTTEN = 1e-6  # the chance of a new word that is in no memory, but still has its slot


class Entries(NamedTuple):
    """The words that one count table has after the present context."""

    words: tf.Tensor  # [entry], padded to the table's longest context
    shares: tf.Tensor  # [entry], which sum to 1; 0 for padding
    own: tf.Tensor  # [1]: the mass that the smoothing gives them together
    seen: tf.Tensor  # [1]: the log of one more than the context's count


def id_count(lexicon: Lexicon) -> int:
    """Count the ids: the lexicon's words, four special ones, and the slots for new words."""
    return lexicon.nothing + 1 + SLOTS


def scores_size(lexicon: Lexicon) -> int:
    """Give the length of `scores`, which is five vectors joined.

    They are each id's probability, its part from the tables, its part from memory, the suitability
    of each group of suffixes, and the BEST likeliest ids.
    """
    return 3 * id_count(lexicon) + suffixes.SIZE + BEST


def advance(
    model: Model,
    spelling: SpellingTables,
    word: tf.Tensor,
    field: tf.Tensor,
    learned: tf.Tensor,
    state: tf.Tensor,
) -> dict[str, tf.Tensor]:
    """Read one token, and give the next `state` and the `scores` of what may follow.

    `field` [FIELD] and `learned` [LEARNED] are ids, newest first. `word` [width] spells the first
    id of the field.
    """
    lexicon, orders = model.material.lexicon, len(model.experts.ngram.tables)
    size, typed = id_count(lexicon), spelling.read(word)
    tokens = tf.clip_by_value(tf.concat([field, learned], 0), 0, size - 1)
    history = tf.where(
        tokens[: max(orders, 2)] > lexicon.nothing, lexicon.unseen, tokens[: max(orders, 2)]
    )
    contexts = _contexts(model, history, typed)
    tables = list(map(_entries, model.experts.tables, contexts))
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
    """Find the context's index, [1], in each table.

    A miss is one past the end, so that longer contexts miss too.
    """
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


def _entries(table: Table, context: tf.Tensor) -> Entries:
    """Read a table's entries for the context with an index, [1]."""
    starts = np.searchsorted(table.context, np.arange(len(table.keys) + 2))
    at = take(starts, context) + tf.range(max(int(np.diff(starts).max()), 1))
    at = tf.where(at < take(starts, context + 1), at, len(table.token))
    shares = table.own / np.maximum(1 - table.rest, mixer.TINY)[table.context]
    seen = np.rint(np.log1p(np.append(table.seen, 0)) * 16).clip(0, 255).astype(int)
    return Entries(
        take(np.append(table.token, 0), at),
        take_log(np.append(shares, 0), at),
        floats(take(np.floor(np.append(1 - table.rest, 0) * 255 + 0.5).astype(int), context)) / 255,
        floats(take(seen, context)) / 16,
    )


def _recall(lexicon: Lexicon, tokens: tf.Tensor) -> list[tf.Tensor]:
    """Give the weight that each memory gives each of the tokens, [FIELD + LEARNED].

    This is `memory.recall` in the graph.
    """
    rare = take_log(memory.rarity(lexicon), tf.minimum(tokens, lexicon.nothing + 1))
    ids = floats(tf.concat([tokens, [lexicon.nothing] * 2], 0))
    pair = (1 - at_least(tf.abs(ids[1:-1] - ids[0]), 1.0)) * tf.minimum(rare * 1e6, 1.0)
    triple = pair * (1 - at_least(tf.abs(ids[2:] - ids[1]), 1.0))
    ages = memory.AGES + tf.minimum(ids[0], 0.0)  # or the converter would store every fading
    return memory.weighed(ages, rare, pair, triple, tf.math.rsqrt)


def _trust(model: Model, last: tf.Tensor, tables: list[Entries], totals: tf.Tensor) -> tf.Tensor:
    """Give the mixer's weight for each expert, [expert]. `totals` is each memory's total weight."""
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
