"""The Balochi study's table: Laplace against Lidstone smoothing, for orders 2 to 5.

Usage: python benchmarks/balochi.py CORPUS

Repeated sentences go, and every fifth block of 50 is held out. Perplexity is over the words that
training has seen. Accuracy is over all words, and words that tie share the places they tie for.
"""

import sys
import time
from pathlib import Path

import numpy as np

from tonguetip.corpus.cleaning.preparation import sentences_in
from tonguetip.corpus.inference import infer
from tonguetip.corpus.repeats import sentence_key
from tonguetip.corpus.settings import CorpusSettings, OrthographySettings
from tonguetip.models.counts import ngram
from tonguetip.models.counts.tables import find_orders
from tonguetip.models.lexicon import Lexicon, Rows
from tonguetip.models.text import Text

BLOCK, LIDSTONE = 50, 0.5  # the second is the study's


def perplexity(model: ngram.Ngram, rows: Rows) -> float:
    return float(np.exp(-np.log(model.probability(rows)[rows.target < len(model.base)]).mean()))


def accuracy(model: ngram.Ngram, rows: Rows) -> np.ndarray:
    """Give the percentage of words that are ranked first, and that are among the first three."""
    contexts = np.transpose(find_orders(model.tables, rows.history, len(model.base) + 3))
    hits = np.zeros(2)
    for word, found in zip(rows.target, contexts, strict=True):
        if word < len(model.base):
            p = model.base.copy()
            for table, context in zip(model.tables, found, strict=True):
                if context >= 0:
                    entries = slice(*np.searchsorted(table.context, [context, context + 1]))
                    p *= table.rest[context]
                    p[table.token[entries]] += table.own[entries]
            hits += np.clip((np.array([1, 3]) - (p > p[word]).sum()) / (p == p[word]).sum(), 0, 1)
    return 100 * hits / len(rows.target)


def main(corpus: Path) -> None:
    found = sentences_in([corpus], (), CorpusSettings(), OrthographySettings())
    orthography = infer(found, OrthographySettings())
    sentences = list({sentence_key(s): orthography.normalise(s) for s in found}.values())
    train, test = (
        Text.of((s for i, s in enumerate(sentences) if (i // BLOCK % 5 == 4) == held), orthography)
        for held in (False, True)
    )
    lexicon = Lexicon.of(train, orthography, len(train.tokens))
    seen, held_out = Rows.of(train.tokens, lexicon), Rows.of(test.tokens, lexicon)
    unseen = np.mean(held_out.target == lexicon.unseen)
    print(f"{len(found) - len(sentences)} repeats of {len(found)} sentences removed")
    print(f"{len(seen.at)} training words, {len(held_out.at)} held out, {unseen:.1%} unseen")
    print(
        "| Order | Perplexity: Laplace / Lidstone / Kneser-Ney | Top 1 / top 3: additive "
        "| Kneser-Ney | Training text: Laplace / Lidstone, top 1 |"
    )
    for order in range(2, 6):
        laplace = ngram.fit(seen, lexicon, order, "laplace")
        lidstone = ngram.fit(seen, lexicon, order, "lidstone", LIDSTONE)
        kneser_ney = ngram.fit(seen, lexicon, order, "kneser_ney")
        cells = [
            " / ".join(f"{perplexity(m, held_out):.0f}" for m in (laplace, lidstone, kneser_ney)),
            # Adding a count never changes which word leads, so one figure serves both.
            *("{:.1f} / {:.1f}".format(*accuracy(m, held_out)) for m in (lidstone, kneser_ney)),
            f"{perplexity(laplace, seen):.0f} / {perplexity(lidstone, seen):.0f}, "
            f"{accuracy(lidstone, seen)[0]:.1f}",
        ]
        print(f"| {order} | {' | '.join(cells)} |")
    print(f"{time.process_time():.0f} CPU seconds")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
