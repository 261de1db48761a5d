"""Tune the part-of-speech reranker over a predictor, and measure whether it saves key presses."""

from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import cast

from tonguetip.evaluation.simulation import Typing, simulate
from tonguetip.models.model import Choices
from tonguetip.runtime.predictor import Predictor
from tonguetip.storage import paths
from tonguetip.storage.files import content_hash
from tonguetip.tagging.hmm import Hmm
from tonguetip.tagging.reranker import Reranker
from tonguetip.tagging.sources import tokens_of
from tonguetip.tracking.runs import DatasetSummary
from tonguetip.tuning.selection import is_surely_fewer
from tonguetip.tuning.study import RunningTrial, Study
from tonguetip.workspace import Workspace, fingerprints

MENUS = (1, 3, 5, 7, 9)
SHOWN = 3  # the menu that tunes and decides


@dataclass(frozen=True)
class RerankerResult:
    """The validation text, typed with the best reranker and without any."""

    choices: Choices
    without: Typing
    reranked: Typing

    @property
    def verdict(self) -> str:
        ours, theirs = (typing.presses[SHOWN].tolist() for typing in (self.reranked, self.without))
        if is_surely_fewer(ours, theirs):
            return "helps"
        return "hurts" if is_surely_fewer(theirs, ours) else "makes no clear difference"

    @property
    def figures(self) -> dict[str, float]:
        return {
            f"valid_keys_saved_{menu}_{name}": typing.saved(menu)
            for menu in MENUS
            for name, typing in (("without", self.without), ("reranked", self.reranked))
        }


def tune_reranker(workspace: Workspace, model: Path) -> RerankerResult:
    """Tune a reranker for the exported `model`, which must not have seen the validation text."""
    settings, tokens, valid = workspace.settings, tokens_of(workspace), workspace.held_out("valid")
    predictor = Predictor.load(model)
    suggest, hmm = cache(predictor.suggest), cache(partial(Hmm, tokens))

    @cache
    def typed(order: int, weight: float) -> Typing:
        reranker = Reranker(suggest, predictor.orthography, hmm(order), weight)
        return simulate(cast(Predictor, reranker), valid, MENUS)  # it only asks for suggestions

    def objective(trial: RunningTrial) -> float:
        return typed(trial.choices["order"], trial.choices["weight"]).saved(SHOWN)

    study = Study(
        workspace.root,
        "reranker",
        settings.tagging.space_for(settings.preset),
        trials=settings.tagging.trials.of(settings.preset),
        seed=settings.seed,
        fingerprint=fingerprints.study(__name__, content_hash(model / paths.TFLITE), tokens, valid),
        datasets=[
            DatasetSummary.of("tagged words", "training", tokens, tokens=len(tokens)),
            DatasetSummary.of_sentences("valid", "validation", valid),
        ],
        measure="valid_keys_saved_reranked",
        maximise=True,
    )
    best = study.tune(objective)
    order, weight = best.choices["order"], best.choices["weight"]
    result = RerankerResult(best.choices, typed(order, 0.0), typed(order, weight))
    with study.best_run(best) as run:
        run.tag("verdict", result.verdict)
        run.metrics(result.figures)
    return result
