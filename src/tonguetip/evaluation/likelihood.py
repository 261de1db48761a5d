"""How probable a release finds a text. Every word counts: an unseen one is spelled out."""

import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from tonguetip.evaluation.simulation import places
from tonguetip.models.lexicon import Alphabet
from tonguetip.models.speller import Speller
from tonguetip.runtime.predictor import Predictor


def likelihood(release: Path, sentences: Sequence[str]) -> dict[str, float]:
    predictor = Predictor.load(release)
    graph, context = predictor.graph, predictor.context
    words, listed, unseen, reciprocals = [], [], [], []
    for _, found in places(sentences, predictor.orthography):
        for before, word in found:
            scores, _, new_ids = predictor.scores(before)
            at = new_ids.get(word) or context.id(word)
            p = float(scores[at]) * (at != graph.unseen)
            rivals = (scores[: graph.unseen] > p).sum()
            rivals += (scores[graph.first_new :][: len(new_ids)] > p).sum()
            words.append(word)
            listed.append(p)
            unseen.append(float(scores[graph.unseen]) * (at >= graph.unseen))
            reciprocals.append((p > 0) / (1 + rivals))
    spelled = _speller(release, predictor).log_probability(words)
    with np.errstate(divide="ignore"):
        nats = -np.maximum(
            np.logaddexp(np.log(listed), np.log(unseen) + spelled), spelled - 50
        ).sum()
    return {
        "mrr": float(np.mean(reciprocals)),
        "perplexity": float(np.exp(min(nats / len(words), 700))),
        "bits_per_character": float(nats / np.log(2) / characters(words)),
        "unseen_words": 100 * float(np.mean(np.array(unseen) > 0)),
    }


def characters(words: Iterable[str]) -> int:
    """What bits per character divides by, for every kind of model: each word and one space."""
    return sum(len(unicodedata.normalize("NFC", word)) + 1 for word in words)


def _speller(release: Path, predictor: Predictor) -> Speller:
    """The graph holds only the speller's best endings, so it is fitted again on the word list."""
    lines = (release / "words.tsv").read_text(encoding="utf-8").splitlines()
    words = [predictor.orthography.fold(line.partition("\t")[0]) for line in lines]
    return Speller.of(words, Alphabet("".join(sorted(set("".join(words))))))
