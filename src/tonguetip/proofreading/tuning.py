"""Tune a masked language model, and measure how much it adds to the proofreader's counts."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tonguetip import console
from tonguetip.corpus.records import Extra, read_records
from tonguetip.proofreading import cloze, weighting
from tonguetip.proofreading.masked import Masked
from tonguetip.proofreading.proofreader import Proofreader
from tonguetip.proofreading.rescorer import Rescorer
from tonguetip.proofreading.words import Words
from tonguetip.storage import paths
from tonguetip.tuning.material import text_datasets
from tonguetip.tuning.study import BestTrial, RunningTrial, Study
from tonguetip.workspace import Workspace, fingerprints


@dataclass(frozen=True)
class Blend:
    """One task's figures for each weight of the masked model, from 0 (counts alone) to 1."""

    figures: weighting.ByWeight
    measure: str  # the figure that decides
    least_gain: float  # over the counts alone, for the masked model to get any weight

    def score(self, weight: float) -> float:
        return self.figures[weight][self.measure]

    @property
    def weight(self) -> float:
        best = weighting.best(self.figures, self.measure)
        return best if self.score(best) >= self.score(0) + self.least_gain else 0.0


@dataclass(frozen=True)
class MaskedResult:
    pieces: Mapping[str, dict[str, float]]  # at guessing masked pieces, beside a baseline
    errors: Blend  # at finding planted errors
    gaps: Blend  # at filling gaps


def tune_masked_model(workspace: Workspace, folder: Path, least_gain: float) -> MaskedResult:
    """Leave the best masked model in `folder`, with the weights that the proofreader gives it."""
    settings, orthography = workspace.settings, workspace.orthography
    listed = [e for e in read_records(workspace.root / paths.EXTRAS, Extra) if not e.private]
    reader = Proofreader(workspace.sentences("train"), orthography, listed, seed=settings.seed)
    corpus, valid = reader.corpus, Words.of(workspace.held_out("valid"), orthography)
    study, best = _search(workspace, corpus.words, valid)
    shutil.copytree(best.folder, folder, dirs_exist_ok=True)
    model = Masked.load(folder)

    console.say("Trying the masked model on planted errors and on gaps")
    pieces = cloze.measure(model, valid.texts)
    on_errors = weighting.on_errors(model, corpus, reader.classifier, valid, settings.seed)
    errors = Blend(on_errors, "average_precision", least_gain)
    gaps = Blend(weighting.on_gaps(model, corpus, valid), "mrr", least_gain)
    rescorer = Rescorer(folder, errors.weight, gaps.weight)
    rescorer.save({"pieces": pieces, "errors": errors.figures, "gaps": gaps.figures})

    named = dict(pieces)
    with study.best_run(best, "proofreading best") as run:
        run.params(model.size.model_dump())
        for task, blend in (("errors", errors), ("gaps", gaps)):
            run.params({f"{task}_weight": blend.weight})
            named[f"{task}_counts"] = blend.figures[0]
            named[f"{task}_blend"] = blend.figures[blend.weight]
        for name, figures in named.items():
            run.metrics({f"valid_{name}_{key}": value for key, value in figures.items()})
    return MaskedResult(pieces, errors, gaps)


def _search(workspace: Workspace, train: Words, valid: Words) -> tuple[Study, BestTrial]:
    settings, section = workspace.settings, workspace.settings.proofreading
    size = section.sizes[section.size]

    def objective(trial: RunningTrial) -> float:
        model = Masked.untrained(train.texts, size, trial.choices, trial.seed)
        model.learn(
            train.texts, valid.texts, trial.choices["rate_factor"], trial.seed, trial.report
        )
        model.save(trial.folder)
        return model.loss(valid.texts)

    given = (fingerprints.tuning_text(workspace), size.model_dump(), settings.held_out_words)
    study = Study(
        workspace.root,
        "masked",
        section.space_for(settings.preset),
        trials=section.trials.of(settings.preset),
        seed=settings.seed,
        fingerprint=fingerprints.study(__name__, *given),
        datasets=text_datasets(workspace, related=False),
        measure="valid_masked_loss",
    )
    return study, study.tune(objective)
