"""From a finished study to its family's entrant, measured as the file that would ship."""

from pathlib import Path

from tonguetip.evaluation import metrics
from tonguetip.export import ranking
from tonguetip.export.graph import export
from tonguetip.models.model import Fit, Model
from tonguetip.tuning.entrants import Entrant
from tonguetip.tuning.plots import log_plots
from tonguetip.tuning.search import Search


def enter(search: Search, folder: Path) -> Entrant:
    best = search.study.best()
    if not best:
        return Entrant(search.family, f"every trial failed; logs/tune-{search.family}.log says why")
    model = Model.of(
        search.family, best.choices, search.material, Fit.load(best.folder / "fit.npz")
    )
    model = model.ranked_by(ranking.fit(model, search.valid, best.seed))
    export(model, folder)
    model.fit.save(folder / "fit.npz")
    sentences = search.workspace.held_out("valid")
    figures, typing = metrics.accuracy(folder, sentences, menus=(1, 3, 5))
    figures |= metrics.cost(folder, sentences)
    with search.study.tracker.run(f"{search.family} best", search.study.tags) as run:
        run.params({**best.choices, "seed": best.seed})
        run.metrics({f"valid_{name}": value for name, value in figures.items()})
        log_plots(search.study, run)
    return Entrant(
        search.family,
        trials=search.study.trials,
        choices=dict(best.choices),
        seed=best.seed,
        epochs=int(best.notes["epochs"]),
        figures=figures,
        keys=typing.keys.tolist(),
        presses=typing.presses[3].tolist(),
    )
