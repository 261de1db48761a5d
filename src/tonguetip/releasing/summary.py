"""The last words of a run: what went in, how the families compare, and what to try next."""

import os
from collections.abc import Sequence
from pathlib import Path

from tonguetip.corpus.description import describe_sources
from tonguetip.evaluation.simulation import FEW_WORDS
from tonguetip.releasing.history import Decision
from tonguetip.storage.files import read_json


def summary(workspace: Path, decisions: Sequence[Decision], seen_from: Path) -> str:
    release = workspace / "release"
    figures, about = read_json(release / "metrics.json"), read_json(release / "release.json")
    said = [f"{decision.title}. {decision.reason}" for decision in decisions]
    lines = ["", describe_sources(workspace), "", *(said or ["The keyboard has not changed."]), ""]
    lines.append("The champion, on validation text:")
    lines.append(f"  {'family':12}{'keys saved':>11}{'next word':>11}{'size':>10}{'per key':>10}")
    for family, entry in about["families"].items():
        row = ""
        if found := figures["validation"].get(family):
            row = "{keys_saved:10.1f}%{top_3:10.1f}%{size_mb:7.2f} MB{median_ms:7.2f} ms".format(
                **found
            )
        lines.append(f"  {family:12}{row}  {entry['verdict']}")
    shown = (
        Path(os.path.relpath(release, seen_from)) if release.is_relative_to(seen_from) else release
    )
    test = figures["test"]
    rough = f" That is rough, from only {test['words']:,} words." * (test["words"] < FEW_WORDS)
    lines += [
        f"On test text it saves {test['keys_saved']:.1f}% of key presses.{rough}",
        f"Read {shown / 'report.html'} and {shown.parent / 'reports/corpus.html'}.",
        f'Next, type with it: tonguetip try --model "{shown}"',
    ]
    return "\n".join(lines)
