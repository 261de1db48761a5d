"""`report.html`: one self-contained page on what a release saves, and why its model won."""

import base64
import io
import unicodedata
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from matplotlib import rc_context
from matplotlib.figure import Figure

from tonguetip import templates
from tonguetip.evaluation.simulation import FEW_WORDS, folded_suggestions, places, type_word
from tonguetip.models.families import FAMILIES
from tonguetip.runtime.predictor import Predictor, Suggestion

SAMPLES = 10
NAMES = {name: family.title for name, family in FAMILIES.items()}


class Sample(NamedTuple):
    """One moment of typing, with its suggestions and the presses that its word took."""

    before: str
    typed: str
    word: str
    suggestions: list[tuple[Suggestion, bool]]  # and whether each is right
    presses: int
    unaided: int
    direction: str


def samples(release: Path, sentences: Sequence[str]) -> list[Sample]:
    """Pick evenly spaced moments of typing the test text, hits and misses alike."""
    predictor = Predictor.load(release)
    usable = [
        found[min(3, len(found) - 1)]
        for _, found in places(sentences, predictor.orthography)
        if len(found) > 1
    ]
    chosen = usable[:: max(len(usable) // SAMPLES, 1)][:SAMPLES]
    return [_sample(predictor, *place, letters=i % 3) for i, place in enumerate(chosen)]


def _sample(predictor: Predictor, before: str, word: str, letters: int) -> Sample:
    typed, fold = word[: min(letters, len(word) - 1)], predictor.orthography.fold
    suggestions = [
        (found, word.startswith(fold(found.word)) if found.partial else word == fold(found.word))
        for found in predictor.suggest(before + typed)
    ]
    return Sample(
        before.rpartition("\n")[2],
        unicodedata.normalize("NFC", typed),
        unicodedata.normalize("NFC", word),
        suggestions,
        type_word(partial(folded_suggestions, predictor, before, 3), word, 3),
        len(word) + 1,
        predictor.orthography.direction,
    )


def render(figures: dict[str, Any], about: dict[str, Any], rows: list[Sample]) -> str:
    """Write the page from the contents of metrics.json and release.json, and some samples."""
    plot = len(figures["validation"]) > 1 and _plot(figures["validation"], figures["family"])
    return templates.render(
        "evaluation/report.html",
        **figures,
        about=about,
        samples=rows,
        plot=plot,
        names=NAMES,
        few_words=FEW_WORDS,
    )


def _plot(families: dict[str, dict[str, float]], winner: str) -> str:
    """Plot accuracy against size and against estimated latency, as base64 SVG."""
    figure = Figure(figsize=(8, 2.9), layout="constrained")
    panels = figure.subplots(1, 2, sharey=True)
    labels = {"size_mb": "File size (MB)", "p99_ms": "Estimated time for a slow key press (ms)"}
    for axes, (key, label) in zip(panels, labels.items(), strict=True):
        for (family, found), marker in zip(families.items(), "osD^vP", strict=False):
            colour = "#0b6e63" if family == winner else "#8a8f98"
            axes.scatter(
                found[key], found["keys_saved"], 80, colour, marker=marker, label=NAMES[family]
            )
        axes.set(xlabel=label, xlim=(0, 1.2 * max(found[key] for found in families.values())))
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(alpha=0.25)
    saved = [found["keys_saved"] for found in families.values()]
    panels[0].set(ylabel="Key presses saved (%)", ylim=(min(saved) - 1, max(saved) + 1))
    figure.legend(
        *panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=3, frameon=False
    )
    picture = io.BytesIO()
    with rc_context({"svg.hashsalt": "report"}):  # or its ids are random, and so the release's name
        figure.savefig(picture, format="svg", metadata={"Date": None})
    return base64.b64encode(picture.getvalue()).decode()
