"""A workspace that the last released Tonguetip made opens whole in this one."""

import io
import os
import subprocess
import tarfile
import zipfile
from pathlib import Path

import pytest

from tonguetip import Predictor
from tonguetip.releasing import history
from tonguetip.tracking.runs import Tracker
from tonguetip.workspace import Workspace

RELEASED = "d2f76a4"
NAME, WORD, BLOCKED, TAUGHT = "Quelmira", "zorvakim", "grubnok", "xantheplu"
TEACH = f"""
from tonguetip import Predictor
predictor = Predictor.load("release")
predictor.learn("Ye {TAUGHT} fa baruti.")
predictor.save_learned("../learned.json")
"""
PREPARE = "import pathlib, tonguetip.scaffold as s; s.prepare(pathlib.Path(), 'und', 'quick')"


@pytest.fixture
def released(tmp_path):
    """The environment in which `tonguetip` is the released version."""
    checkout, code = Path(__file__).parents[2], tmp_path / "released"
    archive = subprocess.run(["git", "archive", RELEASED], cwd=checkout, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this needs a clone that has commit {RELEASED}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tree:
        tree.extractall(code, filter="data")
    return {"PYTHONPATH": os.pathsep.join([str(code / "src"), str(code / "flows")])}


@pytest.fixture
def old(released, tmp_path, folder, sentences, more):
    """Two releases, a contributor, a block list, an edited layout, an app and learned words."""
    home = folder(tmp_path / "home")
    home.root.mkdir()
    home.call("python", "-c", PREPARE, environment=released)
    home.edit(lambda params: params["budget"].update(latency_ms=500))  # it timed this machine
    home.edit(lambda params: params["ngram"]["trials"].update(quick=1))
    first = home.write("../owner.txt", [*sentences(100), f"Ye {BLOCKED}."])
    second = home.write("../more.txt", more)
    home("build", first, "--language", "und", "--out", ".", environment=released)
    assert BLOCKED in home.offers("ye grub")
    home("add", second, "--contributor", NAME, "--consent", "publish", environment=released)
    home.write("blocklist.txt", [BLOCKED])
    layout = (home.root / "layout.txt").read_text("utf-8")
    home.write("layout.txt", [layout.replace("q w e r", "w q e r")])
    home("retrain", environment=released)
    home("apk", environment=released)
    home.call("python", "-c", TEACH, environment=released)
    assert (home.read("workspace.json")["format"], home.outcomes) == (1, ["promoted"] * 2)
    return home


def contents(home, *patterns):
    files = (path for pattern in patterns for path in home.root.glob(pattern) if path.is_file())
    return {path: path.read_bytes() for path in files}


def test_status_retrain_rollback_apk_and_withdraw(old):
    first, second = (decision.release for decision in old.decisions)
    choices = ("blocklist.txt", "layout.txt", "translations.txt", "signing/*")
    stored = contents(old, *choices, "data/raw/**/*", "releases/*/**/*")
    parts, app = old.read("data/assignments.json"), old.read("releases/app.json")
    settings = Workspace(old.root).settings
    runs = {run.info.run_id for run in Tracker(old.root).runs()}
    keys = old.read("release/layout.json")["pages"]

    def assert_the_choices_ship():
        assert BLOCKED not in old.offers("ye grub", 9)
        assert old.read("release/layout.json")["pages"] == keys
        predictor = Predictor.load(old.root / "release")
        predictor.load_learned(old.root.parent / "learned.json")
        assert predictor.suggest("Ye xan")[0].word == TAUGHT

    def assert_the_app_is_an_update():
        before, now = dict(app), old.read("releases/app.json")
        app.update(now)
        assert now["version"] > before["version"] and now | {"version": 0} == before | {
            "version": 0
        }
        with zipfile.ZipFile(old.root / "release/keyboard.apk") as apk:
            assert now["package"].encode("utf-16-le") in apk.read("AndroidManifest.xml")
            model = (old.root / "release/model.tflite").read_bytes()
            assert apk.read("assets/model.tflite") == model

    status = old("status").stdout
    assert all(part in status for part in (NAME, "owner.txt", first, second))

    assert "Tonguetip has changed" in old("retrain").stdout
    assert WORD in old.offers("fa baruti zo")
    assert_the_choices_ship()
    assert_the_app_is_an_update()
    assert "Nothing new" in old("retrain").stdout

    old("rollback")
    assert old.release == second
    old("rollback")  # to a release from before the block list and the layout
    assert history.champion(old.root).lineage.model == old.decisions[0].lineage.model
    assert WORD not in old.offers("fa baruti zo")
    assert_the_choices_ship()
    old("apk")
    assert_the_app_is_an_update()

    assert {path: path.read_bytes() for path in stored} == stored
    assert Workspace(old.root).settings == settings
    assert old.read("data/assignments.json") == parts
    assert runs < {run.info.run_id for run in Tracker(old.root).runs()}
    old.commit()
    assert old.call("dvc", "params", "diff").stderr == ""

    kept = old.release  # it has none of their text, which was rolled back
    old("withdraw", NAME, "--yes")
    assert old.holding([WORD, NAME]) == []
    assert {path.name for path in old.root.glob("releases/*") if path.is_dir()} == {first, kept}
    assert old.release == kept
    assert_the_choices_ship()
