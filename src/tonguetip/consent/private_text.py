"""The only way out for private text: words and phrases that two contributors wrote separately."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations

from tonguetip.consent.register import plain
from tonguetip.corpus.account import Account
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.records import Extra, Sentence
from tonguetip.corpus.repeats import sentence_key

_LONGEST = 3  # words in a phrase
_DISTINCTIVE = 6  # words in a sentence that two people are unlikely to write by chance

Phrase = tuple[str, ...]
Witness = tuple[str, str]  # the origin of a text, and its contributor


def shared_phrases(
    private: list[Sentence], account: Account, orthography: Orthography, held_out: set[str]
) -> list[Extra]:
    """Find the words and short phrases that two contributors wrote separately in private text.

    `held_out` has the keys of validation and test sentences, whose copies do not count.
    """
    contributors = {source.file: plain(source.contributor) for source in account.sources}
    keys = [sentence_key(sentence.text) for sentence in private]
    origins = _origins(private, keys, account)
    clauses: dict[Witness, list[Phrase]] = defaultdict(list)
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    fold = cache(orthography.fold)
    for sentence, key in zip(private, keys, strict=True):
        if key in held_out:
            continue
        witness = (origins[sentence.source], contributors[sentence.source])
        for opens_sentence, words in orthography.clauses(sentence.text):
            clauses[witness].append(tuple(map(fold, words)))
            # A sentence's first word has a capital that says nothing of its spelling.
            for word in words[1:] if opens_sentence else words:
                spellings[fold(word)][word] += 1

    def spelt(word: str) -> str:
        usual = spellings[word].most_common(1)
        return usual[0][0] if usual else orthography.normalise(word)

    counts = _shared_counts(clauses)
    return [
        Extra(list(map(spelt, phrase)), counts[phrase], private=True) for phrase in sorted(counts)
    ]


def _shared_counts(clauses: dict[Witness, list[Phrase]]) -> dict[Phrase, int]:
    """Count each phrase that has independent witnesses.

    A phrase can be shared only if its beginning is, which keeps the tables small.
    """
    shared: dict[Phrase, int] = {}
    for length in range(1, _LONGEST + 1):
        counts: Counter[Phrase] = Counter()
        witnesses: dict[Phrase, list[Witness]] = defaultdict(list)
        for witness, written in clauses.items():
            phrases = (c[i : i + length] for c in written for i in range(len(c) - length + 1))
            theirs = Counter(p for p in phrases if length == 1 or p[:-1] in shared)
            counts.update(theirs)
            for phrase in theirs:
                witnesses[phrase].append(witness)
        shared.update({p: count for p, count in counts.items() if _independent(witnesses[p])})
    return shared


def _independent(witnesses: list[Witness]) -> bool:
    """Tell whether two of the witnesses differ in both their origin and their contributor.

    With two origins and two contributors among them, some pair does.
    """
    return len(witnesses) > 1 and all(len(set(side)) > 1 for side in zip(*witnesses, strict=True))


def _origins(private: list[Sentence], keys: list[str], account: Account) -> dict[str, str]:
    """Give one name to files that are the same source, such as two exports of one chat."""
    senders = {s.file: set(map(plain, s.speakers)) for s in account.sources if s.kind == "chat"}
    sentences: dict[str, set[str]] = defaultdict(set)
    distinctive: set[str] = set()
    for sentence, key in zip(private, keys, strict=True):
        sentences[sentence.source].add(key)
        if sentence.text.count(" ") + 1 >= _DISTINCTIVE:
            distinctive.add(key)
    origins = {file: file for file in sentences}
    for one, other in combinations(sentences, 2):
        common = sentences[one] & sentences[other]
        same = 2 * len(common) > min(len(sentences[one]), len(sentences[other]))
        if {one, other} <= senders.keys():
            # Exports made at different times may overlap only a little, or only in their people.
            same = same or len(common & distinctive) >= 3 or len(senders[one] & senders[other]) > 1
        elif len(common) < 3:
            same = False
        if same:
            kept, merged = origins[one], origins[other]
            origins = {file: kept if name == merged else name for file, name in origins.items()}
    return origins
