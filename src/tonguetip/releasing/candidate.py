"""Making the candidate: the refit that would ship, and the held-out fit that is measured."""

from dataclasses import replace
from pathlib import PurePath

from tonguetip.corpus.records import PARTS
from tonguetip.errors import Unfit
from tonguetip.evaluation import metrics, report
from tonguetip.evaluation.conformance import faults
from tonguetip.export.graph import export
from tonguetip.keyboard.layout.choices import keyboard_of
from tonguetip.keyboard.packaging import package
from tonguetip.models.model import Fit, Model
from tonguetip.releasing.stored import Stored
from tonguetip.storage import formats, paths
from tonguetip.storage.files import copy, read_json
from tonguetip.tuning.material import load_material
from tonguetip.tuning.results import FamilyResult
from tonguetip.workspace import Workspace, fingerprints


def make_candidate(workspace: Workspace) -> Stored:
    """Export both of the winner's fits with the block list, make the keyboards, and report."""
    candidate = Stored(workspace.root / paths.CANDIDATE)
    _export_fits(workspace, candidate)
    _test_and_report(workspace, candidate)
    candidate.keep_inputs(workspace)
    return candidate


def _export_fits(workspace: Workspace, candidate: Stored) -> None:
    root, blocked = workspace.root, workspace.blocked()
    winner = FamilyResult.load(root / paths.WINNER)

    def model(fit: PurePath, *parts: str) -> Model:
        material = replace(load_material(workspace, *parts), blocked=frozenset(blocked))
        return Model.of(winner.family, winner.choices, material, Fit.load(root / fit))

    if blocked or not (root / paths.MEASURED).exists():  # a stored release's inputs lack it
        export(model(paths.HELD_OUT_FIT, "train"), candidate.held_out, blocked)
    else:
        copy(root / paths.MEASURED, candidate.held_out)
    shipped = model(paths.SHIPPED_FIT, *PARTS)
    export(shipped, candidate.release, blocked)
    package(keyboard_of(workspace), shipped, blocked, candidate.release)


def _test_and_report(workspace: Workspace, candidate: Stored) -> None:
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
