"""Every fix worth weighing in a text, with the evidence for it.

A word must not vouch for itself. So the n-gram that judges a sentence has not counted it, and the
speller that judges a word has not seen it. A corpus's own text is then judged as new text is.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tonguetip.models.lexicon import LONGEST_WORD
from tonguetip.models.text import MARKERS
from tonguetip.proofreading import slips, spelling
from tonguetip.proofreading.context import NOTHING, Context
from tonguetip.proofreading.neighbours import Neighbours
from tonguetip.proofreading.spelling import Pair
from tonguetip.proofreading.words import Fix, Words

FOLDS = 10
HOPELESS = -9.0  # log odds below which a fix is dropped
# The first features can only speak for a fix, and the next ones only against it.
DIRECTIONS = [1] * 8 + [-1] * 4


@dataclass(frozen=True)
class Evidence:
    fixes: list[Fix]
    odds: np.ndarray  # the noisy channel's log odds of each fix against the word as written
    costs: np.ndarray
    features: np.ndarray


@dataclass(frozen=True)
class Corpus:
    words: Words
    listed: Mapping[str, int]  # folded words from word lists, which are taken to be right
    letters: str  # the signs and digits that are letters


def gather(corpus: Corpus, new: Words | None = None) -> Evidence:
    """About the new text, by the whole corpus; or, with none, about the corpus itself."""
    own, is_new = len(corpus.words), new is not None
    words = corpus.words if new is None else corpus.words + new
    first, texts = own * is_new, words.texts
    counts = Counter(texts[at] for at in corpus.words.places.tolist()) + Counter(corpus.listed)
    neighbours = Neighbours(counts, corpus.letters)
    pairs, at, pair = _proposals(words, first, neighbours, corpus.listed)
    if not len(at):
        return Evidence([], np.zeros(0), np.zeros(0), np.zeros((0, 0)))

    # A spelling that nobody wrote is judged by the same speller as the word that it would replace.
    sources = {word: word for word in [*MARKERS, *counts, *texts]}
    for written, meant, _ in pairs:
        sources.update({word: written for word in meant.split() if word not in sources})
    vocabulary, folds = list(sources), spelling.folds_of(list(sources.values()))
    known = [word for word, _ in counts.most_common()]
    forward = spelling.log_probabilities(known, vocabulary, folds)
    backward = spelling.log_probabilities(_mirrored(known), _mirrored(vocabulary), folds)

    index = {word: i for i, word in enumerate(vocabulary)}
    ids = np.array([index[text] for text in texts])
    sides = np.array(
        [[[*map(index.__getitem__, side.split()), NOTHING][:2] for side in p[:2]] for p in pairs]
    )
    written_ids, meant_ids = sides[pair, 0], sides[pair, 1]
    end = at + (written_ids != NOTHING).sum(1)
    listed = np.array([corpus.listed.get(word, 0) for word in vocabulary])
    fold = np.array([token.sentence % FOLDS for token in words.tokens])
    fold[own:] = FOLDS
    before, after = np.zeros((2, len(at), 3))
    for judged in np.unique(fold[at]):
        rows, used = fold[at] == judged, (fold != judged) & (fold < FOLDS)
        context = Context.of(ids, used if used.any() else fold < FOLDS, listed, forward)
        before[rows] = context.log_probability(ids, at[rows], end[rows], written_ids[rows])
        after[rows] = context.log_probability(ids, at[rows], end[rows], meant_ids[rows])

    about = np.array([[slip.cost, slip.kind, len(written)] for written, _, slip in pairs])[pair]
    gain, costs = after - before, about[:, 0]
    odds = gain[:, 1:].sum(1) - costs
    best = np.full(len(ids), -np.inf)
    np.maximum.at(best, at, odds)
    others = np.array([counts[word] for word in vocabulary] + [np.inf])
    rare = (others[ids] <= (not is_new)) & (ids >= len(MARKERS))
    spelt = np.vstack([np.stack([forward, backward], 1), [0, 0]])
    features = np.column_stack(
        [
            odds,
            odds - best[at],  # against the word's best fix
            gain[:, 0],  # in frequency
            gain[:, 1] - gain[:, 0],  # in following the last words
            gain[:, 2],  # in leading to the next ones
            others[meant_ids].min(1),
            spelt[meant_ids].sum(1) - spelt[written_ids].sum(1),  # forward and backward
            before[:, 1] - before[:, 0],  # how well the written word follows
            others[written_ids].min(1) - (not is_new),
            spelt[written_ids].sum((1, 2)) / (about[:, 2] + 1),
            about,  # the slip's cost and kind, and the word's length
            spelling.regularity(pairs, neighbours)[pair],
            spelling.kinship(pairs, known)[pair],
            np.array([token.capital for token in words.tokens])[at],
            np.convolve(rare, np.ones(7))[at + 3] - rare[at],  # as in a foreign phrase
        ]
    )
    kept = np.flatnonzero(odds > HOPELESS)
    fixes = [Fix(int(at[row]) - first, *pairs[pair[row]][:2]) for row in kept.tolist()]
    return Evidence(fixes, odds[kept], costs[kept], features[kept].astype(np.float32))


def _proposals(
    words: Words, first: int, neighbours: Neighbours, listed: Mapping[str, int]
) -> tuple[list[Pair], np.ndarray, np.ndarray]:
    """Pairs of spellings, and for each possible fix from token `first` on, its place and pair."""
    texts, places = words.texts, defaultdict(list)
    for at in words.places[words.places >= first].tolist():
        places[texts[at]].append(at)
        following = "".join(texts[at + 1 : at + 2])
        if following and following not in MARKERS and texts[at] + following in neighbours.counts:
            places[f"{texts[at]} {following}"].append(at)
    # The corpus's own words get pairs even when they are not asked about, to show what is regular.
    single = dict.fromkeys([*neighbours.counts, *(word for word in places if " " not in word)])
    pairs = list(neighbours.of([word for word in single if len(word) <= LONGEST_WORD]))
    for parts in filter(lambda word: " " in word, places):
        whole = parts.replace(" ", "")
        pairs.append((parts, whole, slips.between(parts, whole)))
    rows = [
        (at, i)
        for i, (written, _, _) in enumerate(pairs)
        if written not in listed
        for at in places.get(written, ())
    ]
    found = np.array(rows, int).reshape(-1, 2)
    return pairs, found[:, 0], found[:, 1]


def _mirrored(words: list[str]) -> list[str]:
    return [word[::-1] for word in words]
