"""What each part of the predictor is worth: keys saved without it, on a workspace's test text.

Usage: python benchmarks/levers.py WORKSPACE

The workspace's held-out RNN is used throughout. The ranker is fitted again for each row, so that
it can make up for what is missing.
"""

import sys
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np
import tensorflow as tf

from tonguetip import Predictor
from tonguetip.evaluation.simulation import simulate
from tonguetip.export import candidates, completion, corrections, graph, suffixes
from tonguetip.models.model import Fit, Model
from tonguetip.models.text import Text
from tonguetip.storage import paths
from tonguetip.tuning import ranking
from tonguetip.tuning.material import load_material
from tonguetip.tuning.results import FamilyResult
from tonguetip.workspace import Workspace


def silenced(model: Model, expert: int) -> Model:
    mixer = model.fit.mixer.copy()
    mixer[0, expert] = -40
    return replace(model, fit=replace(model.fit, mixer=mixer))


def altered(module, name: str, change):
    """A patch that passes a function's result through `change`."""
    original = getattr(module, name)
    return patch.object(module, name, lambda *given: change(original(*given), *given))


def main(workspace: Workspace) -> None:
    folder = workspace.root / paths.family("rnn")
    choices, fit = FamilyResult.load(folder).choices, Fit.load(folder / "fit.npz")
    model = Model.of("rnn", choices, load_material(workspace, "train"), fit)
    valid, test = (
        Text.of(workspace.held_out("valid"), workspace.orthography),
        workspace.held_out("test"),
    )

    def saved(model: Model, change=None, rank: bool = True, learning: bool = False) -> float:
        with change or nullcontext(), TemporaryDirectory() as release:
            model = model.ranked_by(ranking.fit(model, valid, 0)) if rank else model
            graph.export(model, Path(release))
            return simulate(Predictor.load(release), test, [3], learning).saved()

    field = 1 + len(model.experts.tables)
    model = model.ranked_by(ranking.fit(model, valid, 0))
    mute = replace(model.endings, chances=model.endings.chances * 0)
    whole_only = altered(
        completion, "describe", lambda out, _, whole, *__: (out[0], out[1] * whole)
    )
    no_stems = altered(
        candidates, "stems", lambda out, *_: out._replace(inflected=out.inflected * 0)
    )
    no_suffixes = altered(suffixes, "suitability", lambda out, *_: tf.zeros_like(out))
    literal = patch.multiple(corrections, NO_ACCENTS=0.0, SOME_ACCENTS=0.0, SLIP=0.0)
    flat = replace(model, fit=replace(model.fit, mixer=np.zeros_like(fit.mixer)))
    rows = {
        "everything": lambda: saved(model, rank=False),
        "with learning": lambda: saved(model, rank=False, learning=True),
        "float weights": lambda: saved(model, patch.object(graph, "OPTIMISATIONS", []), False),
        "no ranker": lambda: saved(model.ranked_by({}), rank=False),
        "no partial words": lambda: saved(model, whole_only),
        "no speller": lambda: saved(replace(model, endings=mute)),
        "no network": lambda: saved(silenced(model, -1)),
        "no fitted mixer": lambda: saved(flat),
        "no words from the field": lambda: saved(silenced(model, field)),
        "no stems": lambda: saved(model, no_stems),
        "no suffix fit": lambda: saved(model, no_suffixes),
        "no corrections": lambda: saved(model, literal, False),
    }
    for name, measure in rows.items():
        print(f"{name:26}{measure():.2f}", flush=True)


if __name__ == "__main__":
    main(Workspace(Path(sys.argv[1]).resolve()))
