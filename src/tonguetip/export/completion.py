"""The `complete` signature: once a key, from the typed letters to the suggestions."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import tensorflow as tf

from tonguetip.export import candidates, ranker, shortlist, suffixes
from tonguetip.export.candidates import Candidates, Matches
from tonguetip.export.corrections import MEANT, Corrections
from tonguetip.export.features import Prefix, describe
from tonguetip.export.mixture import BEST
from tonguetip.export.spelling import SpellingTables
from tonguetip.export.tables import at_least, find, floats, pack
from tonguetip.models.model import Model

SPACE = 32.0


def complete(
    model: Model,
    spelling: SpellingTables,
    blocked: Sequence[str],
    probe: bool,
    word: tf.Tensor,
    k: tf.Tensor,
    scores: tf.Tensor,
    spellings: tf.Tensor,
) -> dict[str, tf.Tensor]:
    """Gather candidates for the typed letters, rank them, and choose `k` of them.

    `word` is [width] code points, `k` is [1], `scores` is from `advance`, and `spellings` is [slot,
    width]. The outputs are `offers` [candidate, width], `chances` [candidate] and the typed word's
    `id` [1]. With `probe`, they include what the ranker is fitted on.
    """
    lexicon, typed = model.material.lexicon, spelling.read(word)
    length, matches = floats(typed.length), Matches.of(spelling, typed, scores)
    spelled, depth = candidates.spelled(spelling, typed, model.endings)
    new, new_mass = candidates.new_words(lexicon, typed, scores, spellings)
    words, ids = candidates.words(spelling, typed, scores, matches)
    beginnings = candidates.beginnings(spelling, typed, matches)
    sources = [words, new, beginnings, spelled, candidates.stems(spelling, typed, words, ids, new)]
    exact = Candidates(*(tf.concat(column, 0) for column in zip(*sources, strict=True)))

    # An unseen word begins in some way about as often as the lexicon's words do.
    types = floats(matches.high - matches.low)
    unseen = scores[lexicon.unseen] * tf.maximum(types, 0.3) / len(lexicon)
    total = tf.where(length > 0, tf.reduce_sum(matches.p) + new_mass + unseen + 1e-20, 1.0)
    meant_rows, meant = Corrections(spelling).find(
        typed, scores, matches, (types == 0) & (new_mass == 0)
    )

    # From here on a row is a candidate: first the `count` exact ones, then the corrections.
    cased = tf.concat([exact.rows, meant_rows], 0)
    rows, count = tf.abs(cased), exact.rows.shape[0]
    size = tf.reduce_sum(tf.minimum(rows, 1.0), axis=1)
    whole = 1 - at_least(tf.reduce_min(tf.abs(rows - SPACE), axis=1), 1.0)
    begun = shortlist.begins(rows)
    following = tf.gather(rows[:count], tf.minimum(typed.length, spelling.width - 1), axis=1)
    prefix = Prefix(length, total, unseen, new_mass, types, depth)
    features, alive = describe(exact, whole[:count], begun[:count, :count], following, prefix)
    suits = suffixes.of_rows(scores[-suffixes.SIZE - BEST : -BEST], rows[:count], whole[:count])
    features = tf.concat([features, suits], 1)
    started = tf.minimum(length, 1.0)
    p, gain = ranker.chance_and_gain(model.fit.ranker, features, whole[:count], started)

    p = tf.concat([p, meant / (total + tf.reduce_sum(meant))], 0)
    gain = tf.concat([gain, tf.ones(MEANT)], 0)
    usable = tf.concat([alive, tf.minimum(meant * 1e20, 1.0)], 0) * _allowed(rows, blocked)
    related = tf.maximum(begun, tf.transpose(begun))
    overlap = partial(shortlist.overlap, model.fit.ranker, related, p, gain, size - whole)
    worth = p * gain + (usable - 1) * 1e3
    # The best known word, be it a correction, is never crowded out by guesses.
    guessed = np.zeros(count + MEANT, np.float32)
    guessed[candidates.WORDS + candidates.NEW : count] = 1e4
    best_known = tf.argmax(worth - guessed, output_type=tf.int32)
    third = floats(tf.range(count + MEANT) == best_known) * 50
    order = shortlist.choose(worth, overlap, tf.minimum(k[0], count + MEANT), third)
    shown, at = floats(order >= 0), tf.maximum(order, 0)
    outputs = {
        "offers": tf.cast(tf.gather(cased, at) * shown[:, None], tf.int32),
        "chances": tf.gather(p, at) * shown,
        "id": spelling.word_id(typed, matches.low, matches.high)[None],
    }
    if probe:
        rows = rows[:count] * alive[:, None]
        outputs |= {"features": features, "rows": rows, "related": related[:count, :count]}
    return outputs


def _allowed(rows: tf.Tensor, blocked: Sequence[str]) -> tf.Tensor | float:
    """Mark with 0 each row of [candidate, width] that spells a blocked word, and others with 1.

    The graph stores only the blocked words' hashes.
    """
    width = rows.shape[1]
    fitting = [list(map(ord, word.ljust(width, "\0"))) for word in blocked if len(word) < width]
    if not fitting:
        return 1.0
    factors = np.random.default_rng(0).integers(2**35, size=width)
    keys = np.unique(np.array(fitting) @ factors)
    letters = rows * at_least(tf.abs(rows - SPACE), 1.0)
    return floats(find(keys, pack(letters, factors)) == len(keys))
