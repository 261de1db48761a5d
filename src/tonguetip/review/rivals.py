"""Finding words that may be one word: likely misspellings, and rival spellings."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import permutations

from tonguetip.corpus.validation.spelling import look_alikes, usual_spellings

_SHARED = 3  # letters that two words must have in common
_SLIP = 10  # how many times commoner the right word is than a slip
_SLIP_LETTERS = 4  # shorter words are too often one letter apart
_HABIT = 0.5  # of the words with some letters, the share that is also written with their rivals
_MOST_ALIKE = 12  # a gap that more words fill is one of grammar, such as a prefix


def usual_rivals(lexicon: Mapping[str, int]) -> dict[str, str]:
    """Map folded words to a commoner one that each may be a spelling of."""
    usual: dict[str, str] = {}
    pairs = [*usual_spellings(lexicon).items(), *_misread(lexicon), *_respelt(lexicon)]
    for pair in pairs:
        rare, common = sorted(pair, key=lambda word: (lexicon[word], word))
        usual.setdefault(rare, common)
    return usual


def _misread(lexicon: Mapping[str, int]) -> Iterator[tuple[str, str]]:
    """Pair the words that differ in letters which look the same."""
    for rare, found in look_alikes(lexicon).items():
        pairs = ((word, word.replace(rare, found.usual)) for word in found.words)
        yield from (pair for pair in pairs if pair[1] in lexicon)


def _respelt(lexicon: Mapping[str, int]) -> Iterator[tuple[str, str]]:
    """Pair the words that differ by a habit of spelling, such as `qu` for `k`, or by a slip."""
    swaps: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
    for word, other, letters, instead in _one_gap_apart(lexicon):
        swaps[letters, instead].append((word, other))
    having = Counter(
        letters
        for word in lexicon
        for letters in {word[i : i + n] for n in (1, 2) for i in range(len(word))}
    )
    for (letters, instead), pairs in swaps.items():
        is_habit = letters and len(pairs) >= max(2, _HABIT * having[letters])
        is_slip = max(len(letters), len(instead)) == 1 or letters == instead[::-1]
        for word, other in pairs:
            is_rare = lexicon[word] <= 2 and lexicon[other] >= _SLIP * lexicon[word]
            if is_habit or (is_slip and is_rare and sum(map(str.isalpha, other)) >= _SLIP_LETTERS):
                yield word, other


def _one_gap_apart(lexicon: Mapping[str, int]) -> Iterator[tuple[str, str, str, str]]:
    """Give each two words that differ in one place, with the up to two letters that each has."""
    by_rest: dict[int, list[tuple[str, int]]] = defaultdict(list)
    for word in lexicon:
        for gap in range(min(2, len(word) - _SHARED) + 1):
            by_rest[len(word) - gap].append((word, gap))
    for rest, words in by_rest.items():
        for at in range(min(rest, 40) + 1):
            fillers: dict[str, list[tuple[str, str]]] = defaultdict(list)
            for word, gap in words:
                fillers[word[:at] + word[at + gap :]].append((word, word[at : at + gap]))
            for alike in (found for found in fillers.values() if 1 < len(found) <= _MOST_ALIKE):
                for (word, letters), (other, instead) in permutations(alike, 2):
                    # A narrower gap has found the pair already, if these begin or end alike.
                    if letters[:1] != instead[:1] and letters[-1:] != instead[-1:]:
                        yield word, other, letters, instead
