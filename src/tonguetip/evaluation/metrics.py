"""A release's figures on some text. docs/training.md defines each one."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import numpy as np

from tonguetip.evaluation.latency import press_work
from tonguetip.evaluation.likelihood import WordScore, likelihood, score_word
from tonguetip.evaluation.simulation import Placed, Typing, folded_suggestions, places, type_text
from tonguetip.parallel import in_parts
from tonguetip.runtime.predictor import Predictor
from tonguetip.runtime.work import milliseconds
from tonguetip.storage import paths

MENUS = (1, 3, 5, 7, 9)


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
            hits.append((known[i], False) in folded_suggestions(predictor, before, 3, ""))
    return hits


def cost(release: Path, sentences: Sequence[str]) -> dict[str, float]:
    """Give the file's size, and the estimated time of a `suggest` call while typing some sentences.

    The times are counted for a reference core, so no computer's speed or load can change them.
    """
    times = milliseconds(press_work(release, sentences))
    return {
        "size_mb": (release / paths.TFLITE).stat().st_size / 1e6,
        "median_ms": float(np.median(times)),
        "p99_ms": float(np.quantile(times, 0.99)),
    }
