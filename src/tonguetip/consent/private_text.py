"""The only way out for private text: words and phrases that two people wrote separately."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from itertools import combinations
from typing import NamedTuple

from networkx.utils import UnionFind

from tonguetip.consent.copies import Phrase, copies
from tonguetip.consent.register import plain
from tonguetip.consent.writers import writer
from tonguetip.corpus.account import Account
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.readers.messages import name_test, name_words
from tonguetip.corpus.records import Extra, Sentence
from tonguetip.corpus.repeats import sentence_key

_LONGEST = 3  # words in a phrase
_DISTINCTIVE = 6  # words in a sentence that two people are unlikely to write by chance
# The fewest words that a sentence shares with one that it copies. Messages are short.
_COPIED_MESSAGE, _COPIED_SENTENCE = 3, 5


class Witness(NamedTuple):
    """Where some private text came from. Two are independent if they differ in all three."""

    origin: str
    contributor: str
    writer: str


def shared_phrases(
    private: list[Sentence], account: Account, orthography: Orthography, held_out: set[str]
) -> list[Extra]:
    """Find the words and short phrases that two people wrote separately in private text.

    `held_out` has the keys of validation and test sentences, whose copies do not count. Nor does
    the name of anyone who gave or wrote private text.
    """
    keys = [sentence_key(sentence.text) for sentence in private]
    origins = _origins(private, keys, account)
    private = [s for s, key in zip(private, keys, strict=True) if key not in held_out]
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    fold = cache(orthography.fold)
    written: list[list[Phrase]] = []  # the clauses of each sentence
    for sentence in private:
        written.append([])
        for opens_sentence, words in orthography.clauses(sentence.text):
            written[-1].append(tuple(map(fold, words)))
            # A sentence's first word has a capital that says nothing of its spelling.
            for word in words[1:] if opens_sentence else words:
                spellings[fold(word)][word] += 1

    clauses: dict[Witness, list[Phrase]] = defaultdict(list)
    for i, witness in _witnesses(private, written, origins, account):
        clauses[witness] += written[i]
    sources = [s for s in account.sources if s.kind == "chat" or s.file in origins]
    is_name = name_test(name for s in sources for name in (s.contributor, *s.speakers))

    def spelt(word: str) -> str:
        usual = spellings[word].most_common(1)
        return usual[0][0] if usual else orthography.normalise(word)

    counts = _shared_counts(clauses, lambda word: is_name(spelt(word)))
    _break_chains(counts, [clause for sentence in written for clause in sentence])
    return [
        Extra(list(map(spelt, phrase)), counts[phrase], private=True) for phrase in sorted(counts)
    ]


def _witnesses(
    private: list[Sentence], written: list[list[Phrase]], origins: dict[str, str], account: Account
) -> Iterator[tuple[int, Witness]]:
    """Give the position and witness of each sentence that is not a copy from another witness."""
    sources = {source.file: source for source in account.sources}
    in_chat = [sources[sentence.source].kind == "chat" for sentence in private]

    @cache
    def stated(file: str, speaker: str) -> Witness:
        giver = sources[file].contributor
        return Witness(origins[file], plain(giver), writer(speaker, giver))

    witnesses = [stated(sentence.source, sentence.speaker) for sentence in private]
    people = _namesakes({witness.writer for witness in witnesses})
    words = [tuple(word for clause in clauses for word in clause) for clauses in written]
    copied = set()
    for i, other in copies(words, [_COPIED_MESSAGE if c else _COPIED_SENTENCE for c in in_chat]):
        if witnesses[i] != witnesses[other] or other in copied:
            copied.add(i)
        # Two phones may save one person under quite different names.
        if in_chat[i] and witnesses[i].origin != witnesses[other].origin:
            common = len(set(words[i]) & set(words[other]))
            if common >= max(_DISTINCTIVE, 0.8 * len(words[other])):
                people.union(witnesses[i].writer, witnesses[other].writer)
    for i, witness in enumerate(witnesses):
        if i not in copied:
            yield i, witness._replace(writer=people[witness.writer])


def _namesakes(names: Collection[str]) -> UnionFind:
    """Group the names that may be one person's: `Ana`, `Ana Silva` and `Tía Ana`."""
    words = {name: name_words(name)[:6] for name in names}
    known = {frozenset(parts): name for name, parts in words.items()}
    people = UnionFind()
    for name, parts in words.items():
        subsets = (frozenset(s) for n in range(len(parts)) for s in combinations(parts, n + 1))
        people.union(name, *(known[subset] for subset in subsets if subset in known))
    return people


