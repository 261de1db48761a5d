"""A release's figures on some text. docs/training.md defines each one."""

import time
from collections.abc import Sequence
from itertools import chain, islice
from pathlib import Path

import numpy as np

from tonguetip.evaluation.likelihood import WordScore, likelihood, score_word
from tonguetip.evaluation.simulation import Placed, Typing, offered, places, type_text
from tonguetip.parallel import in_parts
from tonguetip.runtime.predictor import Predictor

MENUS = (1, 3, 5, 7, 9)
TIMED_WORDS, TIMED_PASSES = 400, 3


def accuracy(
    release: Path, sentences: Sequence[str], menus: Sequence[int] = MENUS, learning: bool = False
) -> tuple[dict[str, float], Typing]:
    """Type some sentences on a release. Give its figures, and the presses behind them.

    With `learning`, they are typed once more by a keyboard that learns each finished sentence.
    """

    def measure(part: Sequence[Placed]) -> tuple[Typing, list[WordScore], list[bool]]:
        own, scored = Predictor.load(release), []
        typing = type_text(own, part, menus, watch=lambda *at: scored.append(score_word(own, *at)))
        return typing, scored, _lenient_hits(own, part)

    predictor = Predictor.load(release)
    text = list(places(sentences, predictor.orthography))
    parts = in_parts(measure, text)
    learned = learning and type_text(predictor, text, [3], learning=True)  # this has no parts
    typings, scored, hits = zip(*parts, strict=True)
    typing, lenient = Typing.joined(typings), list(chain(*hits))
    figures = {"words": len(typing.ranks), "keys_saved": typing.saved()}
    figures |= {f"keys_saved_at_{shown}": typing.saved(shown) for shown in menus if shown != 3}
    figures |= {f"top_{k}": 100 * float(np.mean(typing.ranks <= k)) for k in menus}
    figures |= likelihood(release, predictor.orthography, list(chain(*scored)))
    figures["lenient_top_3"] = 100 * sum(lenient) / max(len(lenient), 1)
    return figures | ({"keys_saved_learning": learned.saved()} if learned else {}), typing


def typed(release: Path, sentences: Sequence[str]) -> Typing:
    """Type some sentences on a release, with three suggestions."""
    text = list(places(sentences, Predictor.load(release).orthography))
    return Typing.joined(in_parts(lambda part: type_text(Predictor.load(release), part, [3]), text))


def _lenient_hits(predictor: Predictor, text: Sequence[Placed]) -> list[bool]:
    """Say of each word whether it is among the first three, as the Hrusso Aka thesis counts.

    Unseen words are deleted from the text, and a sentence's first word is not tried.
    """
    hits = []
    for _, found in text:
        known = [word for _, word in found if predictor.context.id(word) != predictor.graph.unseen]
        for i in range(1, len(known)):
            before = " ".join(known[max(i - 200, 0) : i]) + " "
            hits.append((known[i], False) in offered(predictor, before, 3, ""))
    return hits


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
