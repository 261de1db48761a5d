"""Testing a candidate, and writing its figures and its report."""

from tonguetip.errors import Unfit
from tonguetip.evaluation import metrics, report
from tonguetip.evaluation.conformance import faults
from tonguetip.releasing.stored import Stored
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
    figures = {
        "family": FamilyResult.load(root / paths.WINNER).family,
        "test": _rounded(test),
        "shipped": _rounded(metrics.cost(release, sentences)),
        "validation": {name: _rounded(found) for name, found in validation.items() if found},
    }
    about = {
        **settings.corpus.model_dump(include=fingerprints.ABOUT),
        "preset": settings.preset,
        "budget": settings.budget.model_dump(),
        "sources": [
            {key: value for key, value in source.items() if key != "reading"}
            for source in read_json(root / paths.SOURCES)
        ],
        "families": families,
    }
    formats.METRICS.write(release / paths.FIGURES, figures)
    formats.ABOUT.write(release / paths.ABOUT, about)
    page = report.render(figures, about, report.samples(candidate.held_out, sentences, blocked))
    (release / paths.REPORT).write_text(page, encoding="utf-8")


def _rounded(figures: dict[str, float]) -> dict[str, float]:
    return {name: round(value, 3) for name, value in figures.items()}
