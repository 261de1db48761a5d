"""The proofreading stage: tune a masked model, and find how much it adds to the counts."""

import shutil
from functools import partial
from pathlib import Path

from tonguetip import console
from tonguetip.corpus.records import Extra, read_records
from tonguetip.errors import UserError
from tonguetip.proofreading import cloze, contest
from tonguetip.proofreading.masked import Masked
from tonguetip.proofreading.proofreader import Proofreader
from tonguetip.proofreading.verdict import Verdict
from tonguetip.proofreading.words import Words
from tonguetip.storage import paths
from tonguetip.storage.files import digest
from tonguetip.tuning.plots import log_plots
from tonguetip.tuning.study import Study, Trial
from tonguetip.workspace import Workspace

WORTHWHILE = 0.005  # a smaller gain is not worth the wait for TensorFlow


def run(workspace: Workspace) -> None:
    folder = workspace.root / paths.PROOFREADING
    folder.mkdir(parents=True, exist_ok=True)
    root, settings, orthography = workspace.root, workspace.settings, workspace.orthography
    extras = read_records(root / paths.EXTRAS, Extra)
    listed = [extra for extra in extras if not extra.private]
    reader = Proofreader(workspace.sentences("train"), orthography, listed, seed=settings.seed)
    corpus, valid = reader.corpus, Words.of(workspace.held_out("valid"), orthography)
    study = _study(workspace)
    best = study.run(partial(_objective, workspace, corpus.words, valid))
    if not best:
        raise UserError(
            "No masked model was trained: proofreading.trials is 0 for this preset, or every "
            "trial failed, in which case logs/proofreading.log says why."
        )
    shutil.copytree(best.folder, folder, dirs_exist_ok=True)
    model = Masked.load(folder)

    console.say("Trying the masked model on planted errors and on gaps")
    pieces = cloze.measure(model, valid.texts)
    errors = contest.on_errors(model, corpus, reader.judge, valid, settings.seed)
    gaps = contest.on_gaps(model, corpus, valid)
    verdict = Verdict(folder, _weight(errors, "average_precision"), _weight(gaps, "mrr"))
    verdict.save({"pieces": pieces, "errors": errors, "gaps": gaps})
    with study.tracker.run("proofreading best", study.tags) as logged:
        weights = {"errors_weight": verdict.errors, "gaps_weight": verdict.gaps}
        logged.params({**best.choices, **model.size.model_dump(), **weights})
        named = pieces | {"errors_counts": errors[0], "errors_blend": errors[verdict.errors]}
        named |= {"gaps_counts": gaps[0], "gaps_blend": gaps[verdict.gaps]}
        for name, figures in named.items():
            logged.metrics({f"valid_{name}_{key}": value for key, value in figures.items()})
        log_plots(study, logged)
    console.say(
        f"The masked model guesses {pieces['masked']['accuracy']:.1%} of masked validation pieces, "
        f"and the commonest piece {pieces['baseline']['accuracy']:.1%}."
    )
    console.say(f"{'':36}counts  masked  blend  masked model's weight")
    console.say(
        _row("Planted errors, average precision", errors, "average_precision", verdict.errors)
    )
    console.say(_row("Gaps, mean reciprocal rank", gaps, "mrr", verdict.gaps))


def _study(workspace: Workspace) -> Study:
    settings, root = workspace.settings, workspace.root
    chosen = settings.proofreading
    files = [root / paths.PART[part] for part in ("train", "valid")]
    files += [root / paths.ORTHOGRAPHY, *sorted(Path(cloze.__file__).parent.glob("*.py"))]
    return Study(
        root,
        "masked",
        chosen.space_for(settings.preset),
        trials=getattr(chosen.trials, settings.preset),
        seed=settings.seed,
        given=digest(files, chosen.sizes[chosen.size].model_dump(), settings.held_out_words),
        measure="valid_masked_loss",
    )


def _objective(workspace: Workspace, train: Words, valid: Words, trial: Trial) -> float:
    chosen = workspace.settings.proofreading
    model = Masked.untrained(train.texts, chosen.sizes[chosen.size], trial.choices, trial.seed)
    model.learn(train.texts, valid.texts, trial.choices["rate_factor"], trial.seed, trial.report)
    model.save(trial.folder)
    return model.loss(valid.texts)


def _weight(figures: contest.ByWeight, measure: str) -> float:
    weight = contest.best(figures, measure)
    return weight if figures[weight][measure] >= figures[0][measure] + WORTHWHILE else 0.0


def _row(name: str, figures: contest.ByWeight, measure: str, weight: float) -> str:
    found = (figures[each][measure] for each in (0, 1, weight))
    return "{:36}{:6.3f}{:8.3f}{:7.3f}  {:g}".format(name, *found, weight)
