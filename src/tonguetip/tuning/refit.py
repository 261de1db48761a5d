"""Fitting the winner in build/winner again, with the choices and seed that it won with."""

from dataclasses import replace

from tonguetip import console
from tonguetip.corpus.records import PARTS
from tonguetip.models.mixture import mixer
from tonguetip.models.model import Fit
from tonguetip.models.networks import pretraining
from tonguetip.models.text import Text
from tonguetip.storage import paths
from tonguetip.tuning import ranking
from tonguetip.tuning.material import load_material
from tonguetip.tuning.mixing import mixed_model
from tonguetip.tuning.results import FamilyResult
from tonguetip.workspace import Workspace


def fit_shipped(workspace: Workspace) -> None:
    """Train on every sentence, with the held-out fit's epochs, mixer and ranker."""
    root = workspace.root
    winner, fit = FamilyResult.load(root / paths.WINNER), Fit.load(root / paths.HELD_OUT_FIT)
    if fit.network:
        title = f"Refitting the {winner.family} on all the text"
        with console.progress(title, winner.epochs) as bar:
            trained = pretraining.train(
                winner.family,
                winner.choices,
                load_material(workspace, *PARTS),
                winner.seed,
                stop_after=winner.epochs,
                report=lambda *_: bar.update(),
            )
        fit = replace(fit, network=trained.weights)
    fit.save(root / paths.SHIPPED_FIT)


def fit_held_out(workspace: Workspace) -> None:
    """Train on the training text from the start, and fit a new mixer and ranker."""
    root, winner = workspace.root, FamilyResult.load(workspace.root / paths.WINNER)
    material = load_material(workspace, "train").chosen(winner.choices)
    valid = Text.of(workspace.held_out("valid"), workspace.orthography)
    trained = pretraining.train(winner.family, winner.choices, material, winner.seed, valid=valid)
    held_out = mixer.HeldOut.of(valid, material.lexicon, material.speller)
    model, _ = mixed_model(winner.family, winner.choices, material, trained, held_out)
    model.ranked_by(ranking.fit(model, valid, winner.seed)).fit.save(root / paths.HELD_OUT_FIT)
    replace(winner, epochs=trained.epochs).save(root / paths.WINNER)
