"""Every fix worth weighing in a text, with the evidence for it.

A word must not vouch for itself. So the n-gram that scores a sentence has not counted it, and the
speller that scores a word has not seen it. A corpus's own text is then scored as new text is.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain

import numpy as np

from tonguetip.models.lexicon import LONGEST_WORD
from tonguetip.models.text import MARKERS
from tonguetip.proofreading import slips, spelling
from tonguetip.proofreading.context import NOTHING, ContextModel
from tonguetip.proofreading.neighbours import Neighbours
from tonguetip.proofreading.spelling import Pair
from tonguetip.proofreading.words import Fix, Words

FOLDS = 10
HOPELESS = -9.0  # log odds below which a fix is dropped
# The first features can only speak for a fix, and the next ones only against it.
DIRECTIONS = [1] * 8 + [-1] * 4


@dataclass(frozen=True)
class FixEvidence:
    """The possible fixes of a text, with what speaks for and against each."""

    fixes: list[Fix]
    odds: np.ndarray  # the noisy channel's log odds of each fix against the word as written
    costs: np.ndarray  # of each fix's slips, in nats
    features: np.ndarray  # [fix, feature]


@dataclass(frozen=True)
class Corpus:
    """The text and the word lists that other text is checked against."""

    words: Words
    listed: Mapping[str, int]  # folded words from word lists, which are taken to be right
    letters: str  # the signs and digits that are letters


def gather(corpus: Corpus, new: Words | None = None) -> FixEvidence:
    """Propose and score fixes for a `new` text by the corpus, or else for the corpus itself."""
    itself = 1 if new is None else 0  # how much a checked word adds to its own count
    words = corpus.words if new is None else corpus.words + new
    first, texts = 0 if new is None else len(corpus.words), words.texts
    counts = Counter(texts[at] for at in corpus.words.places.tolist()) + Counter(corpus.listed)
    neighbours, known = Neighbours(counts, corpus.letters), [w for w, _ in counts.most_common()]
    pairs, at, pair = _proposals(words, first, neighbours, corpus.listed)
    if not len(at):
        return FixEvidence([], np.zeros(0), np.zeros(0), np.zeros((0, 0)))

    index, spelt = _vocabulary(known, [*MARKERS, *counts, *texts], pairs)
    ids = np.array([index[text] for text in texts])
    written = _ids_of([side for side, _, _ in pairs], index)
    meant = _ids_of([side for _, side, _ in pairs], index)
    listed = np.array([corpus.listed.get(word, 0) for word in index])
    cost = np.array([slip.cost for _, _, slip in pairs])
    scored = []
    for rows, context in _contexts(words, len(corpus.words), at, ids, listed, spelt[:-1, 0]):
        before, gain = context.change(ids, at[rows], written[pair[rows]], meant[pair[rows]])
        hope = gain[:, 1:].sum(1) - cost[pair[rows]] > HOPELESS
        scored.append((rows[hope], before[hope], gain[hope]))
    kept, before, gain = map(np.concatenate, zip(*scored, strict=True))
    order = np.argsort(kept)
    at, pair, before, gain = at[kept[order]], pair[kept[order]], before[order], gain[order]

    odds = gain[:, 1:].sum(1) - cost[pair]
    best = np.full(len(ids), -np.inf)
    np.maximum.at(best, at, odds)
    others = np.array([counts[word] for word in index] + [np.inf])
    rare = (others[ids] <= itself) & (ids >= len(MARKERS))
    kind, length = np.array([(slip.kind, len(word)) for word, _, slip in pairs])[pair].T
    written, meant = written[pair], meant[pair]
    features = np.column_stack(
        [
            odds,
            odds - best[at],  # against the word's best fix
            gain[:, 0],  # in frequency
            gain[:, 1] - gain[:, 0],  # in following the last words
            gain[:, 2],  # in leading to the next ones
            others[meant].min(1),
            spelt[meant].sum(1) - spelt[written].sum(1),  # forward and backward
            before[:, 1] - before[:, 0],  # how well the written word follows
            others[written].min(1) - itself,
            spelt[written].sum((1, 2)) / (length + 1),
            cost[pair],
            kind,
            length,
            spelling.regularity(pairs, neighbours)[pair],
            spelling.kinship([pairs[i] for i in pair.tolist()], known),
            np.array([token.capital for token in words.tokens])[at],
            np.convolve(rare, np.ones(7))[at + 3] - rare[at],  # as in a foreign phrase
        ]
    )
    fixes = [Fix(i - first, *pairs[p][:2]) for i, p in zip(at.tolist(), pair.tolist(), strict=True)]
    return FixEvidence(fixes, odds, cost[pair], features.astype(np.float32))


def _vocabulary(
    known: list[str], seen: list[str], pairs: list[Pair]
) -> tuple[dict[str, int], np.ndarray]:
    """Give every spelling an id, and its log chances read forward and backward, [id, 2].

    The last row is of no word at all.
    """
    # A spelling that nobody wrote is scored by the same speller as the word that it would replace.
    sources = {word: word for word in seen}
    for written, meant, _ in pairs:
        for word in meant.split():
            sources.setdefault(word, written)
    words, folds = list(sources), spelling.folds_of(list(sources.values()))
    forward = spelling.log_probabilities(known, words, folds)
    backward = spelling.log_probabilities(_mirrored(known), _mirrored(words), folds)
    spelt = np.vstack([np.stack([forward, backward], 1), [0, 0]])
    return {word: i for i, word in enumerate(words)}, spelt


def _ids_of(sides: list[str], index: dict[str, int]) -> np.ndarray:
    """Give two ids for each side of a fix, [side, 2]. The second is usually NOTHING."""
    parts = (side.partition(" ") for side in sides)
    return np.array([(index[one], index[two] if two else NOTHING) for one, _, two in parts])


def _contexts(
    words: Words, own: int, at: np.ndarray, ids: np.ndarray, listed: np.ndarray, spelt: np.ndarray
) -> Iterator[tuple[np.ndarray, ContextModel]]:
    """Give, fold by fold, some rows of `at` and an n-gram that has not seen their sentences.

    It counts only the `own` first tokens, which are the corpus's.
    """
    fold = np.array([token.sentence % FOLDS for token in words.tokens])
    fold[own:] = FOLDS
    for left_out in np.unique(fold[at]):
        used = (fold != left_out) & (fold < FOLDS)
        context = ContextModel.of(ids, used if used.any() else fold < FOLDS, listed, spelt)
        yield np.flatnonzero(fold[at] == left_out), context


def _proposals(
    words: Words, first: int, neighbours: Neighbours, listed: Mapping[str, int]
) -> tuple[list[Pair], np.ndarray, np.ndarray]:
    """List pairs of spellings, and each possible fix's place and pair, from token `first` on."""
    texts, places = words.texts, defaultdict(list)
    for at in words.places[words.places >= first].tolist():
        places[texts[at]].append(at)
        following = "".join(texts[at + 1 : at + 2])
        if following and following not in MARKERS and texts[at] + following in neighbours.counts:
            places[f"{texts[at]} {following}"].append(at)
    # The corpus's own words get pairs even when they are not asked about, to show what is regular.
    single = dict.fromkeys([*neighbours.counts, *(word for word in places if " " not in word)])
    pairs = list(neighbours.of([word for word in single if len(word) <= LONGEST_WORD], places))
    for parts in filter(lambda word: " " in word, places):
        whole = parts.replace(" ", "")
        pairs.append((parts, whole, slips.between(parts, whole)))
    found = [() if written in listed else places.get(written, ()) for written, _, _ in pairs]
    pair = np.repeat(np.arange(len(pairs)), np.fromiter(map(len, found), int))
    return pairs, np.fromiter(chain.from_iterable(found), int), pair


def _mirrored(words: list[str]) -> list[str]:
    return [word[::-1] for word in words]
