"""The last words of a run: what went in, how the families compare, and what to try next."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tonguetip import console
from tonguetip.admission.history_page import changes_by_decision
from tonguetip.admission.lacks import examples, lacks
from tonguetip.consent.originals import changed_originals
from tonguetip.console import printable
from tonguetip.corpus.description import describe_sources
from tonguetip.errors import UserError
from tonguetip.evaluation.simulation import FEW_WORDS
from tonguetip.releasing import history
from tonguetip.releasing.history import Decision
from tonguetip.releasing.stored import release_name
from tonguetip.storage import formats, paths
from tonguetip.storage.files import digest, files_in
from tonguetip.workspace import Workspace

LACKS, CHANGED = "The released keyboard lacks", "Changed since it was given"
WAITS = (
    f"A release is waiting. Read its new words in {paths.HISTORY_REPORT}, then run "
    "`tonguetip approve`, or `tonguetip rollback` to set its new text aside."
)
_MOST = 10  # entries of each list that a run prints


@contextmanager
def summarised(root: Path, seen_from: Path, *, always: bool = False) -> Iterator[None]:
    """Print a summary after the run in the block. One that fails still tells what it decided."""
    sources = digest(files_in(root / paths.SOURCES))
    shown = release_name(root / paths.RELEASE)
    decisions: list[Decision] = []
    try:
        with history.noting(root) as decisions:
            yield
    except UserError:
        for decision in decisions:
            if decision.outcome == "promoted":
                console.say(str(decision))
        raise
    is_switched = shown != release_name(root / paths.RELEASE)
    if always or decisions or is_switched or sources != digest(files_in(root / paths.SOURCES)):
        console.say(summary(root, decisions, seen_from, is_switched))
    else:
        console.say("\n".join(["Nothing new.", *outstanding(root)]))


def summary(
    root: Path, decisions: Sequence[Decision], seen_from: Path, is_switched: bool = False
) -> str:
    """Describe the sources, the decisions and the champion, with paths as seen from a folder."""
    champion = history.champion(root)
    assert champion
    figures, about = champion.figures, formats.ABOUT.read(champion.release / paths.ABOUT)
    unchanged = "release/ is now the champion." if is_switched else "The keyboard has not changed."
    said = told(root, decisions) or [unchanged]
    lines = ["", describe_sources(root), "", *said, *outstanding(root)]
    lines += ["", "The champion, on validation text:"]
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
    release = shown / (
        champion.release.relative_to(root) if history.waiting(root) else paths.RELEASE
    )
    lines += [
        saved,
        f"Read {release / paths.REPORT}, {shown / paths.CORPUS_REPORT} and "
        f"{shown / paths.HISTORY_REPORT}.",
        f'Next, type with it: tonguetip try --model "{release}"',
    ]
    return "\n".join(lines)


def told(root: Path, decisions: Sequence[Decision]) -> list[str]:
    """Describe the latest decisions, each with its new words and who sent them."""
    first = len(history.decisions(root)) - len(decisions)
    changes, lines = changes_by_decision(root, first), []
    for number, decision in enumerate(decisions, first):
        lines.append(str(decision))
        gained = changes[number].gained if number in changes and decision.parent else {}
        lines += [f"  New with {giver}, {examples(words)}" for giver, words in gained.items()]
    return list(map(printable, lines))


def outstanding(root: Path) -> list[str]:
    """List what the released keyboard lacks, the originals that have changed, and what waits."""
    lines = []
    for title, entries in {LACKS: lacks(Workspace(root)), CHANGED: changed_originals(root)}.items():
        if len(entries) > _MOST:
            entries = [*entries[:_MOST], "`tonguetip status` lists the rest."]
        lines += listed(title, entries)
    if history.waiting(root):
        lines.append(WAITS)
    return lines


def listed(title: str, entries: Sequence[str]) -> list[str]:
    """Lay out some entries under a title, indenting each one's later lines."""
    lines = [f"{title}:"] if entries else []
    for first, *rest in (entry.splitlines() for entry in entries):
        lines += [f"  {first}", *(f"    {line}" for line in rest)]
    return list(map(printable, lines))
