"""Testing a candidate, and writing its figures and its report."""

from pathlib import Path
from typing import Any

from tonguetip.errors import Unfit
from tonguetip.evaluation import metrics, report
from tonguetip.evaluation.conformance import faults
from tonguetip.keyboard.downloads import download_sizes
from tonguetip.releasing.exporting import quotable
from tonguetip.releasing.stored import Stored, sources_used
from tonguetip.releasing.targets import target_figures
from tonguetip.storage import formats, paths
from tonguetip.storage.files import read_json
from tonguetip.tuning.results import FamilyResult
from tonguetip.workspace import Workspace, fingerprints


def test_and_report(workspace: Workspace, candidate: Stored) -> None:
    """Check the file that ships, measure the held-out fit on test text, and write it all down."""
    root, settings, release = workspace.root, workspace.settings, candidate.release
    sentences, blocked = workspace.held_out("test"), workspace.blocked()
    if found := faults(release, sentences, blocked):
        raise Unfit(f"The refit on all the text cannot ship: {'; '.join(found)}.")
    test, _ = metrics.accuracy(candidate.held_out, sentences, learning=True)
    families = read_json(root / paths.VERDICTS)
    validation = {name: family.pop("figures") for name, family in families.items()}
    family = FamilyResult.load(root / paths.WINNER).family
    measured = {
        "test": test,
        "shipped": metrics.cost(release, sentences),
        "validation": {name: found for name, found in validation.items() if found},
        "download_mb": download_sizes(release),
        "lexicon": _lexicon(workspace, release),
        **target_figures(workspace),
    }
    if settings.words.approved_only:  # tuning measured the same fit with every word
        restricted = metrics.typed(candidate.held_out, workspace.held_out("valid")).saved()
        measured["approved_only_cost"] = validation[family]["keys_saved"] - restricted
    figures = {"family": family, **_rounded(measured)}
    about = {
        **settings.corpus.model_dump(include=fingerprints.ABOUT),
        "preset": settings.preset,
        "budget": settings.budget.model_dump(),
        "sources": sources_used(workspace),
        "families": families,
    }
    formats.METRICS.write(release / paths.FIGURES, figures)
    formats.ABOUT.write(release / paths.ABOUT, about)
    samples = report.samples(candidate.held_out, quotable(workspace, sentences))
    page = report.render(figures, about, samples)
    (release / paths.REPORT).write_text(page, encoding="utf-8")


def _lexicon(workspace: Workspace, release: Path) -> dict[str, int]:
    """Count the words that ship, and those of them that were met once and never approved."""
    lines = (release / paths.WORDS).read_text(encoding="utf-8").splitlines()
    once = {workspace.orthography.fold(line[:-2]) for line in lines if line.endswith("\t1")}
    return {"words": len(lines), "rare_unreviewed": len(once.difference(workspace.approved()))}


def _rounded(figures: dict[str, Any]) -> dict[str, Any]:
    return {
        name: _rounded(value) if isinstance(value, dict) else round(value, 3)
        for name, value in figures.items()
    }
