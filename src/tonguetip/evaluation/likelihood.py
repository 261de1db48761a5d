"""How probable a release finds a text. Every word counts: an unseen one is spelled out."""

import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tonguetip.corpus.orthography import Orthography
from tonguetip.models.counts.speller import Speller
from tonguetip.models.lexicon import Alphabet
from tonguetip.runtime.predictor import Predictor
from tonguetip.storage import paths


class WordScore(NamedTuple):
    """How likely a release found one word, before its first letter."""

    word: str
    listed: float  # its probability as a word of the lexicon or the field
    unseen: float  # that of meeting an unseen word, if it is one
    reciprocal_rank: float


def score_word(predictor: Predictor, before: str, word: str) -> WordScore:
    """Score a folded word after the text before it."""
    graph, (scores, _, new_ids) = predictor.graph, predictor.scores(before)
    at = new_ids.get(word) or predictor.context.id(word)
    p = 0.0 if at == graph.unseen else float(scores[at])
    rivals = np.count_nonzero(scores[: graph.unseen] > p)
    rivals += np.count_nonzero(scores[graph.first_new :][: len(new_ids)] > p)
    unseen = float(scores[graph.unseen]) if at >= graph.unseen else 0.0
    return WordScore(word, p, unseen, 1 / (1 + int(rivals)) if p > 0 else 0.0)


def likelihood(
    release: Path, orthography: Orthography, scored: Sequence[WordScore]
) -> dict[str, float]:
    """Turn a text's word scores into mean reciprocal rank, perplexity and bits a character."""
    words, listed, unseen, reciprocals = zip(*scored, strict=True)
    spelled = _speller(release, orthography).log_probability(list(words))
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
    """Count what bits per character divides by, for every model: each word and one space."""
    return sum(len(unicodedata.normalize("NFC", word)) + 1 for word in words)


def _speller(release: Path, orthography: Orthography) -> Speller:
    """Fit a release's speller again on its word list, since the graph holds only its endings."""
    lines = (release / paths.WORDS).read_text(encoding="utf-8").splitlines()
    words = [orthography.fold(line.partition("\t")[0]) for line in lines]
    return Speller.of(words, Alphabet("".join(sorted(set("".join(words))))))