def _shared_counts(
    clauses: dict[Witness, list[Phrase]], is_name: Callable[[str], bool]
) -> dict[Phrase, int]:
    """Count each phrase that has independent witnesses and no name in it.

    A phrase can be shared only if its parts are, which keeps the tables small.
    """
    shared: dict[Phrase, int] = {}
    for length in range(1, _LONGEST + 1):
        counts: Counter[Phrase] = Counter()
        witnesses: dict[Phrase, list[Witness]] = defaultdict(list)
        for witness, written in clauses.items():
            phrases = (c[i : i + length] for c in written for i in range(len(c) - length + 1))
            theirs = Counter(
                p for p in phrases if length == 1 or (p[:-1] in shared and p[1:] in shared)
            )
            counts.update(theirs)
            for phrase in theirs:
                witnesses[phrase].append(witness)
        shared.update(
            (phrase, count)
            for phrase, count in counts.items()
            if _independent(witnesses[phrase]) and (length > 1 or not is_name(phrase[0]))
        )
    return shared


def _independent(witnesses: list[Witness]) -> bool:
    """Tell whether two of the witnesses differ in their origin, contributor and writer."""
    if len(witnesses) < 2 or any(len(set(side)) < 2 for side in zip(*witnesses, strict=True)):
        return False
    return any(all(map(str.__ne__, one, other)) for one, other in combinations(witnesses, 2))


def _break_chains(counts: dict[Phrase, int], clauses: list[Phrase]) -> None:
    """Drop the rarest of the phrases that overlap to spell a clause, or five words of one."""
    for clause in clauses:
        phrases = [clause[i : i + _LONGEST] for i in range(len(clause) - _LONGEST + 1)]
        links = min(3, len(phrases))
        for i in range(len(phrases) - links + 1 if links > 1 else 0):
            if all(phrase in counts for phrase in phrases[i : i + links]):
                del counts[min(phrases[i : i + links], key=counts.__getitem__)]


def _origins(private: list[Sentence], keys: list[str], account: Account) -> dict[str, str]:
    """Give one name to files that are the same source, such as two exports of one chat."""
    sentences: dict[str, set[str]] = defaultdict(set)
    distinctive: set[str] = set()
    for sentence, key in zip(private, keys, strict=True):
        sentences[sentence.source].add(key)
        if sentence.text.count(" ") + 1 >= _DISTINCTIVE:
            distinctive.add(key)
    chats = [s for s in account.sources if s.kind == "chat" and s.file in sentences]
    same = UnionFind()
    _merge(same, sentences, lambda size: max(3, size // 2 + 1))
    _merge(same, {s.file: sentences[s.file] for s in chats}, lambda size: size // 2 + 1)
    # Exports made at different times may overlap only a little, or only in their people.
    _merge(same, {s.file: sentences[s.file] & distinctive for s in chats}, lambda _: 3)
    _merge(same, {s.file: set(map(plain, s.speakers)) for s in chats}, lambda _: 2)
    return {file: same[file] for file in sentences}


def _merge(same: UnionFind, files: Mapping[str, set[str]], enough: Callable[[int], int]) -> None:
    """Unite each two files that share enough of their items, for the size of the smaller one.

    They then share one of that file's rarer items, so the commonest need not be looked up.
    """
    holders: dict[str, list[str]] = defaultdict(list)
    for file in sorted(files, key=lambda file: -len(files[file])):
        items, needed = files[file], enough(len(files[file]))
        rarer = sorted(items, key=lambda item: len(holders[item]))[
            : max(0, len(items) - needed + 1)
        ]
        for other in set().union(*(holders[item] for item in rarer)):
            if same[file] != same[other] and len(items & files[other]) >= needed:
                same.union(file, other)
        for item in items:
            holders[item].append(file)
