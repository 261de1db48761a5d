"""Words of related languages for the speller, weighed by how well they would pass as this one's.

They teach it runs of letters. None enters the lexicon.
"""

from collections import Counter

import numpy as np
from scipy.special import expit

from tonguetip.models.counts.speller import Speller
from tonguetip.models.lexicon import LONGEST_WORD, Lexicon
from tonguetip.models.text import Text

MOST_WORDS = 200_000
DOUBT = 3.0  # the two spellers are small, so their judgement of a word is softened by this much
USE = 0.3  # a word counts as its frequency to this power


def borrow(related: Text, lexicon: Lexicon, weight: float) -> dict[str, float]:
    """Weigh, up to `weight`, each related word that this language's letters can spell."""
    counts, letters = Counter(related.tokens), set(lexicon.alphabet.letters)
    words = [w for w, _ in counts.most_common() if len(w) <= LONGEST_WORD and set(w) <= letters]
    words = sorted(words[:MOST_WORDS])
    if not words:
        return {}
    # With more words to learn from, the related speller would win whatever the language.
    sample = words[:: max(len(words) // max(len(lexicon.spelled), 1), 1)]
    ours, theirs = (
        Speller.of(known, lexicon.alphabet).log_probability(words)
        for known in (lexicon.spelled, sample)
    )
    fits = expit((ours - theirs) / DOUBT) * np.array([counts[word] for word in words]) ** USE
    return dict(zip(words, (weight * fits.clip(1e-3, 1)).tolist(), strict=True))
