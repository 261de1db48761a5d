"""The only way out for private text: words and phrases that two contributors wrote separately."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations

from tonguetip.corpus.account import Account
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.records import Extra, Sentence
from tonguetip.corpus.repeats import sentence_key

_LONGEST = 3  # words in a phrase
_DISTINCTIVE = 6  # words in a sentence that two people are unlikely to write by chance

Phrase = tuple[str, ...]


def shared_phrases(
    private: list[Sentence], account: Account, orthography: Orthography, held_out: set[str]
) -> list[Extra]:
    """`held_out` has the keys of validation and test sentences, whose copies must not count."""
    contributors = {source.file: source.contributor.casefold() for source in account.sources}
    keys = [sentence_key(sentence.text) for sentence in private]
    origins = _origins(private, keys, account)
    counts: Counter[Phrase] = Counter()
    witnesses: dict[Phrase, set[tuple[str, str]]] = defaultdict(set)
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence, key in zip(private, keys, strict=True):
        if key in held_out:
            continue
        witness = (origins[sentence.source], contributors[sentence.source])
        for opens_sentence, words in orthography.clauses(sentence.text):
            folded = [orthography.fold(word) for word in words]
            for word, spelling in list(zip(folded, words, strict=True))[opens_sentence:]:
                spellings[word][spelling] += 1
            for phrase in _phrases(folded):
                counts[phrase] += 1
                witnesses[phrase].add(witness)

    def spelt(word: str) -> str:
        usual = spellings[word].most_common(1)
        return usual[0][0] if usual else orthography.normalise(word)

    return [
        Extra([spelt(word) for word in phrase], counts[phrase], private=True)
        for phrase in sorted(p for p in counts if _independent(witnesses[p]))
    ]


def _phrases(words: list[str]) -> Iterator[Phrase]:
    for length in range(1, _LONGEST + 1):
        for i in range(len(words) - length + 1):
            yield tuple(words[i : i + length])


def _independent(witnesses: set[tuple[str, str]]) -> bool:
    """With two origins and two contributors among them, some pair differs in both."""
    return all(len(set(side)) > 1 for side in zip(*witnesses, strict=True))


def _origins(private: list[Sentence], keys: list[str], account: Account) -> dict[str, str]:
    """One name for files that are the same source, such as two members' exports of one chat."""
    chats = {source.file for source in account.sources if source.kind == "chat"}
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
        if {one, other} <= chats:  # exports made at different times may overlap only a little
            same = same or len(common & distinctive) >= 3
        elif len(common) < 3:
            same = False
        if same:
            kept, merged = origins[one], origins[other]
            origins = {file: kept if name == merged else name for file, name in origins.items()}
    return origins
