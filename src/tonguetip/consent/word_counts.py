"""How much a word may weigh when its count comes from a word list or from private text."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from tonguetip.consent.register import plain
from tonguetip.corpus.account import Account
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.records import Extra

_MODEST = 12  # a count that the owner's shortest list may state
# The most that a word may weigh in private text: a few uses, a share of that text for being new,
# and some times its share of the published text.
_FEW, _NEW_SHARE, _LEEWAY = 3, 0.001, 4


def listed_words(
    listed: Sequence[Extra], account: Account, orthography: Orthography
) -> list[Extra]:
    """Give each word of the published word lists once, with the count that it may have.

    Only the owner's lists keep their counts. All other lists together count a word once, since
    listed words ship with no contest. Where every source has a contributor, the first one stands
    for the owner.
    """
    givers = {source.file: plain(source.contributor) for source in account.sources}
    owner = "" if "" in givers.values() else next(iter(givers.values()), "")
    owned: dict[str, Counter[str]] = defaultdict(Counter)
    for extra in listed:
        if givers.get(extra.source) == owner:
            owned[extra.source][extra.words[0]] += extra.times
    counts: Counter[str] = Counter()
    for stated in owned.values():
        counts.update(_plausible(stated))
    known = set(map(orthography.fold, counts))
    for word in (extra.words[0] for extra in listed):
        if (folded := orthography.fold(word)) not in known:
            known.add(folded)
            counts[word] = 1
    return [Extra([word], times, private=False) for word, times in counts.items()]


def _plausible(stated: Counter[str]) -> dict[str, int]:
    """Lower a list's counts to what Zipf's law allows: of n words, n / r for the one at rank r.

    So a short list has little weight, and a long frequency list keeps its shape.
    """
    # Words with the same count all take the last of their ranks.
    ranks = {times: rank for rank, (_, times) in enumerate(stated.most_common(), 1)}
    return {
        word: min(times, max(_MODEST, len(stated) // ranks[times]))
        for word, times in stated.items()
    }


def private_words(
    shared: Sequence[Extra], published: Iterable[str], orthography: Orthography
) -> list[Extra]:
    """Lower the count of each word from private text to what the published text makes credible.

    Nobody reviews private text, so two people could otherwise put a word first by repeating it.
    A phrase needs no limit, since the models count it once.
    """
    if not (size := sum(extra.times for extra in shared if len(extra.words) == 1)):
        return list(shared)
    seen = Counter(orthography.words(orthography.fold("\n".join(published))))
    total = max(seen.total(), 1)

    def most(word: str) -> int:
        return _FEW + int(size * (_NEW_SHARE + _LEEWAY * seen[orthography.fold(word)] / total))

    return [
        extra._replace(times=min(extra.times, most(extra.words[0])))
        if len(extra.words) == 1
        else extra
        for extra in shared
    ]
