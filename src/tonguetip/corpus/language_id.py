"""Telling the corpus's language from others, by the letter trigrams of folded words.

`in_contact_language` has a sample of the other language to compare with. `foreign_share` has none.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain
from math import log

Sentences = Sequence[Sequence[str]]

_DISCOUNT = 0.9
_ROUNDS = 8
_FAMILIAR = 0.3  # of the sample's expected coverage, below which a round has drifted
_MARGIN = 0.15  # nats a trigram; a doubtful sentence stays in the corpus


def trigrams(word: str, lead: int = 1) -> list[str]:
    """Cut a word into trigrams, with `lead` spaces before it: `ka` gives ` ka` and `ka `."""
    padded = f"{' ' * lead}{word} "
    return [padded[i : i + 3] for i in range(len(padded) - 2)]


def count_trigrams(words: Mapping[str, int], lead: int = 1) -> Counter[str]:
    """Count the trigrams of some words, given how often each word is written."""
    counts: Counter[str] = Counter()
    for word, times in words.items():
        for trigram in trigrams(word, lead):
            counts[trigram] += times
    return counts


class LetterModel:
    """A model of how some words are spelt: letter trigrams, with absolute discounting."""

    def __init__(self, words: Iterable[str]) -> None:
        self._grams: Counter[str] = Counter()
        for trigram, times in count_trigrams(Counter(words), lead=2).items():
            for start in range(3):
                self._grams[trigram[start:]] += times
        self._totals: Counter[str] = Counter()
        self._followers = Counter(gram[:-1] for gram in self._grams)
        for gram, times in self._grams.items():
            self._totals[gram[:-1]] += times

    def probability(self, gram: str) -> float:
        """Give the probability of the last letter, after the others."""
        if not gram:
            return 0.01
        shorter, context = self.probability(gram[1:]), gram[:-1]
        if not (total := self._totals[context]):
            return shorter
        seen = max(self._grams[gram] - _DISCOUNT, 0)
        return (seen + _DISCOUNT * self._followers[context] * shorter) / total


def foreign_share(sentences: Sentences, corpus: LetterModel) -> float:
    """Measure the share of a text's letters that are in sentences of another language.

    The corpus's model predicts its own language better than the text's letter frequencies do,
    and another language worse.
    """
    letters = Counter(" ".join(chain(*sentences)) + " ")
    total = letters.total()

    @cache
    def log_odds(word: str) -> float:
        odds = 0.0
        for trigram in trigrams(word, lead=2):
            # Without the letter itself, or a short text would know its own letters too well.
            plain = (letters[trigram[-1]] - 1 + 30 * corpus.probability(trigram[-1])) / (total + 29)
            odds += log(corpus.probability(trigram) / plain)
        return odds

    foreign = (words for words in sentences if sum(map(log_odds, words)) < 0)
    return sum(len(word) + 1 for words in foreign for word in words) / total


def in_contact_language(sentences: Sentences, sample: Sequence[str]) -> list[bool]:
    """Tell for each sentence whether it is in the language of a sample.

    Sentences full of the sample's own words are found first. They enlarge the sample, the others
    stand for the corpus's language, and the trigrams of the two sides then sort every sentence.
    """
    known = set(sample)
    # The share of new contact-language text that the sample's words should cover (Good-Turing).
    coverage = sum(times for times in Counter(sample).values() if times > 1) / len(sample)
    found = [len(known & set(words)) >= max(3, 0.35 * len(set(words))) for words in sentences]
    lexicon = Counter(chain(sample, *sentences))
    everything, cut = count_trigrams(lexicon), {word: trigrams(word) for word in lexicon}
    for _ in range(_ROUNDS):
        contact = (words for words, is_contact in zip(sentences, found, strict=True) if is_contact)
        other = count_trigrams(Counter(chain(sample, *contact)))
        odds = _log_odds(other, everything - other)
        score = {word: sum(odds[trigram] for trigram in cut[word]) for word in lexicon}
        judged = [sum(score[word] for word in words) > 0 for words in sentences]
        # With little contact language to find, the rounds would drift into one of the corpus's
        # own dialects. That shows in sentences which lack the sample's words.
        gained = [
            word
            for words, was, now in zip(sentences, found, judged, strict=True)
            if now and not was
            for word in words
        ]
        if sum(word in known for word in gained) < _FAMILIAR * coverage * len(gained):
            return [was and now for was, now in zip(found, judged, strict=True)]
        found = judged
    return found


def _log_odds(other: Counter[str], own: Counter[str]) -> dict[str, float]:
    """Weigh each trigram as evidence for the other language.

    Each side is smoothed with both, so that a small sample is not punished for its gaps.
    """
    own_total, other_total = own.total() or 1, other.total() or 1
    odds = {}
    for trigram in own.keys() | other.keys():
        p, q = other[trigram] / other_total, own[trigram] / own_total
        odds[trigram] = log((p + 0.05 * q) / (q + 0.05 * p)) - _MARGIN
    return odds
