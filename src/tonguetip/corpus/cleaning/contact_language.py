"""Find the sentences that are in a contact language, given a sample of that language.

Sentences full of the sample's own words are found first. They enlarge the sample, the others stand
for the corpus's language, and the letter trigrams of the two sides then sort every sentence.
"""

from collections import Counter
from collections.abc import Sequence
from math import log

_ROUNDS = 8
_FAMILIAR = 0.3
_MARGIN = 0.15  # nats a trigram; a doubtful sentence stays in the corpus


def in_contact_language(sentences: Sequence[Sequence[str]], example: Sequence[str]) -> list[bool]:
    """Both arguments hold folded words."""
    known = set(example)
    # The share of new contact-language text that the sample's words should cover (Good-Turing).
    recurring = sum(times for times in Counter(example).values() if times > 1) / len(example)
    found = [len(known & set(words)) >= max(3, 0.35 * len(set(words))) for words in sentences]
    trigrams = {w: _trigrams(w) for words in (example, *sentences) for w in set(words)}
    for _ in range(_ROUNDS):
        sides = [Counter[str](), Counter(example)]
        for words, contact in zip(sentences, found, strict=True):
            sides[contact].update(words)
        own, other = (_trigram_counts(side, trigrams) for side in sides)
        # Each side is smoothed with both, so that a small sample is not punished for its gaps.
        own_total, other_total = own.total() or 1, other.total() or 1
        odds = {}
        for trigram in own.keys() | other.keys():
            p, q = other[trigram] / other_total, own[trigram] / own_total
            odds[trigram] = log((p + 0.05 * q) / (q + 0.05 * p)) - _MARGIN
        score = {word: sum(odds[t] for t in grams) for word, grams in trigrams.items()}
        judged = [sum(score[word] for word in words) > 0 for words in sentences]
        # With little contact language to find, the rounds would drift into one of the corpus's
        # own dialects. That shows in sentences which lack the sample's words.
        gained = [
            w for s, was, now in zip(sentences, found, judged, strict=True) if now > was for w in s
        ]
        if sum(word in known for word in gained) < _FAMILIAR * recurring * len(gained):
            return [was and now for was, now in zip(found, judged, strict=True)]
        found = judged
    return found


def _trigrams(word: str) -> list[str]:
    padded = f" {word} "
    return [padded[i : i + 3] for i in range(len(word))]


def _trigram_counts(words: Counter[str], trigrams: dict[str, list[str]]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for word, times in words.items():
        for trigram in trigrams[word]:
            counts[trigram] += times
    return counts
