"""A release's figures on some text. docs/training.md defines each one."""

import time
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np

from tonguetip.evaluation.likelihood import likelihood
from tonguetip.evaluation.parallel import Pass, side_by_side
from tonguetip.evaluation.simulation import Typing, offered, places, simulate
from tonguetip.runtime.predictor import Predictor

MENUS = (1, 3, 5, 7, 9)
TIMED_WORDS, TIMED_PASSES = 400, 3


def accuracy(
    release: Path, sentences: Sequence[str], menus: Sequence[int] = MENUS, learning: bool = False
) -> tuple[dict[str, float], Typing]:
    passes: list[Pass] = [partial(typed, release, menus=menus), partial(likelihood, release)]
    passes += [partial(_lenient_top_3, release), *[partial(_learning, release)] * learning]
    typing, *others = side_by_side(sentences, *passes)
    figures = {"words": len(typing.ranks), "keys_saved": typing.saved()}
    figures |= {f"keys_saved_at_{shown}": typing.saved(shown) for shown in menus if shown != 3}
    figures |= {f"top_{k}": 100 * float(np.mean(typing.ranks <= k)) for k in menus}
    return figures | {name: value for found in others for name, value in found.items()}, typing


def typed(release: Path, sentences: Sequence[str], menus: Sequence[int] = (3,)) -> Typing:
    return simulate(Predictor.load(release), sentences, menus)


def _learning(release: Path, sentences: Sequence[str]) -> dict[str, float]:
    typing = simulate(Predictor.load(release), sentences, [3], learning=True)
    return {"keys_saved_learning": typing.saved()}


def _lenient_top_3(release: Path, sentences: Sequence[str]) -> dict[str, float]:
    """As the Hrusso Aka thesis counts: unseen words are deleted, and first words are not tried."""
    predictor = Predictor.load(release)
    hits = []
    for _, found in places(sentences, predictor.orthography):
        known = [word for _, word in found if predictor.context.id(word) != predictor.graph.unseen]
        for i in range(1, len(known)):
            before = " ".join(known[max(i - 200, 0) : i]) + " "
            hits.append((known[i], False) in offered(predictor, before, 3, ""))
    return {"lenient_top_3": 100 * sum(hits) / max(len(hits), 1)}


def cost(release: Path, sentences: Sequence[str]) -> dict[str, float]:
    """The file's size, and the time of whole `suggest` calls while typing.

    Each call counts at the fastest of several passes, so other programs hardly change the result.
    """
    passes = np.min(
        [press_times(Predictor.load(release), sentences) for _ in range(TIMED_PASSES)], 0
    )
    return {
        "size_mb": (release / "model.tflite").stat().st_size / 1e6,
        "median_ms": 1e3 * float(np.median(passes)),
        "p99_ms": 1e3 * float(np.quantile(passes, 0.99)),
    }


def press_times(
    predictor: Predictor, sentences: Sequence[str], words: int = TIMED_WORDS
) -> list[float]:
    """The seconds of each call, before each of a word's first three letters, as a typist makes.

    The offers are ignored, since a shipped model knows its own text too well to be typed fairly.
    """
    times = []
    moments = (place for _, found in places(sentences, predictor.orthography) for place in found)
    for before, word in islice(moments, words):
        for text in (before + word[:typed] for typed in range(min(len(word), 3))):
            start = time.perf_counter()
            predictor.suggest(text)
            times.append(time.perf_counter() - start)
    return times
