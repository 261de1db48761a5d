"""The `complete` signature: once a key, from the typed letters to the offers."""

from collections.abc import Sequence

import numpy as np
import tensorflow as tf

from tonguetip.export import candidates, offers
from tonguetip.export.candidates import Candidates, Matches
from tonguetip.export.corrections import MEANT, Corrections
from tonguetip.export.spelling import Spelling
from tonguetip.export.tables import at_least, find, floats, pack
from tonguetip.models.model import Model

SPACE = 32.0


def complete(
    model: Model,
    spelling: Spelling,
    blocked: Sequence[str],
    probe: bool,
    word: tf.Tensor,
    k: tf.Tensor,
    scores: tf.Tensor,
    spellings: tf.Tensor,
) -> dict[str, tf.Tensor]:
    """With `probe`, also return what the ranker is fitted on."""
    lexicon, typed = model.material.lexicon, spelling.read(word)
    length, matches = floats(typed.length), Matches.of(spelling, typed, scores)
    spelled, depth = candidates.spelled(spelling, typed, model.endings)
    new, new_mass = candidates.new_words(lexicon, typed, scores, spellings)
    sources = [
        candidates.words(spelling, typed, scores, matches),
        new,
        candidates.beginnings(spelling, typed, matches),
        spelled,
    ]
    exact = Candidates(*(tf.concat(column, 0) for column in zip(*sources, strict=True)))

    # An unseen word begins in some way about as often as the lexicon's words do.
    types = floats(matches.high - matches.low)
    unseen = scores[lexicon.unseen] * tf.maximum(types, 0.3) / len(lexicon)
    total = tf.where(length > 0, tf.reduce_sum(matches.p) + new_mass + unseen, 1.0)
    meant_rows, meant = Corrections(spelling).find(
        typed, scores, matches, (types == 0) & (new_mass == 0)
    )

    cased = tf.concat([exact.rows, meant_rows], 0)
    rows, count = tf.abs(cased), exact.rows.shape[0]
    size = tf.reduce_sum(tf.minimum(rows, 1.0), axis=1)
    whole = 1 - at_least(tf.reduce_min(tf.abs(rows - SPACE), axis=1), 1.0)
    begun = offers.begins(rows)
    twins = (begun * tf.transpose(begun))[:count, :count]
    # Twins pool their evidence, and the first one that has any speaks for them.
    alive = tf.minimum((exact.known + exact.spelled) * 1e20, 1.0)
    earlier = tf.reduce_sum(twins * alive * np.tri(count, k=-1, dtype=np.float32), axis=1)
    known, chance, covered = (
        tf.reduce_sum(twins * (column * alive), axis=1)
        for column in (exact.known, exact.spelled, exact.types)
    )
    saved = size[:count] - length - 1
    alive *= (1 - at_least(earlier, 1.0)) * at_least(saved, 1.0)
    saved = tf.maximum(saved, 1.0)

    def log(x: tf.Tensor, floor: float = 1e-6) -> tf.Tensor:
        return tf.math.log(x + floor) / 4

    guess = tf.minimum((known + unseen * chance) / total, 0.95)
    own = [
        log(guess / (1 - guess)),
        log(saved) * 0.5,
        whole[:count],
        log(known / total, 1e-4),
        log(chance, 1e-3),
        log(covered / tf.maximum(types, 1.0), 1e-3),
        tf.minimum(covered, 2.0),
        at_least(saved, 2.0),
        saved / 8,
        log(known) + 2,
    ]
    shared = [log(length, 0.1), log(unseen / total), log(types, 0.3), log(total) + 2, depth / 4]
    shared += [
        at_least(length, 1.0),
        log(new_mass / total, 1e-3),
        log(tf.reduce_max(guess * alive)),
    ]
    features = tf.concat([tf.stack(own, 1), tf.stack(shared)[None] + tf.zeros([count, 1])], 1)
    odds, gain = offers.judge(model.fit.ranker, features)

    p = tf.concat([tf.sigmoid(odds), meant / (total + tf.reduce_sum(meant))], 0)
    gain = tf.concat([tf.exp(gain), tf.ones(MEANT)], 0)
    usable = tf.concat([alive, tf.minimum(meant * 1e20, 1.0)], 0) * _allowed(rows, blocked)
    overlap = offers.overlaps(begun, p, gain, size - whole)
    # Before the first letter people expect the likeliest words, however short.
    worth = p * tf.where(length > 0, gain, 1.0) + (usable - 1) * 1e3
    # When no known word fits, the best correction is always in sight.
    rescue = tf.argmax(worth[count:], output_type=tf.int32) + count
    third = floats((tf.range(count + MEANT) == rescue) & (types == 0) & (new_mass == 0)) * 50
    order = offers.choose(worth, overlap, tf.minimum(k[0], count + MEANT), third)
    shown, at = floats(order >= 0), tf.maximum(order, 0)
    outputs = {
        "offers": tf.cast(tf.gather(cased, at) * shown[:, None], tf.int32),
        "chances": tf.gather(p, at) * shown,
        "id": spelling.word_id(typed, matches.low, matches.high)[None],
    }
    return outputs | (
        {"features": features, "rows": rows[:count] * alive[:, None]} if probe else {}
    )


def _allowed(rows: tf.Tensor, blocked: Sequence[str]) -> tf.Tensor | float:
    """0 for a candidate that spells a blocked word, whatever its source. Only hashes are stored."""
    width = rows.shape[1]
    fitting = [list(map(ord, word.ljust(width, "\0"))) for word in blocked if len(word) < width]
    if not fitting:
        return 1.0
    factors = np.random.default_rng(0).integers(2**35, size=width)
    keys = np.unique(np.array(fitting) @ factors)
    letters = rows * at_least(tf.abs(rows - SPACE), 1.0)
    return floats(find(keys, pack(letters, factors)) == len(keys))
