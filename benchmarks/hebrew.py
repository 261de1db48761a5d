"""The Hebrew study's grid: the share of keys saved by an n-gram, with and without an HMM reranker.

Usage: python benchmarks/hebrew.py --tagged FILE... --test FILE... --text FILE --sizes WORDS...

A fifth of the tagged text is kept to tune the reranker's weight, and the HMM learns from the rest.
The n-gram learns from the first WORDS words of that rest followed by the plain text. `study` mixes
the two models 0.8 to 0.2, as the study does. `tuned` is Tonguetip's reranker.
"""

import argparse
import time
from bisect import bisect_left
from collections import Counter
from functools import cache
from itertools import accumulate, product
from pathlib import Path

import numpy as np

from tonguetip.corpus.inference import infer
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.repeats import sentence_key
from tonguetip.corpus.settings import OrthographySettings
from tonguetip.evaluation.simulation import type_word
from tonguetip.models.counts import ngram
from tonguetip.models.lexicon import Lexicon, Rows
from tonguetip.models.text import MARKERS, Text
from tonguetip.tagging import reranker, tagged
from tonguetip.tagging.hmm import Hmm, stream

ORDERS, MENUS = (1, 2, 3), (1, 5, 7, 9)
WEIGHTS = (0.0, 0.25, 0.5, 0.75, 1.0)
STUDY = 0.2  # the HMM's share
BLOCK = 25


def distributions(model: ngram.Ngram, rows: Rows):
    """Each row's chances for the whole lexicon."""
    contexts = model.contexts(rows.history)
    starts = [np.searchsorted(t.context, np.arange(len(t.keys) + 1)) for t in model.tables]
    for row in range(len(rows.at)):
        chances = model.base
        for table, found, start in zip(model.tables, contexts, starts, strict=True):
            if (context := found[row]) >= 0:
                entries = slice(start[context], start[context + 1])
                chances = chances * table.rest[context]
                chances[table.token[entries]] += table.own[entries]
        yield chances


def expectations(hmm: Hmm, tokens: tagged.Tagged) -> tuple[list[np.ndarray], float]:
    """The tags expected at each word, and the share that the HMM gets right on seeing the word."""
    found, right, clause = [], [], ()
    for word, tag in tokens:
        if word not in MARKERS:
            found.append(hmm.expected(clause))
            right.append(hmm.tags.words[np.argmax(found[-1] * hmm.emission(word, False))] == tag)
        clause = (word,) if word in MARKERS else (*clause, word)
    return found, float(np.mean(right))


def saved(model, lexicon, emissions, shares, tokens, expected, methods) -> dict:
    """By method and menu. A method is `study`, or a weight."""
    texts, words, presses = [word for word, _ in tokens], lexicon.words, Counter()
    rows = Rows.of(texts, lexicon)

    def type_one(word: str, chances: np.ndarray, tags: np.ndarray) -> None:
        @cache
        def pool(typed: str) -> tuple[np.ndarray, np.ndarray]:
            first, end = bisect_left(words, typed), bisect_left(words, typed + "\U0010ffff")
            ids = np.arange(first, end)
            if len(ids) > reranker.POOL:
                ids = first + np.argpartition(-chances[first:end], reranker.POOL)[: reranker.POOL]
            ids = ids[np.lexsort((ids, -chances[ids]))]
            return ids, emissions[ids] @ tags

        for method in methods:

            @cache
            def suggest(typed: str, method=method) -> list[tuple[str, bool]]:
                ids, fits = pool(typed)
                if method == "study":
                    mixed = (1 - STUDY) * chances[ids] + STUDY * shares[ids] * fits
                    order = np.argsort(-mixed, kind="stable")
                else:
                    order = reranker.reordered(chances[ids], fits, method)
                return [(words[i], False) for i in ids[order][: max(MENUS)].tolist()]

            for menu in MENUS:
                known = word in lexicon.ids
                presses[method, menu] += type_word(suggest, word, menu) if known else len(word) + 1

    for at, chances, tags in zip(rows.at, distributions(model, rows), expected, strict=True):
        type_one(texts[at], chances, tags)
    keys = sum(len(texts[at]) + 1 for at in rows.at)
    return {key: 100 * (1 - count / keys) for key, count in presses.items()}


def main(args: argparse.Namespace) -> None:
    given, test = (
        [sentence for path in paths for sentence in tagged.read(File(path, path.name))]
        for paths in (args.tagged, args.test)
    )

    def plain(sentences: list[tagged.Tagged]) -> list[str]:
        return [" ".join(word for word, _ in sentence) for sentence in sentences]

    valid = [sentence for i, sentence in enumerate(given) if i // BLOCK % 5 == 4]
    barred = set(map(sentence_key, plain(valid + test)))
    given = [
        s for s, text in zip(given, plain(given), strict=True) if sentence_key(text) not in barred
    ]
    lines = {sentence_key(line): line for line in plain(given)}
    for line in args.text.read_text(encoding="utf-8-sig").splitlines():
        lines.setdefault(sentence_key(line), line)
    orthography = infer(plain(given), OrthographySettings())
    train = [orthography.normalise(line) for key, line in lines.items() if key not in barred]
    lengths = list(accumulate(len(orthography.words(line)) for line in train))

    learned, valid, test = (stream(sentences, orthography) for sentences in (given, valid, test))
    hmm, uses = Hmm(learned, 3), Counter(word for word, _ in learned if word not in MARKERS)
    (on_valid, _), (on_test, accuracy) = expectations(hmm, valid), expectations(hmm, test)
    print(f"HMM: {uses.total():,} words, {len(hmm.tags)} tags, {accuracy:.1%} right on test text")
    print(f"{len(on_valid):,} validation words, {len(on_test):,} test words")
    print("words order weight |", *(f"menu {menu}: none study tuned |" for menu in MENUS))
    for size in args.sizes:
        kept = min(bisect_left(lengths, size), len(train) - 1)
        text = Text.of(train[: kept + 1], orthography)
        lexicon = Lexicon.of(text, orthography, size)
        emissions = np.array([hmm.emission(word, False) for word in lexicon.words])
        shares = np.array([uses[word] + 0.1 for word in lexicon.words])
        for order in ORDERS:
            model = ngram.fit(Rows.of(text.tokens, lexicon), lexicon, order)
            fitted = (model, lexicon, emissions, shares / shares.sum())
            tried = saved(*fitted, valid, on_valid, WEIGHTS)
            weight = max(WEIGHTS, key=lambda w: sum(tried[w, menu] for menu in MENUS))
            methods = (0.0, "study", weight)
            found = saved(*fitted, test, on_test, set(methods))
            cells = (f"{found[method, menu]:.2f}" for menu, method in product(MENUS, methods))
            print(lengths[kept], order, weight, *cells, flush=True)
    print(f"CPU {time.process_time():.0f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tagged", nargs="+", type=Path, required=True)
    parser.add_argument("--test", nargs="+", type=Path, required=True)
    parser.add_argument("--text", type=Path, required=True, help="one sentence a line")
    parser.add_argument("--sizes", nargs="+", type=int, required=True)
    main(parser.parse_args())
