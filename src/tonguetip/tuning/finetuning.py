"""Fine-tuning: the champion goes on from its held-out fit, on a corpus that has grown.

It keeps its hyperparameters and its ranker. The counts and the mixer are fitted again.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from tonguetip import console
from tonguetip.corpus.records import PARTS
from tonguetip.export.cost import estimate
from tonguetip.models.families import FAMILIES
from tonguetip.models.mixture import mixer
from tonguetip.models.model import Fit
from tonguetip.models.networks import training
from tonguetip.models.text import Text
from tonguetip.storage import paths
from tonguetip.tracking.runs import Tracker
from tonguetip.tuning.material import load_material, text_datasets
from tonguetip.tuning.measuring import measure
from tonguetip.tuning.mixing import mixed_model
from tonguetip.tuning.results import FamilyResult, champion_to_fine_tune
from tonguetip.tuning.search import MEASURE
from tonguetip.workspace import Workspace


def fine_tune(workspace: Workspace, folder: Path) -> FamilyResult:
    """Fine-tune the champion on the training text, then export it into `folder` and measure it."""
    champion, fit = _champion(workspace)
    family, choices = champion.family, champion.choices
    material = load_material(workspace, "train").chosen(choices)
    valid = Text.of(workspace.held_out("valid"), workspace.orthography)
    tracker = Tracker(workspace.root)
    tracker.close_abandoned(family)
    tags = {"family": family, "kind": "fine-tuned", "trial_run": champion.trial_run}
    with tracker.run(f"{family} fine-tuned", tags) as run:
        run.params({**_fine_tuning_choices(workspace, champion), "seed": champion.seed})
        run.inputs(text_datasets(workspace))
        trained = _train(
            workspace, ["train"], valid=valid, report=lambda n, _, curve: run.metrics(curve, n)
        )
        held_out = mixer.HeldOut.of(valid, material.lexicon, material.speller)
        model, bits = mixed_model(family, choices, material, trained, held_out)
        model = model.ranked_by(fit.ranker)
        run.metrics({MEASURE: bits, "best_epoch": trained.epochs, **estimate(model)})
        result = replace(champion, trials=0, epochs=trained.epochs, fine_tuned=True)
        return measure(result, model, workspace, folder, run)


def fine_tune_shipped(workspace: Workspace) -> None:
    """Make the fit that ships: from the same start and for the same epochs, on every sentence."""
    root = workspace.root
    winner, fit = FamilyResult.load(root / paths.WINNER), Fit.load(root / paths.HELD_OUT_FIT)
    if FAMILIES[winner.family].has_network:
        console.say(f"Fine-tuning the {winner.family} on all the text")
        fit = replace(fit, network=_train(workspace, PARTS, stop_after=winner.epochs).weights)
    fit.save(root / paths.SHIPPED_FIT)


def _train(workspace: Workspace, parts: Sequence[str], **how: Any) -> training.TrainedNetwork:
    """Train the champion's network further on some parts of the text.

    If that diverges, or `stop_after` is 0, its weights stay as they were.
    """
    champion, fit = _champion(workspace)
    family, seed = champion.family, champion.seed
    if not FAMILIES[family].has_network:
        return training.NO_NETWORK
    earlier = load_material(Workspace(workspace.root / paths.START), "train")
    material = load_material(workspace, *parts).chosen(champion.choices)
    choices = _fine_tuning_choices(workspace, champion)
    how["start"] = training.WarmStart(fit.network, list(earlier.subwords.features))
    if how.get("stop_after") != 0:
        try:
            return training.train(family, choices, material, seed, **how)
        except FloatingPointError:
            console.say("Fine-tuning diverged, so the network stays. Lower retraining.rate.")
    still = choices | {"epochs": 1, "learning_rate": 0.0}
    return replace(training.train(family, still, material, seed, **how), epochs=0)


def _champion(workspace: Workspace) -> tuple[FamilyResult, Fit]:
    champion = champion_to_fine_tune(workspace)
    assert champion
    return champion, Fit.load(workspace.root / paths.START / paths.HELD_OUT_FIT)


def _fine_tuning_choices(workspace: Workspace, champion: FamilyResult) -> dict[str, Any]:
    """Give the champion's hyperparameters, with the epochs and the rate of `retraining`."""
    choices, how = dict(champion.choices), workspace.settings.retraining
    if FAMILIES[champion.family].has_network:
        choices.update(epochs=how.epochs, learning_rate=choices["learning_rate"] * how.rate)
    return choices
