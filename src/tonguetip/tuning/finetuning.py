"""Going on from the champion's held-out fit, with its choices and ranker, on a grown corpus."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from tonguetip import console
from tonguetip.corpus.records import PARTS
from tonguetip.models.families import FAMILIES
from tonguetip.models.mixture import mixer
from tonguetip.models.model import Fit, Model
from tonguetip.models.networks import training
from tonguetip.models.text import Text
from tonguetip.storage import paths
from tonguetip.storage.paths import START
from tonguetip.tracking.runs import Tracker
from tonguetip.tuning.material import load_material
from tonguetip.tuning.measuring import measure
from tonguetip.tuning.results import FamilyResult, champion_to_fine_tune
from tonguetip.workspace import Workspace


def fine_tune(workspace: Workspace, folder: Path) -> FamilyResult:
    champion, fit = _champion(workspace)
    family, choices = champion.family, champion.choices
    material = load_material(workspace, "train").chosen(choices)
    valid = Text.of(workspace.held_out("valid"), workspace.orthography)
    tracker = Tracker(workspace.root)
    tracker.close_abandoned(family)
    with tracker.run(f"{family} fine-tuned", {"family": family}) as run:
        run.params({**_gentler(workspace, champion), "seed": champion.seed})
        trained = _train(
            workspace, ["train"], valid=valid, report=lambda n, _, curve: run.metrics(curve, n)
        )
        held_out = mixer.HeldOut.of(valid, material.lexicon, material.speller)
        experts = material.experts(choices, trained.weights)
        weights, bits = mixer.fit(held_out, experts, trained.held_out)
        run.metrics({"valid_bits_per_word": bits})
        model = Model.of(family, choices, material, Fit(trained.weights, weights, fit.ranker))
        result = replace(champion, trials=0, epochs=trained.epochs, fine_tuned=True)
        return measure(result, model, workspace, folder, run)


def refit(workspace: Workspace) -> None:
    """The shipped fit: the same start and epochs, on every sentence."""
    folder = workspace.root / paths.WINNER
    winner, fit = FamilyResult.load(folder), Fit.load(folder / "held-out.npz")
    if fit.network:
        console.say(f"Fine-tuning the {winner.family} on all the text")
        fit = replace(fit, network=_train(workspace, PARTS, stop_after=winner.epochs).weights)
    fit.save(folder / "shipped.npz")


def _train(workspace: Workspace, parts: Sequence[str], **how: Any) -> training.TrainedNetwork:
    """After no epochs, the network is the champion's own, and only the counts take in the text."""
    champion, fit = _champion(workspace)
    if not fit.network:
        return training.TrainedNetwork({}, 0, None)
    before = load_material(Workspace(workspace.root / START), "train").chosen(champion.choices)
    choices, seed = _gentler(workspace, champion), champion.seed
    material = load_material(workspace, *parts).chosen(choices)
    how["start"] = training.WarmStart(fit.network, list(before.subwords.features))
    if how.get("stop_after") != 0:
        try:
            return training.train(champion.family, choices, material, seed, **how)
        except FloatingPointError:
            console.say("Fine-tuning diverged, so the network stays. Lower retraining.rate.")
    still = choices | {"epochs": 1, "learning_rate": 0.0}
    return replace(training.train(champion.family, still, material, seed, **how), epochs=0)


def _champion(workspace: Workspace) -> tuple[FamilyResult, Fit]:
    champion = champion_to_fine_tune(workspace)
    assert champion
    return champion, Fit.load(workspace.root / START / "build/winner/held-out.npz")


def _gentler(workspace: Workspace, champion: FamilyResult) -> dict[str, Any]:
    choices, how = dict(champion.choices), workspace.settings.retraining
    if FAMILIES[champion.family].has_network:
        choices.update(epochs=how.epochs, learning_rate=choices["learning_rate"] * how.rate)
    return choices
