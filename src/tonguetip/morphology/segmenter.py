"""A trained method, and its folder: segmenter.json and weights.npz."""

import io
import random
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from itertools import accumulate
from pathlib import Path
from typing import Protocol, cast
from unicodedata import normalize
from zipfile import BadZipFile

import numpy as np

from tonguetip.errors import UserError
from tonguetip.models.networks.loop import Report, Weights
from tonguetip.morphology import CANONICAL, METHODS, UNSUPERVISED
from tonguetip.morphology.alignment import align
from tonguetip.morphology.cuts import LONGEST, Segment, cut_at, cuts_of
from tonguetip.morphology.encoding import packed, unpacked
from tonguetip.morphology.examples import Example, decomposed, small
from tonguetip.morphology.interlinear import PUNCTUATION
from tonguetip.morphology.scoring import Scores, score
from tonguetip.morphology.settings import Choices
from tonguetip.storage import formats
from tonguetip.storage.files import write_whole

_MOST_WORDS = 30_000  # that a method learns from, which bounds its time and memory
_WORD = re.compile(rf"[^\s\-={PUNCTUATION}]+")


class Method(Protocol):
    """What each module of `methods` provides."""

    def fit(
        self, examples: Sequence[Example], choices: Choices, seed: int, report: Report
    ) -> Weights: ...

    def load(self, weights: Weights, choices: Choices) -> Segment: ...


@dataclass(frozen=True)
class Segmenter:
    """Cuts words into morphs, by one method with its hyperparameters and weights."""

    method: str
    choices: Choices
    weights: Weights

    @classmethod
    def fit(
        cls,
        method: str,
        examples: Sequence[Example],
        choices: Choices,
        seed: int,
        report: Report = lambda *_: None,
    ) -> "Segmenter":
        """Train a method on the different examples, and remember each word's usual analysis."""
        # Frequent words would crowd out the rare ones, which new words are like.
        different = list({(e.word, _answer(e, method)): e for e in examples}.values())
        if len(different) > _MOST_WORDS:
            different = random.Random(seed).sample(different, _MOST_WORDS)
        weights = _module(method).fit(different, choices, seed, report)
        answers: dict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
        for example in examples if method not in UNSUPERVISED else ():
            answers[small(example.word)][_answer(example, method)] += 1
        known = (" ".join([word, *seen.most_common(1)[0][0]]) for word, seen in answers.items())
        return cls(method, dict(choices), weights | {"known": packed(known)})

    def save(self, folder: Path, held_out: Scores | None = None) -> None:
        content = io.BytesIO()
        np.savez_compressed(content, allow_pickle=False, **self.weights)
        write_whole(folder / "weights.npz", content.getvalue())
        described = {
            "method": self.method,
            "choices": self.choices,
            "held_out": held_out and held_out._asdict(),
            "crc": zlib.crc32(content.getvalue()),
        }
        formats.SEGMENTER.write(folder / "segmenter.json", described)

    @classmethod
    def load(cls, folder: Path) -> "Segmenter":
        again = formats.SEGMENTER.fix
        if not (folder / "segmenter.json").is_file():
            raise UserError(f"{folder} is not a segmenter: it has no segmenter.json. {again}")
        try:
            described = formats.SEGMENTER.read(folder / "segmenter.json")
            if described["method"] not in METHODS:
                raise UserError(f"{folder}: a newer Tonguetip wrote this. Upgrade Tonguetip.")
            content = (folder / "weights.npz").read_bytes()
            if zlib.crc32(content) != described["crc"]:
                raise ValueError("the two files are not of one fit")
            with np.load(io.BytesIO(content)) as weights:
                return cls(described["method"], described["choices"], dict(weights))
        except (ValueError, KeyError, TypeError, FileNotFoundError, BadZipFile) as error:
            raise UserError(f"{folder}: the segmenter is damaged. {again}") from error

    def knows(self, word: str) -> bool:
        """Say whether a word was analysed in training."""
        return small(decomposed(word)) in self._known

    def morphemes(self, words: Sequence[str]) -> list[list[str]]:
        """Give each word's morphs or canonical morphemes, decomposed and in lower case.

        A word that was analysed in training keeps its commonest analysis there.
        """
        words = list(map(decomposed, words))
        new = [w for w in dict.fromkeys(words) if 0 < len(w) <= LONGEST and not self.knows(w)]
        found = dict(zip(new, self._segment(new), strict=True))
        return [
            list(map(small, found.get(word) or self._known.get(small(word), [word])))
            for word in words
        ]

    def morphs(self, words: Sequence[str]) -> list[list[str]]:
        """Cut each word into pieces that join up to it, exactly as it was given."""
        found = []
        for word, morphemes in zip(words, self.morphemes(words), strict=True):
            cuts = cuts_of(align(small(decomposed(word)), morphemes)[0])
            ends = accumulate(len(decomposed(letter)) for letter in word)
            found.append(cut_at(word, (i for i, end in enumerate(ends, 1) if end in cuts)))
        return found

    def hyphenate(self, lines: Sequence[str]) -> list[str]:
        """Put a hyphen between morphs. Spaces, punctuation and hyphens stay where they are."""
        words = sorted({word for line in lines for word in _WORD.findall(line)})
        if self.method in CANONICAL:
            written = [normalize("NFC", "-".join(found)) for found in self.morphemes(words)]
        else:
            written = ["-".join(found) for found in self.morphs(words)]
        cut = {w: text for w, text in zip(words, written, strict=True) if any(map(str.isalpha, w))}
        return [_WORD.sub(lambda word: cut.get(word[0], word[0]), line) for line in lines]

    def measure(self, examples: Sequence[Example]) -> Scores:
        """Score the segmenter on analysed words."""
        found = self.morphemes([example.word for example in examples])
        truth = [_answer(example, self.method) for example in examples]
        return score(truth, found, self.method in CANONICAL)

    @cached_property
    def _segment(self) -> Segment:
        return _module(self.method).load(self.weights, self.choices)

    @cached_property
    def _known(self) -> dict[str, list[str]]:
        rows = map(str.split, filter(None, unpacked(self.weights["known"])))
        return {word: morphs for word, *morphs in rows}


def _module(method: str) -> Method:
    return cast(Method, import_module(f"tonguetip.morphology.methods.{method}"))


def _answer(example: Example, method: str) -> tuple[str, ...]:
    return example.canonical if method in CANONICAL else example.surface
