"""A network goes on from the champion's weights, on a corpus with new words."""

import shutil

import numpy as np
import pytest

from tonguetip import Predictor
from tonguetip.models.model import Fit
from tonguetip.storage.paths import START
from tonguetip.tuning import finetuning
from tonguetip.tuning.results import FamilyResult
from tonguetip.workspace import Workspace


@pytest.fixture
def grown(tmp_path, split_workspace, training_text, sentences):
    """`grown(model)`: a workspace with new text, whose plan is to fine-tune the model."""

    def make(model):
        new = [f"{line[:-1]} zorvakim." for line in sentences(120, 5)]
        split_workspace(tmp_path, train=training_text + new[:100], valid=new[100:])
        champion = split_workspace(tmp_path / START, train=training_text) / "build/winner"
        FamilyResult(model.family, choices=model.choices).save(champion)
        model.fit.save(champion / "held-out.npz")
        return Workspace(tmp_path)

    return make


def both_fits(workspace):
    winner = workspace.root / "build/winner"
    result = finetuning.fine_tune(workspace, winner)
    result.save(winner)
    shutil.copyfile(winner / "fit.npz", winner / "held-out.npz")
    finetuning.fine_tune_shipped(workspace)
    assert Predictor.load(winner).suggest("Fa baruti ")[0].word == "zorvakim"
    return result, [Fit.load(winner / f"{name}.npz").network for name in ("held-out", "shipped")]


@pytest.mark.parametrize("kind", ["lstm", "qrnn", "transformer"])
def test_it_starts_from_the_champion(kind, fitted, grown):
    model = fitted(kind)[0]
    result, networks = both_fits(grown(model))
    assert result.epochs > 0
    for network in networks:
        old, new = (found["subwords"][1:3].ravel() for found in (model.fit.network, network))
        assert 0.8 < np.corrcoef(old, new)[0, 1] < 1  # the clause markers' vectors
        assert len(network["subwords"]) > len(model.fit.network["subwords"])


def test_if_it_diverges_the_network_stays(fitted, grown, tmp_path):
    model = fitted("lstm")[0]
    workspace = grown(model)
    params = tmp_path / "params.yaml"
    params.write_text(params.read_text("utf-8").replace("  rate: 0.3", "  rate: 1.0e+30"), "utf-8")
    result, networks = both_fits(workspace)
    assert result.epochs == 0
    for network in networks:
        assert all((network[n] == w).all() for n, w in model.fit.network.items() if n != "subwords")
