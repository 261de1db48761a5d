"""A whole predictor before export, and how its parts share the size budget."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from tonguetip.corpus.orthography import Orthography
from tonguetip.models.counts import ngram
from tonguetip.models.counts.borrowing import borrow
from tonguetip.models.counts.experts import Experts
from tonguetip.models.counts.speller import Endings, Speller
from tonguetip.models.lexicon import Lexicon, Rows
from tonguetip.models.networks.loop import Weights
from tonguetip.models.networks.subwords import AFFIXES, Subwords
from tonguetip.models.text import Text

Choices = Mapping[str, Any]  # one trial's hyperparameters

GRAPH_BYTES = 110_000  # a low guess: the export trims the tables if the file comes out too large
SMALL_FILE = 3_000_000  # what a lexicon of up to 15,000 words is fitted into
BUDGET_PER_WORD = 200  # a larger one gets this much a word, and the speller stands in for the rest
WORD_BYTES = 43  # in the lexicon's indexes, beside its letters and its vector
LEAST_TABLES = 100_000
QUANTISED_FROM = 1024  # weights; the converter stores a matrix of this many in one byte each


@dataclass(frozen=True)
class Material:
    """A text with its lexicon, speller and rows: what every model of that text starts from."""

    text: Text
    orthography: Orthography
    budget: int  # in bytes
    related: Text | None = None  # in other languages
    related_speller: float = 0.0  # the weight of its words in the speller, which `chosen` sets
    blocked: frozenset[str] = frozenset()  # treated as unseen, so that no table spells them
    approved: frozenset[str] = frozenset()  # in the lexicon, whether or not the text has them
    approved_only: bool = False  # then every other word is unseen, and none is made up

    def chosen(self, choices: Choices) -> "Material":
        """Give the same text with the speller that a trial's choices ask for."""
        weight = choices.get("related_speller", 0.0) if self.related else 0.0
        if weight == self.related_speller:
            return self
        if weight not in self._variants:
            self._variants[weight] = replace(self, related_speller=weight)
        return self._variants[weight]

    @cached_property
    def _variants(self) -> dict[float, "Material"]:
        return {}

    @cached_property
    def lexicon(self) -> Lexicon:
        """The words that are offered, after the community's decisions."""
        lexicon = self._counted(self.approved) if self.approved else self._trained_lexicon
        others = {*lexicon.words, *lexicon.spelled} - self.approved if self.approved_only else ()
        return lexicon.without(self.blocked.union(others))

    @cached_property
    def _trained_lexicon(self) -> Lexicon:
        """The words that a network learns. No decision changes them, so none needs training."""
        return self._counted(frozenset())

    def _counted(self, approved: frozenset[str]) -> Lexicon:
        most = max(self.budget // BUDGET_PER_WORD, 100)
        return Lexicon.of(self.text, self.orthography, most, approved)

    @property
    def size(self) -> int:
        """The bytes that a model of this text may take."""
        words = max(len(self._trained_lexicon), len(self.lexicon))
        return min(self.budget, max(SMALL_FILE, BUDGET_PER_WORD * words))

    @cached_property
    def speller(self) -> Speller:
        weight, lexicon = 0 if self.approved_only else self.related_speller, self.lexicon
        borrowed = borrow(self.related, lexicon, weight) if self.related and weight else {}
        borrowed = {word: share for word, share in borrowed.items() if word not in self.blocked}
        return Speller.of(lexicon.spelled, lexicon.alphabet, borrowed)

    @cached_property
    def subwords(self) -> Subwords:
        """The character n-grams that a network's word vectors are summed from.

        They are those that the network was trained on, whatever has been decided since.
        """
        subwords = Subwords.of(self._trained_lexicon)
        return subwords.over(self.lexicon) if self.blocked or self.approved else subwords

    @cached_property
    def rows(self) -> Rows:
        """The text's rows, and one for the last word of each phrase among the extras."""
        phrases = [extra.words for extra in self.text.extras if len(extra.words) > 1]
        return Rows.of(self.text.tokens, self.lexicon, phrases)

    def experts(self, choices: Choices, network: Weights) -> Experts:
        """Count the tables, and prune them to the bytes that the network leaves.

        The n-gram is the one that `choices` name, or Kneser-Ney's trigram.
        """
        named = {key: choices[key] for key in ("order", "smoothing", "alpha") if key in choices}
        experts = Experts.of(ngram.fit(self.rows, self.lexicon, **named), self.rows, self.lexicon)
        spare = self._spare(network)
        return experts.pruned(max(spare // 2, spare - self.chosen(choices).speller.size))

    def endings(self, experts: Experts, network: Weights) -> Endings:
        """Give as many of the speller's endings as fit beside the tables and the network."""
        return self.speller.endings(self._spare(network) - experts.size)

    def _spare(self, network: Weights) -> int:
        """Give the bytes that the lexicon and network leave for the tables and speller."""
        return max(self.size - self.fixed_size(network), LEAST_TABLES)

    def fixed_size(self, network: Weights) -> int:
        """Reckon the bytes that cannot be pruned: the operators, the lexicon and the network."""
        words = self.lexicon.words
        letter_bytes = 1 if self.lexicon.alphabet.base < 128 else 2
        used = GRAPH_BYTES + WORD_BYTES * len(words) + letter_bytes * sum(map(len, words))
        for name, weights in network.items():
            if name == "subwords":
                used += (len(words) + AFFIXES) * (weights.shape[1] + 4)
            else:
                is_quantised = weights.ndim == 2 and weights.size >= QUANTISED_FROM
                used += weights.size * (1 if is_quantised else 4)
        return used


@dataclass(frozen=True)
class Fit:
    """The arrays that training learns, as they are stored in `fit.npz`.

    The count tables are not here: they follow from the text and the choices.
    """

    network: Weights  # empty for the n-gram family
    mixer: np.ndarray
    ranker: Weights  # empty until it is fitted

    def save(self, path: Path) -> None:
        arrays = {f"network/{name}": value for name, value in self.network.items()}
        arrays |= {f"ranker/{name}": value for name, value in self.ranker.items()}
        with path.open("wb") as file:
            np.savez(file, allow_pickle=False, mixer=self.mixer, **arrays)

    @classmethod
    def load(cls, path: Path) -> "Fit":
        with np.load(path, allow_pickle=False) as arrays:
            network, ranker = (
                {name.removeprefix(part): arrays[name] for name in arrays if name.startswith(part)}
                for part in ("network/", "ranker/")
            )
            return cls(network, arrays["mixer"], ranker)


@dataclass(frozen=True)
class Model:
    """A whole predictor, ready to export: a text's tables and speller, with a fit."""

    family: str
    choices: Choices
    material: Material
    experts: Experts
    endings: Endings
    fit: Fit

    @classmethod
    def of(cls, family: str, choices: Choices, material: Material, fit: Fit) -> "Model":
        """Count the tables and the speller's endings that go with a fit."""
        material = material.chosen(choices)
        experts = material.experts(choices, fit.network)
        return cls(family, choices, material, experts, material.endings(experts, fit.network), fit)

    def without(self, blocked: Collection[str]) -> "Model":
        """Give the same fit, with no trace of these words in its lexicon, tables or speller."""
        if self.material.blocked == frozenset(blocked):
            return self
        material = replace(self.material, blocked=frozenset(blocked))
        return Model.of(self.family, self.choices, material, self.fit)

    def trimmed(self, excess: int) -> "Model":
        """Prune the tables by `excess` bytes, for a file that came out larger than reckoned."""
        experts = self.experts.pruned(max(self.experts.size - excess, 0))
        return replace(self, experts=experts)

    def ranked_by(self, ranker: Weights) -> "Model":
        """Give the same model with another ranker, or with none for an empty one."""
        return replace(self, fit=replace(self.fit, ranker=ranker))
