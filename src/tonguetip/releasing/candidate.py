"""The candidate: `release` is the refit that would ship; `held-out` is the fit that is measured."""

import shutil

from tonguetip.errors import UserError
from tonguetip.evaluation import metrics, report
from tonguetip.evaluation.conformance import faults
from tonguetip.export.graph import export
from tonguetip.files import read_json, write_json
from tonguetip.keyboard.choices import keyboard_of
from tonguetip.keyboard.packaging import package
from tonguetip.models.model import Fit, Model
from tonguetip.tuning.entrants import Entrant
from tonguetip.tuning.refit import ALL_PARTS
from tonguetip.tuning.selection import overruns
from tonguetip.workspace import Workspace

FORMAT = 1


def export_fits(workspace: Workspace) -> None:
    folder, candidate = workspace.root / "build/winner", workspace.root / "build/candidate"
    winner, blocked = Entrant.load(folder), workspace.blocked()
    for fit, parts, name in [
        ("held-out", ["train"], "held-out"),
        ("shipped", ALL_PARTS, "release"),
    ]:
        material = workspace.material(*parts)
        model = Model.of(winner.family, winner.choices, material, Fit.load(folder / f"{fit}.npz"))
        export(model, candidate / name, blocked)
        if name == "release":
            package(keyboard_of(workspace), model, blocked, candidate / name)
    winner.save(candidate / "held-out")
    shutil.copyfile(folder / "held-out.npz", candidate / "held-out/fit.npz")


def test_and_report(workspace: Workspace) -> None:
    """Measure the held-out fit on test text, check the file that ships, and write it all down."""
    root, settings = workspace.root, workspace.settings
    held_out, release = root / "build/candidate/held-out", root / "build/candidate/release"
    sentences, blocked = workspace.held_out("test"), workspace.blocked()
    shipped = metrics.cost(release, sentences)
    if found := overruns(shipped, settings.budget) + faults(release, sentences, blocked):
        raise UserError(
            f"The refit on all the text cannot ship: {'; '.join(found)}. release/ is unchanged."
        )
    test, _ = metrics.accuracy(held_out, sentences)
    test["keys_saved_learning"] = metrics.saved_with_learning(held_out, sentences)
    families = read_json(root / "build/winner/families.json")
    validation = {name: family.pop("figures") for name, family in families.items()}
    figures = {
        "format": FORMAT,
        "family": Entrant.load(held_out).family,
        "test": _rounded(test),
        "shipped": _rounded(shipped),
        "validation": {name: _rounded(found) for name, found in validation.items() if found},
    }
    about = {
        "format": FORMAT,
        **settings.corpus.model_dump(include={"language", "name", "credit", "licence"}),
        "preset": settings.preset,
        "budget": settings.budget.model_dump(),
        "sources": read_json(root / "data/clean/sources.json"),
        "families": families,
    }
    for path in (release / "metrics.json", root / "build/metrics.json"):
        write_json(path, figures)
    write_json(release / "release.json", about)
    page = report.render(figures, about, report.samples(held_out, sentences, blocked))
    (release / "report.html").write_text(page, encoding="utf-8")


def _rounded(figures: dict[str, float]) -> dict[str, float]:
    return {name: round(value, 3) for name, value in figures.items()}
