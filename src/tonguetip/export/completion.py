"""The `complete` signature: once a key, from the typed letters to the suggestions."""

from collections.abc import Sequence

import numpy as np
import tensorflow as tf

from tonguetip.export import candidates, shortlist, suffixes
from tonguetip.export.candidates import Candidates, Matches, OwnWords
from tonguetip.export.corrections import Corrections
from tonguetip.export.features import Prefix, describe
from tonguetip.export.mixture import BEST
from tonguetip.export.spelling import SpellingTables
from tonguetip.export.tables import at_least, find, floats, pack
from tonguetip.models import guard
from tonguetip.models.counts.speller import ENDINGS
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
    width]. The outputs are `offers` [candidate, width], `chances` and `known` [candidate], and the
    typed word's `id` [1]. With `probe`, they include what the ranker is fitted on.
    """
    lexicon, typed = model.material.lexicon, spelling.read(word)
    length, matches = floats(typed.length), Matches.of(spelling, typed, scores)
    spelled, spelled_ids, depth = candidates.spelled(spelling, typed, model.endings)
    own = OwnWords.of(lexicon, typed, scores, spellings)
    new = own.candidates()
    words, ids = candidates.words(spelling, typed, scores, matches)
    beginnings = candidates.beginnings(spelling, typed, matches)
    stems = candidates.stems(spelling, typed, words, ids, new)
    sources = [words, new, beginnings, spelled, stems]
    exact = Candidates(*(tf.concat(column, 0) for column in zip(*sources, strict=True)))

    # An unseen word begins in some way about as often as the lexicon's words do.
    types = floats(matches.high - matches.low)
    unseen = scores[lexicon.unseen] * tf.maximum(types, 0.3) / len(lexicon)
    total = tf.where(length > 0, tf.reduce_sum(matches.p) + own.mass + unseen + 1e-20, 1.0)
    corrections = Corrections(spelling)
    meant = corrections.find(typed, scores, matches, (types == 0) & (own.mass == 0))
    own_meant = corrections.find_own(typed, own)

    # From here on a row is a candidate: first the `count` exact ones, then the corrections.
    parts = [*(source.rows for source in sources), meant.rows, own_meant.rows]
    cased = tf.concat(parts, 0)
    rows, count = tf.abs(cased), exact.rows.shape[0]
    whole = 1 - at_least(tf.reduce_min(tf.abs(rows - SPACE), axis=1), 1.0)
    begun = shortlist.begins(rows, rows)
    following = tf.gather(rows[:count], tf.minimum(typed.length, spelling.width - 1), axis=1)
    prefix = Prefix(length, total, unseen, own.mass, types, depth)
    features, alive = describe(exact, whole[:count], begun[:count, :count], following, prefix)
    suits = suffixes.of_rows(scores[-suffixes.SIZE - BEST : -BEST], rows[:count], whole[:count])

    # Only the speller makes words up, and it may happen on a known one.
    in_lexicon = spelling.begin_words(tf.concat([spelled_ids, corrections.with_accents(typed)], 0))
    in_own = tf.reduce_max(shortlist.begins(spelled.rows, own.rows), axis=1)
    made_up = 1 - tf.maximum(in_lexicon[:ENDINGS], in_own)
    made_up = tf.concat(
        [made_up if part is spelled.rows else tf.zeros(part.shape[0]) for part in parts], 0
    )
    accented = [in_lexicon[ENDINGS:], [meant.accented, own_meant.accented]]
    behind = made_up * tf.reduce_max(tf.concat(accented, 0))

    p = tf.concat([meant.p, own_meant.p], 0)
    usable = tf.concat([alive, tf.minimum(p * 1e20, 1.0)], 0)
    if model.material.approved_only:
        usable *= whole * (1 - made_up)
    if blocked:  # the lexicon has no blocked word, so the guard must not stop any of its words
        sizes = [part.shape[0] for part in parts]
        exempt = np.repeat([part is words.rows or part is meant.rows for part in parts], sizes)
        usable *= tf.maximum(_allowed(rows, blocked), exempt.astype(np.float32))
    pool = shortlist.Pool(
        features=tf.concat([features, suits], 1),
        meant=p / (total + tf.reduce_sum(p)),
        started=tf.minimum(length, 1.0)[None],
        whole=whole,
        letters=tf.reduce_sum(tf.minimum(rows, 1.0), axis=1) - whole,
        handicap=shortlist.UNUSABLE * (1 - usable) + shortlist.BEHIND * behind,
        related=tf.maximum(begun, tf.transpose(begun)),
    )
    order, chances = shortlist.shortlist(model.fit.ranker, pool, k[0])
    shown, at = floats(order >= 0), tf.maximum(order, 0)
    outputs = {
        "offers": tf.cast(tf.gather(cased, at) * shown[:, None], tf.int32),
        "chances": tf.gather(chances, at) * shown,
        "known": tf.cast(tf.gather(1 - made_up, at) * shown, tf.int32),
        "id": spelling.word_id(typed, matches.low, matches.high)[None],
    }
    if probe:
        outputs |= {**pool._asdict(), "rows": rows[:count] * alive[:, None]}
    return outputs


def _allowed(rows: tf.Tensor, blocked: Sequence[str]) -> tf.Tensor:
    """Mark with 0 each row of [candidate, width] that the guard stops, and the others with 1."""
    buckets, stopped = guard.Guard.of(blocked)
    letters = rows * at_least(tf.abs(rows - SPACE), 1.0)
    hashes = pack(letters, np.array(guard.factors(rows.shape[1]))) % guard.PRIME
    return floats(find(np.array(stopped), hashes % buckets) == len(stopped))
