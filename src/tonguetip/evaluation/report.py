"""`report.html`: one self-contained page on what a release saves, and why its model won."""

import base64
import io
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from matplotlib.figure import Figure

from tonguetip.evaluation.simulation import offered, places, type_word
from tonguetip.runtime.predictor import Predictor

NAMES = {"ngram": "N-gram", "rnn": "Recurrent network", "transformer": "Transformer"}
SAMPLES = 10


def samples(
    release: Path, sentences: Sequence[str], blocked: Sequence[str]
) -> list[dict[str, Any]]:
    """Evenly spaced moments of typing the test text, hits and misses alike."""
    predictor, hidden = Predictor.load(release), set(blocked)
    usable = [
        found
        for _, found in places(sentences, predictor.orthography)
        if len(found) > 1 and not any(word in hidden for _, word in found)
    ]
    rows = []
    for i, found in enumerate(usable[:: max(len(usable) // SAMPLES, 1)][:SAMPLES]):
        before, word = found[min(3, len(found) - 1)]
        typed = word[: min(i % 3, len(word) - 1)]
        fold = predictor.orthography.fold
        rows.append(
            {
                "before": before.rpartition("\n")[2],
                "typed": unicodedata.normalize("NFC", typed),
                "word": unicodedata.normalize("NFC", word),
                "offers": [
                    (s, word.startswith(fold(s.word)) if s.partial else word == fold(s.word))
                    for s in predictor.suggest(before + typed)
                ],
                "keys": len(word) + 1,
                "presses": type_word(lambda t, b=before: offered(predictor, b, 3, t), word, 3),  # type: ignore[misc]
                "direction": predictor.orthography.direction,
            }
        )
    return rows


def render(figures: dict[str, Any], about: dict[str, Any], rows: list[dict[str, Any]]) -> str:
    pages = Environment(
        loader=PackageLoader("tonguetip.evaluation", "."),
        autoescape=True,
        undefined=StrictUndefined,
    )
    plot = _plot(figures["validation"], figures["family"])
    return pages.get_template("report.html").render(
        **figures, about=about, samples=rows, plot=plot, names=NAMES
    )


def _plot(families: dict[str, dict[str, float]], winner: str) -> str:
    """Accuracy against size and against latency, as base64 SVG."""
    figure = Figure(figsize=(8, 2.9), layout="constrained")
    panels = figure.subplots(1, 2, sharey=True)
    labels = {"size_mb": "File size (MB)", "p99_ms": "Time for a slow key press (ms)"}
    for axes, (key, label) in zip(panels, labels.items(), strict=True):
        for (family, found), marker in zip(families.items(), "osD^v", strict=False):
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
    figure.savefig(picture, format="svg", metadata={"Date": None})
    return base64.b64encode(picture.getvalue()).decode()
