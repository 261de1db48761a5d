"""The candidate: `release` is the refit that would ship; `held-out` is the fit that is measured."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from tonguetip import console
from tonguetip.corpus.records import PARTS
from tonguetip.errors import Unfit
from tonguetip.evaluation import metrics, report
from tonguetip.evaluation.conformance import faults
from tonguetip.export.graph import export
from tonguetip.keyboard.layout.choices import keyboard_of
from tonguetip.keyboard.packaging import package
from tonguetip.models.model import Fit, Model
from tonguetip.releasing.stored import ABOUT, CHOICES, Stored
from tonguetip.settings.params import read_yaml, write_params
from tonguetip.storage import paths
from tonguetip.storage.files import read_json, remove, write_json
from tonguetip.storage.paths import MEASURED
from tonguetip.tuning.material import load_material
from tonguetip.tuning.results import FamilyResult
from tonguetip.tuning.selection import overruns
from tonguetip.workspace import Workspace

FORMAT = 1


def export_fits(workspace: Workspace) -> None:
    folder, candidate = workspace.root / paths.WINNER, workspace.root / paths.CANDIDATE
    winner, blocked = FamilyResult.load(folder), workspace.blocked()

    def model(fit: str, *parts: str) -> Model:
        material = replace(load_material(workspace, *parts), blocked=frozenset(blocked))
        return Model.of(winner.family, winner.choices, material, Fit.load(folder / f"{fit}.npz"))

    measured = workspace.root / MEASURED  # a stored release's inputs are without it
    if blocked or not measured.exists():
        export(model("held-out", "train"), candidate / "held-out", blocked)
    else:
        shutil.copytree(measured, candidate / "held-out", copy_function=shutil.copyfile)
    shipped = model("shipped", *PARTS)
    export(shipped, candidate / "release", blocked)
    package(keyboard_of(workspace), shipped, blocked, candidate / "release")


def test_and_report(workspace: Workspace) -> None:
    """Measure the held-out fit on test text, check the file that ships, and write it all down."""
    root, settings = workspace.root, workspace.settings
    held_out, release = root / "build/candidate/held-out", root / "build/candidate/release"
    sentences, blocked = workspace.held_out("test"), workspace.blocked()
    shipped = metrics.cost(release, sentences)
    if found := overruns(shipped, settings.budget) + faults(release, sentences, blocked):
        raise Unfit(
            f"The refit on all the text cannot ship: {'; '.join(found)}. release/ is unchanged."
        )
    test, _ = metrics.accuracy(held_out, sentences, learning=True)
    families = read_json(root / "build/winner/families.json")
    validation = {name: family.pop("figures") for name, family in families.items()}
    figures = {
        "format": FORMAT,
        "family": FamilyResult.load(root / paths.WINNER).family,
        "test": _rounded(test),
        "shipped": _rounded(shipped),
        "validation": {name: _rounded(found) for name, found in validation.items() if found},
    }
    about = {
        "format": FORMAT,
        **settings.corpus.model_dump(include=ABOUT),
        "preset": settings.preset,
        "budget": settings.budget.model_dump(),
        "sources": [
            {key: value for key, value in source.items() if key != "reading"}
            for source in read_json(root / paths.SOURCES)
        ],
        "families": families,
    }
    for path in (release / "metrics.json", root / "build/metrics.json"):
        write_json(path, figures)
    write_json(release / "release.json", about)
    page = report.render(figures, about, report.samples(held_out, sentences, blocked))
    (release / "report.html").write_text(page, encoding="utf-8")
    Stored(root / paths.CANDIDATE).keep_inputs(workspace)


@contextmanager
def package_again(release: Stored, workspace: Workspace) -> Iterator[Stored]:
    """A stored release's model, with the workspace's present block list, layout and credit."""
    console.say("Packaging the champion again")
    root = workspace.root / "build/again"
    remove(root)
    shutil.copytree(release.inputs.root, root, copy_function=shutil.copyfile)
    for name in CHOICES:
        shutil.copyfile(workspace.root / name, root / name)
    params = read_yaml(root / paths.PARAMS)
    params["corpus"].update(workspace.settings.corpus.model_dump(include=ABOUT))
    params["budget"]["latency_ms"] = workspace.settings.budget.latency_ms
    write_params(params, root / paths.PARAMS)
    export_fits(Workspace(root))
    test_and_report(Workspace(root))
    yield Stored(root / paths.CANDIDATE)
    remove(root)


def _rounded(figures: dict[str, float]) -> dict[str, float]:
    return {name: round(value, 3) for name, value in figures.items()}
