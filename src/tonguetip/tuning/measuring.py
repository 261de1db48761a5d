"""From a family's best trial to its result, measured as the file that would ship."""

from dataclasses import replace
from pathlib import Path

from tonguetip.evaluation import metrics
from tonguetip.export.graph import export
from tonguetip.models.model import Fit, Model
from tonguetip.storage import paths
from tonguetip.tracking.runs import Run
from tonguetip.tuning import ranking
from tonguetip.tuning.results import FIT_FILE, FamilyResult
from tonguetip.tuning.search import FamilySearch
from tonguetip.workspace import Workspace


def measure_best(search: FamilySearch, folder: Path) -> FamilyResult:
    """Fit a ranker for the best trial of a finished study, then export and measure the model."""
    study, family = search.study, search.family
    if not (best := study.best()):
        return FamilyResult(family, f"every trial failed; {paths.log(f'tune-{family}')} says why")
    model = Model.of(family, best.choices, search.material, Fit.load(best.folder / FIT_FILE))
    model = model.ranked_by(ranking.fit(model, search.valid, best.seed))
    result = FamilyResult(
        family,
        trials=study.trials,
        choices=dict(best.choices),
        seed=best.seed,
        epochs=int(best.metrics["best_epoch"]),
        trial_run=best.run,
    )
    with study.best_run(best) as run:
        return measure(result, model, search.workspace, folder, run)


def measure(
    result: FamilyResult, model: Model, workspace: Workspace, folder: Path, run: Run
) -> FamilyResult:
    """Export a model into `folder`, type the validation text with it, and log its figures."""
    export(model, folder)
    model.fit.save(folder / FIT_FILE)
    sentences = workspace.held_out("valid")
    figures, typing = metrics.accuracy(folder, sentences, menus=(1, 3, 5))
    figures |= metrics.cost(folder, sentences)
    run.metrics({f"valid_{name}": value for name, value in figures.items()})
    keys, presses = typing.keys.tolist(), typing.presses[3].tolist()
    return replace(result, run=run.id, figures=figures, keys=keys, presses=presses)
