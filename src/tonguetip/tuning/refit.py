"""The winner's second fit, on every sentence, with the same epochs, mixer and ranker."""

import shutil
from dataclasses import replace

from tonguetip import console
from tonguetip.corpus.records import PARTS
from tonguetip.models.model import Fit
from tonguetip.models.networks import pretraining
from tonguetip.storage import paths
from tonguetip.storage.files import write_json
from tonguetip.storage.paths import MEASURED
from tonguetip.tuning.material import load_material
from tonguetip.tuning.results import FIT_FILE, RESULT_FILE, FamilyResult
from tonguetip.tuning.selection import select
from tonguetip.workspace import Workspace


def choose_winner(workspace: Workspace) -> None:
    """Write build/winner: the entrant, its held-out fit, and how each family fared."""
    build = workspace.root / paths.FAMILIES
    entrants = [FamilyResult.load(build / family) for family in workspace.settings.families]
    winner, verdicts = select(entrants, workspace.settings.budget)
    winner.save(workspace.root / paths.WINNER)
    shutil.copyfile(
        build / winner.family / "fit.npz", workspace.root / paths.WINNER / "held-out.npz"
    )
    own = shutil.ignore_patterns(FIT_FILE, RESULT_FILE)
    shutil.copytree(
        build / winner.family,
        workspace.root / MEASURED,
        ignore=own,
        copy_function=shutil.copyfile,
        dirs_exist_ok=True,
    )
    families = {
        e.family: {
            "verdict": verdicts[e.family],
            "trials": e.trials,
            "choices": e.choices,
            "figures": e.figures,
        }
        for e in entrants
        if e.family in verdicts
    }
    write_json(workspace.root / paths.WINNER / "families.json", families)


def refit(workspace: Workspace) -> None:
    folder = workspace.root / paths.WINNER
    winner, fit = FamilyResult.load(folder), Fit.load(folder / "held-out.npz")
    if fit.network:
        with console.progress(
            f"Refitting the {winner.family} on all the text", winner.epochs
        ) as bar:
            trained = pretraining.train(
                winner.family,
                winner.choices,
                load_material(workspace, *PARTS),
                winner.seed,
                stop_after=winner.epochs,
                report=lambda *_: bar.update(),
            )
        fit = replace(fit, network=trained.weights)
    fit.save(folder / "shipped.npz")
