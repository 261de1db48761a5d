import shutil
from dataclasses import replace

import numpy as np
import pytest
from ruamel.yaml import YAML

from tonguetip.errors import UserError
from tonguetip.proofreading import cloze
from tonguetip.proofreading.masking import MASK, batches
from tonguetip.proofreading.proofreader import Proofreader
from tonguetip.proofreading.rescorer import Rescorer
from tonguetip.proofreading.settings import Size
from tonguetip.settings.params import read_yaml
from tonguetip.storage.files import read_json, write_json
from tonguetip.tracking.runs import Tracker
from tonguetip.workspace import Workspace
from tonguetip_flows.stages import proofreading as stage

TINY = dict(layers=1, hidden=32, heads=2, feed_forward=32, context=20, pieces=120, batch=32)
TINY |= dict(epochs=10, most_pieces=10**6, learning_rate=0.02)


@pytest.fixture(scope="module")
def staged(workspace, tmp_path_factory):
    root = shutil.copytree(workspace.root, tmp_path_factory.mktemp("staged") / "workspace")
    params = read_yaml(root / "params.yaml")
    params["proofreading"].update(enabled=True, sizes={"small": TINY})
    params["held_out_words"] = 100
    YAML().dump(params, root / "params.yaml")
    stage.run(Workspace(root))
    return root


def test_masking_follows_roberta():
    stream, random = np.arange(2, 40_002), np.random.default_rng(0)
    epoch = list(batches(stream, Size(**TINY), random, training=True))
    pieces, masked, answers = map(np.concatenate, zip(*epoch, strict=True))
    shown = np.take_along_axis(pieces, masked, 1)
    assert answers.size == 0.15 * len(stream) == len(np.unique(answers))
    assert np.mean(shown == MASK) == pytest.approx(0.8, abs=0.02)
    assert np.mean(shown == answers) == pytest.approx(0.1, abs=0.02)
    for batch in batches(stream, Size(**TINY), random):
        assert (np.take_along_axis(batch.pieces, batch.masked, 1) == MASK).all()


def test_the_study_s_measures_follow_their_definitions():
    answers, guesses = np.array([["ab", "ab", "cd", "ef"]]), np.array([["ab", "ad", "cd", "cd"]])
    found = cloze.figures(answers, guesses, np.array([1, 2, 1, 20]))
    assert found.pop("bleu") < cloze.figures(answers, answers, np.ones(4))["bleu"]
    assert found == pytest.approx(
        dict(accuracy=0.5, precision=0.625, f1=0.5, mrr=2.55 / 4, cer=0.375, hit_at_10=0.75)
    )


def test_the_stage_beats_the_baseline_and_logs_the_best_weights(staged):
    stored = read_json(staged / "build/proofreading/verdict.json")
    pieces = stored["pieces"]
    assert pieces["masked"]["accuracy"] > 2 * pieces["baseline"]["accuracy"]
    for task, measure in [("errors", "average_precision"), ("gaps", "mrr")]:
        tried = {float(weight): figures[measure] for weight, figures in stored[task].items()}
        worthwhile = max(tried.values()) >= tried[0] + stage.WORTHWHILE
        assert stored["weights"][task] == (max(tried, key=tried.get) if worthwhile else 0)
    tracker = Tracker(staged)
    runs = {run.info.run_name: run for run in tracker.client.search_runs([tracker.experiment])}
    assert runs["proofreading best"].data.metrics["valid_masked_f1"] == pieces["masked"]["f1"]
    assert "masked trial 0" in runs


def test_the_stored_model_reads_context_and_has_its_say(staged):
    workspace, rescorer = Workspace(staged), Rescorer.load(staged / "build/proofreading")
    tokens = [".", "te", "whare", "nui", "o", "aotearoa"]
    asked = [(at, at + 1, [word]) for at in (2, 3) for word in ("whare", "nui")]
    chances = rescorer.model.log_probability(tokens, asked)
    assert chances[0] > chances[1] and chances[3] > chances[2]

    def answers(weight):
        chosen = replace(rescorer, errors=weight, gaps=weight)
        reader = Proofreader(
            workspace.sentences("train")[:99], workspace.orthography, (), (), chosen
        )
        return reader.check(["Te wahre nui o Aotearoa."])[0], reader.fill("Te _ nui o Aotearoa")[0]

    (finding, filling), (by_counts, filled) = answers(0.5), answers(0)
    assert finding.fix == by_counts.fix == filling[0] == filled[0] == "whare"
    assert finding.score != by_counts.score and filling[1] != filled[1]


def test_another_version_s_verdict_is_refused(tmp_path):
    write_json(tmp_path / "verdict.json", {"format": 2})
    with pytest.raises(UserError, match="newer Tonguetip"):
        Rescorer.load(tmp_path)
