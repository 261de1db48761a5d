"""The tagging stage: tune the reranker over the workspace's predictor, and say whether it helps."""

from functools import cache, partial
from pathlib import Path
from typing import cast

from tonguetip import console
from tonguetip.errors import UserError
from tonguetip.evaluation.simulation import Typing, simulate
from tonguetip.runtime.predictor import Predictor
from tonguetip.storage import formats, paths
from tonguetip.storage.files import digest
from tonguetip.tagging import reranker
from tonguetip.tagging.hmm import Hmm
from tonguetip.tagging.sources import tokens_of
from tonguetip.tuning.plots import log_plots
from tonguetip.tuning.selection import is_surely_fewer
from tonguetip.tuning.study import Study, Trial
from tonguetip.workspace import Workspace

MENUS = (1, 3, 5, 7, 9)
SHOWN = 3  # the menu that tunes and decides


def run(workspace: Workspace) -> None:
    folder = workspace.root / paths.TAGGING
    folder.mkdir(parents=True, exist_ok=True)
    root, settings, tokens = workspace.root, workspace.settings, tokens_of(workspace)
    held_out, valid = root / paths.CANDIDATE / "held-out", workspace.held_out("valid")
    predictor = Predictor.load(held_out)
    suggest, hmm = cache(predictor.suggest), cache(partial(Hmm, tokens))

    @cache
    def typed(order: int, weight: float) -> Typing:
        reranked = reranker.Reranker(suggest, predictor.orthography, hmm(order), weight)
        return simulate(cast(Predictor, reranked), valid, MENUS)  # the typist only asks for offers

    def objective(trial: Trial) -> float:
        return 100 - typed(trial.choices["order"], trial.choices["weight"]).saved(SHOWN)

    code = sorted(Path(reranker.__file__).parent.glob("*.py"))
    study = Study(
        root,
        "reranker",
        settings.tagging.space_for(settings.preset),
        trials=getattr(settings.tagging.trials, settings.preset),
        seed=settings.seed,
        given=digest([held_out / "model.tflite", *code], tokens, valid),
        measure="valid_keys_pressed",
    )
    if not (best := study.run(objective)):
        raise UserError(
            "No reranker was tried: tagging.trials is 0 for this preset, or every trial failed, "
            "in which case logs/tagging.log says why."
        )
    order, weight = best.choices["order"], best.choices["weight"]
    without, reranked = typed(order, 0.0), typed(order, weight)
    ours, theirs = reranked.presses[SHOWN].tolist(), without.presses[SHOWN].tolist()
    verdict = "helps" if is_surely_fewer(ours, theirs) else "makes no clear difference"
    verdict = "hurts" if is_surely_fewer(theirs, ours) else verdict
    figures = {
        f"valid_keys_saved_{menu}_{name}": typing.saved(menu)
        for menu in MENUS
        for name, typing in (("without", without), ("reranked", reranked))
    }
    result = {"verdict": verdict, **best.choices, **figures}
    formats.RERANKER.write(folder / reranker.RESULT, result)
    with study.tracker.run("reranker best", {**study.tags, "verdict": verdict}) as logged:
        logged.params(best.choices)
        logged.metrics(figures)
        log_plots(study, logged)
    console.say(
        f"Reranking by part of speech {verdict}. At its best weight, {weight:g}, it saves "
        f"{reranked.saved(SHOWN):.2f}% of keys on validation text, against "
        f"{without.saved(SHOWN):.2f}% without it. The keyboard is unchanged."
    )
