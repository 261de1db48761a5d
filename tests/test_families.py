"""The table of model families, and what it takes to add one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tonguetip
from tonguetip.models.families import FAMILIES
from tonguetip.settings.params import load_settings, read_yaml, template, write_params
from tonguetip.storage.files import write_json
from tonguetip.tuning.results import FamilyResult
from tonguetip.workspace import code

TOY = """
from tonguetip.models.families.family import (
    NETWORK_DEFAULTS, Family, NetworkSpace, keras_architecture
)


def make_core(choices):
    from tonguetip.models.networks.layers import Core, Linear

    class Bigram(Core):
        state_size = 1

        def __init__(self):
            super().__init__(choices)
            self.project = Linear(choices["embedding"], choices["embedding"], self.precision)

        def call(self, x, state, training=False):
            return self.project(x), state

    return Bigram()


DEFAULTS = {
    "trials": {"quick": 1, "standard": 1, "thorough": 1},
    "space": {**NETWORK_DEFAULTS, "epochs": 2},
}
FAMILY = Family("Toy", NetworkSpace, DEFAULTS, keras_architecture(make_core))
"""
TUNE_THE_TOY = """
from pathlib import Path
from tonguetip.tuning.measuring import measure_best
from tonguetip.tuning.search import FamilySearch
from tonguetip.workspace import Workspace

search = FamilySearch(Workspace.here(), "toy")
search.study.run(search.objective)
measure_best(search, Path("toy")).save(Path("toy"))
"""


def test_a_new_family_is_one_file_and_its_line_in_the_table(tmp_path, split_workspace, sentences):
    package = Path(tonguetip.__file__).parent
    skipped = shutil.ignore_patterns("__pycache__", "hosts")
    families = shutil.copytree(package, tmp_path / "src/tonguetip", ignore=skipped)
    shutil.copy(template("params.yaml"), tmp_path)
    families /= "models/families"
    (families / "toy.py").write_text(TOY, "utf-8")
    table = (families / "__init__.py").read_text("utf-8")
    table = table.replace("import awd_lstm", "import toy, awd_lstm")
    table = table.replace('    "ngram":', '    "toy": toy.FAMILY,\n    "ngram":')
    (families / "__init__.py").write_text(table, "utf-8")

    root = split_workspace(tmp_path / "workspace", train=sentences(200), valid=sentences(15, 1))
    path = os.pathsep.join([str(tmp_path / "src"), *sys.path])
    subprocess.run(
        [sys.executable, "-c", TUNE_THE_TOY],
        cwd=root,
        env={**os.environ, "PYTHONPATH": path},
        check=True,
    )
    result = FamilyResult.load(root / "toy")
    assert (result.family, result.epochs) == ("toy", 2) and result.figures["keys_saved"] > 20
    assert tonguetip.Predictor.load(root / "toy").suggest("Wu bazik f")[0].word == "fa"


@pytest.mark.parametrize("name", FAMILIES)
def test_the_template_states_each_familys_defaults(name):
    assert read_yaml(template("params.yaml"))[name] == FAMILIES[name].defaults


def test_what_a_familys_section_lacks_takes_its_default(tmp_path):
    params = read_yaml(template("params.yaml"))
    del params["qrnn"]
    params["rnn"] = {"trials": {"quick": 7}, "space": {"units": [32]}}
    write_params(params, tmp_path / "params.yaml")
    found, default = (load_settings(p) for p in (tmp_path / "params.yaml", template("params.yaml")))
    assert found.qrnn == default.qrnn
    assert (found.rnn.trials.quick, found.rnn.trials.standard) == (7, default.rnn.trials.standard)
    assert (found.rnn.space.units.start, found.rnn.space.cell) == (32, default.rnn.space.cell)


def test_loading_the_settings_imports_no_training_library():
    script = "import sys, tonguetip.settings.params; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "tonguetip.models.families.transformer" in loaded
    assert not {"tensorflow", "keras", "torch", "optuna", "scipy"} & set(loaded)


@pytest.mark.parametrize("name", FAMILIES)
def test_one_familys_code_is_hashed_without_the_others(name):
    reached = code.reach("tonguetip.tuning.search", name)
    assert [other for other in FAMILIES if f"{code.FAMILY_TABLE}.{other}" in reached] == [name]


def test_a_result_that_version_0_1_stored_still_loads(tmp_path):
    choices = {"order": 5, "smoothing": "kneser_ney", "alpha": 0.001}
    stored = dict(family="ngram", left_out="", trials=6, choices=choices, seed=0, epochs=0)
    stored |= dict(figures={}, keys=[9], presses=[4], fine_tuned=False, resting=True)
    write_json(tmp_path / "entrant.json", stored)
    found = FamilyResult.load(tmp_path)
    assert (found.choices, found.presses, found.skipped, found.run) == (choices, [4], True, "")
