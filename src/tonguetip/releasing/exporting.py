"""Exporting the winner's two fits, with only the words that may ship."""

from dataclasses import replace
from pathlib import PurePath

from tonguetip.corpus.records import PARTS
from tonguetip.export.graph import export
from tonguetip.keyboard.layout.choices import keyboard_of
from tonguetip.keyboard.packaging import package
from tonguetip.models.model import Fit, Model
from tonguetip.releasing.stored import Stored
from tonguetip.storage import paths
from tonguetip.storage.files import copy
from tonguetip.tuning.material import load_material
from tonguetip.tuning.results import FamilyResult
from tonguetip.workspace import Workspace


def export_fits(workspace: Workspace, candidate: Stored) -> None:
    """Export the held-out fit for measuring, and the shipped fit with its keyboards."""
    root, blocked = workspace.root, workspace.blocked()
    winner = FamilyResult.load(root / paths.WINNER)

    def model(fit: PurePath, *parts: str) -> Model:
        material = replace(load_material(workspace, *parts), blocked=frozenset(blocked))
        return Model.of(winner.family, winner.choices, material, Fit.load(root / fit))

    if blocked or not (root / paths.MEASURED).exists():  # a stored release's inputs lack it
        export(model(paths.HELD_OUT_FIT, "train"), candidate.held_out, blocked)
    else:
        copy(root / paths.MEASURED, candidate.held_out)
    shipped = model(paths.SHIPPED_FIT, *PARTS)
    export(shipped, candidate.release, blocked)
    package(keyboard_of(workspace), shipped, blocked, candidate.release)
