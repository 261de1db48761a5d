"""A network goes on from the champion's weights, on a corpus with new words."""

import shutil
from dataclasses import asdict

import numpy as np
import pytest

from tonguetip import Predictor
from tonguetip.corpus.records import Sentence, write_records
from tonguetip.models.model import Fit
from tonguetip.storage.files import write_json
from tonguetip.storage.paths import START
from tonguetip.tuning import finetuning
from tonguetip.tuning.results import FamilyResult
from tonguetip.workspace import Workspace, scaffold


def grown(root, model, old, sentences):
    new = [f"{line[:-1]} zorvakim." for line in sentences(120, 5)]
    texts = {root: (old + new[:100], new[100:]), root / START: (old, [])}
    for folder, (train, valid) in texts.items():
        scaffold.prepare(folder, "und", "quick")
        write_json(folder / "data/clean/orthography.json", asdict(model.material.orthography))
        for part, lines in {"train": train, "valid": valid, "test": [], "extras": []}.items():
            write_records(
                folder / f"data/split/{part}.jsonl", (Sentence(s, *"    ") for s in lines)
            )
    FamilyResult(model.family, choices=model.choices).save(root / START / "build/winner")
    model.fit.save(root / START / "build/winner/held-out.npz")
    return Workspace(root)


def both_fits(workspace):
    winner = workspace.root / "build/winner"
    result = finetuning.fine_tune(workspace, winner)
    result.save(winner)
    shutil.copyfile(winner / "fit.npz", winner / "held-out.npz")
    finetuning.refit(workspace)
    assert Predictor.load(winner).suggest("Fa baruti ")[0].word == "zorvakim"
    return result, [Fit.load(winner / f"{name}.npz").network for name in ("held-out", "shipped")]


@pytest.mark.parametrize("kind", ["lstm", "qrnn", "transformer"])
def test_it_starts_from_the_champion(kind, fitted, training_text, sentences, tmp_path):
    model = fitted(kind)[0]
    result, networks = both_fits(grown(tmp_path, model, training_text, sentences))
    assert result.epochs > 0
    for network in networks:
        old, new = (found["subwords"][1:3].ravel() for found in (model.fit.network, network))
        assert 0.8 < np.corrcoef(old, new)[0, 1] < 1  # the clause markers' vectors
        assert len(network["subwords"]) > len(model.fit.network["subwords"])


def test_if_it_diverges_the_network_stays(fitted, training_text, sentences, tmp_path):
    model = fitted("lstm")[0]
    workspace = grown(tmp_path, model, training_text, sentences)
    params = tmp_path / "params.yaml"
    params.write_text(params.read_text("utf-8").replace("  rate: 0.3", "  rate: 1.0e+30"), "utf-8")
    result, networks = both_fits(workspace)
    assert result.epochs == 0
    for network in networks:
        assert all((network[n] == w).all() for n, w in model.fit.network.items() if n != "subwords")
