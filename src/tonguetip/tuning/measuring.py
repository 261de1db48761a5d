"""From a family's best model to its result, measured as the file that would ship."""

from dataclasses import replace
from pathlib import Path

from tonguetip.evaluation import metrics
from tonguetip.export.graph import export
from tonguetip.models.model import Fit, Model
from tonguetip.tracking.runs import Run
from tonguetip.tuning import ranking
from tonguetip.tuning.plots import log_plots
from tonguetip.tuning.results import FamilyResult
from tonguetip.tuning.search import FamilySearch
from tonguetip.workspace import Workspace


def measure_best(search: FamilySearch, folder: Path) -> FamilyResult:
    study, family = search.study, search.family
    best = study.best()
    if not best:
        return FamilyResult(family, f"every trial failed; logs/tune-{family}.log says why")
    model = Model.of(family, best.choices, search.material, Fit.load(best.folder / "fit.npz"))
    model = model.ranked_by(ranking.fit(model, search.valid, best.seed))
    epochs = int(best.notes["epochs"])
    result = FamilyResult(family, "", study.trials, dict(best.choices), best.seed, epochs)
    with study.tracker.run(f"{family} best", study.tags) as run:
        run.params({**best.choices, "seed": best.seed})
        log_plots(study, run)
        return measure(result, model, search.workspace, folder, run)


def measure(
    result: FamilyResult, model: Model, workspace: Workspace, folder: Path, run: Run
) -> FamilyResult:
    export(model, folder)
    model.fit.save(folder / "fit.npz")
    sentences = workspace.held_out("valid")
    figures, typing = metrics.accuracy(folder, sentences, menus=(1, 3, 5))
    figures |= metrics.cost(folder, sentences)
    run.metrics({f"valid_{name}": value for name, value in figures.items()})
    keys, presses = typing.keys.tolist(), typing.presses[3].tolist()
    return replace(result, run=run.id, figures=figures, keys=keys, presses=presses)
