"""The known words that best fill a gap, by the words on both sides of it."""

import numpy as np
from scipy.special import log_softmax

from tonguetip.models.text import MARKERS
from tonguetip.proofreading.context import NOTHING, ContextModel
from tonguetip.proofreading.evidence import Corpus

CHOICES = 30


class Gaps:
    """A trigram of a corpus, for filling gaps."""

    def __init__(self, corpus: Corpus) -> None:
        texts = corpus.words.texts
        self.words = list(dict.fromkeys([*MARKERS, "", *texts, *corpus.listed]))
        self.ids = {word: i for i, word in enumerate(self.words)}
        listed = np.array([corpus.listed.get(word, 0) for word in self.words])
        spelt = np.array([-np.inf if word else 0 for word in self.words])  # "" is any unseen word
        self.context = ContextModel.of(
            self._encode(texts), np.ones(len(texts), bool), listed, spelt
        )

    def choices(self, texts: list[str], at: int) -> tuple[list[str], np.ndarray]:
        """Give the likeliest words for token `at`, and their log chances."""
        first = max(at - 2, 0)
        ids = np.arange(self.ids[""] + 1, len(self.words))
        place, instead = (
            np.full(len(ids), at - first),
            np.stack([ids, np.full_like(ids, NOTHING)], 1),
        )
        near = self._encode(texts[first : at + 3])
        fit = self.context.log_probability(near, place, place + 1, instead)[:, 1:].sum(1)
        best = np.argsort(-fit, kind="stable")[:CHOICES]
        return [self.words[i] for i in ids[best]], log_softmax(fit)[best]

    def _encode(self, texts: list[str]) -> np.ndarray:
        return np.array([self.ids.get(text, self.ids[""]) for text in texts])
