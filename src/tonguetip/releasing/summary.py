"""The last words of a run: what went in, how the families compare, and what to try next."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tonguetip import console
from tonguetip.corpus.description import describe_sources
from tonguetip.errors import UserError
from tonguetip.evaluation.simulation import FEW_WORDS
from tonguetip.releasing import history
from tonguetip.releasing.history import Decision
from tonguetip.storage import formats, paths
from tonguetip.storage.files import digest, files_in


@contextmanager
def summarised(root: Path, seen_from: Path, *, always: bool = False) -> Iterator[None]:
    """Print a summary after the run in the block. One that fails still tells what it decided."""
    sources = digest(files_in(root / paths.SOURCES))
    decisions: list[Decision] = []
    try:
        with history.noting(root) as decisions:
            yield
    except UserError:
        for decision in decisions:
            if decision.outcome == "promoted":
                console.say(str(decision))
        raise
    is_news = always or decisions or sources != digest(files_in(root / paths.SOURCES))
    console.say(summary(root, decisions, seen_from) if is_news else "Nothing new.")


def summary(root: Path, decisions: Sequence[Decision], seen_from: Path) -> str:
    """Describe the sources, the decisions and the champion, with paths as seen from a folder."""
    release = root / paths.RELEASE
    figures, about = (
        formats.METRICS.read(release / paths.FIGURES),
        formats.ABOUT.read(release / paths.ABOUT),
    )
    said = list(map(str, decisions)) or ["The keyboard has not changed."]
    lines = ["", describe_sources(root), "", *said, "", "The champion, on validation text:"]
    lines.append(f"  {'family':12}{'keys saved':>11}{'next word':>11}{'size':>10}{'per key':>11}")
    for family, entry in about["families"].items():
        row = ""
        if found := figures["validation"].get(family):
            cells = "{keys_saved:10.1f}%{top_3:10.1f}%{size_mb:7.2f} MB   ~{median_ms:.2f} ms"
            row = cells.format(**found)
        lines.append(f"  {family:12}{row}  {entry['verdict']}")
    test = figures["test"]
    saved = f"On test text it saves {test['keys_saved']:.1f}% of key presses."
    if test["words"] < FEW_WORDS:
        saved += f" That is rough, from only {test['words']:,} words."
    shown = root.relative_to(seen_from) if root.is_relative_to(seen_from) else root
    lines += [
        saved,
        f"Read {shown / paths.RELEASE / paths.REPORT} and {shown / paths.CORPUS_REPORT}.",
        f'Next, type with it: tonguetip try --model "{shown / paths.RELEASE}"',
    ]
    return "\n".join(lines)
