"""A word family's network over pieces. It reads the text as one stream, across sentences."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from tonguetip.models.families import FAMILIES
from tonguetip.models.lexicon import Lexicon
from tonguetip.models.model import Choices
from tonguetip.models.networks import training
from tonguetip.models.networks.batches import BatchSampler, TokenBatch, spans
from tonguetip.models.networks.loop import Report, descend
from tonguetip.models.networks.subwords import Subwords
from tonguetip.open_vocabulary.pieces import LINE_END_ID, OpenVocabulary

REACH = 512  # the pieces that a recurrent network reads at a stretch, when it is measured
OVERLAP = 64  # how many of them are only context
SHARED = 8  # the fewest pieces that a character n-gram must be in to have a vector


@dataclass(frozen=True)
class PieceNetwork:
    """A family's learner, with the vocabulary that it predicts."""

    learner: training.Learner
    spellings: sparse.csr_array  # [id, subword feature]: each piece, and then each marker
    counts: np.ndarray  # [piece], in the training text
    reach: int  # the pieces that it reads at a stretch, when it is measured

    @classmethod
    def untrained(
        cls, family: str, choices: Choices, pieces: OpenVocabulary, ids: np.ndarray, seed: int
    ) -> "PieceNetwork":
        spellings, counts = _spellings(pieces), pieces.counts(ids)
        learner = training.new_learner(family, choices, spellings.shape[1], seed)
        architecture = FAMILIES[family].network
        reach = choices["window"] if architecture and architecture.reads_one_window else REACH
        return cls(learner, spellings, counts, reach)

    def train(
        self,
        choices: Choices,
        ids: np.ndarray,
        valid: np.ndarray,
        seed: int,
        report: Report = lambda *_: None,
    ) -> int:
        """Train on `ids`, keep the weights of the best epoch on `valid`, and give its number."""
        random = np.random.default_rng(seed)
        span = choices.get("backpropagation") or choices["window"]
        streams = min(max(choices["batch_words"] // span, 1), len(ids))
        length = len(ids) // streams

        def batches() -> Iterator[TokenBatch]:
            """Start the text at a random place, and fold it into rows [stream, length]."""
            rolled = np.roll(ids, random.integers(len(ids)))
            read, following = (
                stream[: streams * length].reshape(streams, length)
                for stream in (rolled, np.roll(rolled, -1))
            )
            sampler = BatchSampler(self.spellings, self.counts, choices["subword_dropout"], random)
            return sampler.batches(read, following, spans(length, choices, random))

        weights, epochs = descend(
            self.learner,
            batches,
            steps=-(-length // span),
            epochs=choices["epochs"],
            rate=choices["learning_rate"],
            validate=lambda _: float(-np.log(self.probabilities(valid)).mean()),
            patience=choices["patience"],
            report=report,
        )
        self.learner.load(weights)
        return epochs

    @property
    def parameters(self) -> int:
        return sum(array.size for array in self.learner.weights().values())

    def probabilities(self, ids: np.ndarray) -> np.ndarray:
        """Give each piece of a text its probability by the full softmax, leaving out markers."""
        vectors = self.spellings @ self.learner.weights()["subwords"]
        bias, p = np.log(self.counts, dtype=np.float32), np.zeros(len(ids))
        inputs = np.append(LINE_END_ID, ids)
        # Stretches overlap, so that only the text's first pieces lack a context.
        overlap = min(self.reach // 2, OVERLAP)
        starts = np.arange(0, max(len(ids) - overlap, 1), self.reach - overlap)
        for group in np.array_split(starts, -(-len(starts) * self.reach // 16_384)):
            at = group[:, None] + np.arange(min(self.reach, len(ids)))  # [stretch, step]
            fresh = (at < len(ids)) & ((at >= group[:, None] + overlap) | (at < overlap))
            at = np.minimum(at, len(ids) - 1)
            fresh &= ids[at] < len(bias)
            read, at = self.learner.read(vectors[inputs[at]])[fresh], at[fresh]
            for some in np.array_split(np.arange(len(at)), len(at) // 256 + 1):
                p[at[some]] = training.softmax_at(read[some], vectors, bias, ids[at[some]])
        return np.maximum(p, 1e-30)[ids < len(bias)]


def _spellings(pieces: OpenVocabulary) -> sparse.csr_array:
    """Give each piece a feature of its own, and those of its character n-grams in any case."""
    folded = [piece.lower() for piece in pieces.spelled]
    grams = Subwords.of(Lexicon(folded, np.ones(len(folded)), [], folded)).known[: len(folded)]
    grams = grams[:, np.bincount(grams.indices, minlength=grams.shape[1]) >= SHARED] > 0
    grams.resize((pieces.nothing, grams.shape[1]))
    parts = sparse.hstack([sparse.eye_array(pieces.nothing), grams], "csr")
    return (sparse.diags_array(parts.sum(axis=1) ** -0.5) @ parts).astype(np.float32)
