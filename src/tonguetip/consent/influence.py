"""Limits on how far one contributor can steer the keyboard."""

from collections import Counter
from collections.abc import Sequence

from tonguetip.corpus.account import Account
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.records import Extra


def repetitive(
    sources: Sequence[tuple[str, Sequence[str]]], orthography: Orthography
) -> list[set[int]]:
    """Give the numbers of the sentences to leave out of each (contributor, sentences)."""
    return [set() for _ in sources]


def listed_words(listed: Sequence[Extra], account: Account) -> list[Extra]:
    """Give each word of the published word lists once, with the count that it may have."""
    counts: Counter[str] = Counter()
    for extra in listed:
        counts[extra.words[0]] += extra.times
    return [Extra([word], times, private=False) for word, times in counts.items()]
