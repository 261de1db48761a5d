"""dvc.yaml agrees with the stages, the paths and the settings, and outlives an upgrade."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path, PurePosixPath

import pytest
from dvc.repo import Repo

import tonguetip
import tonguetip_flows
from tonguetip.corpus.validation.suite import write_default_suites
from tonguetip.errors import UserError
from tonguetip.models.families import FAMILIES
from tonguetip.settings.params import read_yaml, write_params
from tonguetip.storage import paths
from tonguetip.storage.files import digest, files_in, read_json
from tonguetip.workspace import Workspace, pipeline_file, scaffold
from tonguetip.workspace.upgrade import bring_up_to_date
from tonguetip_flows import stages
from tonguetip_flows.stages import collect

CHECKOUT = Path(__file__).parents[1]
PIPELINE = {n: s.get("do", s) for n, s in read_yaml(CHECKOUT / "dvc.yaml")["stages"].items()}


def test_each_stage_is_the_file_of_its_name():
    files = {path.stem for path in Path(stages.__file__).parent.glob("[!_]*.py")}
    assert list(PIPELINE) == list(stages.STAGES) and set(PIPELINE) == files
    for name, stage in PIPELINE.items():
        assert stage["cmd"].split()[:3] == ["tonguetip", "stage", name]
        code = [dep for dep in stage["deps"] if dep.startswith("build/fingerprints")]
        assert name in ("fingerprint", "plan") or code[0].startswith(f"build/fingerprints/{name}")
    assert read_yaml(CHECKOUT / "dvc.yaml")["stages"]["tune"]["foreach"] == list(FAMILIES)


def test_no_output_would_outlive_a_withdrawal_unseen():
    """The purge deletes what is made, and treats each of the other outputs by name."""
    listed = (
        o for s in PIPELINE.values() for key in ("outs", "metrics", "plots") for o in s.get(key, ())
    )
    outputs = {PurePosixPath(out if isinstance(out, str) else next(iter(out))) for out in listed}
    made = paths.living(paths.Life.MADE)
    lasting = {out for out in outputs if not any(map(out.is_relative_to, made))}
    assert lasting == {paths.ASSIGNMENTS, paths.RELEASES, paths.LAYOUT, paths.TRANSLATIONS}


def test_every_setting_that_shapes_a_result_belongs_to_a_stage():
    keys = {key for stage in PIPELINE.values() for key in stage.get("params", ())}
    params = read_yaml(CHECKOUT / "params.yaml")
    others = {name for name in params if name not in keys | set(FAMILIES)}
    assert others == {"code", "cluster", "retraining"}
    cleaning = {key.removeprefix("corpus.") for key in PIPELINE["ingest"]["params"]}
    shown = {"language", "name", "credit", "licence", "min_sentences"}
    assert set(params["corpus"]) - cleaning == shown


def test_the_checkout_has_the_default_expectations(tmp_path):
    write_default_suites(tmp_path)
    assert len({digest(files_in(root / "expectations")) for root in (tmp_path, CHECKOUT)}) == 1


@pytest.fixture
def home(tmp_path):
    scaffold.prepare(tmp_path / "home", "und", "quick")
    return tmp_path / "home"


def test_an_upgrade_keeps_what_the_user_added_and_tells_of_their_edits(home, capsys):
    pipeline = read_yaml(home / "dvc.yaml")
    pipeline["stages"]["mine"], pipeline["vars"] = {"cmd": "true"}, [{"ours": 1}]
    pipeline["stages"]["ingest"]["frozen"] = True
    write_params(pipeline, home / "dvc.yaml")
    ignored = (home / ".gitignore").read_text("utf-8").replace("!/layout.txt\n", "!/mine.py\n")
    (home / ".gitignore").write_text(ignored, "utf-8")
    assert not bring_up_to_date(home)
    assert read_yaml(home / "dvc.yaml") == pipeline

    stamp = read_json(home / "workspace.json") | {"code": "an earlier version's"}
    (home / "workspace.json").write_text(json.dumps(stamp), "utf-8")
    assert bring_up_to_date(home)
    assert "dvc.yaml.old" in capsys.readouterr().out
    assert read_yaml(home / "dvc.yaml.old") == pipeline
    del pipeline["stages"]["ingest"]["frozen"]
    assert read_yaml(home / "dvc.yaml") == pipeline
    assert (home / ".gitignore").read_text("utf-8") == ignored


def test_a_new_family_gets_its_stage_and_its_place_in_the_others(home, monkeypatch):
    monkeypatch.setitem(FAMILIES, "toy", FAMILIES["ngram"])
    pipeline_file.list_families(home)
    found = read_yaml(home / "dvc.yaml")["stages"]
    assert found["tune"]["foreach"][-1] == found["open_vocabulary"]["params"][-1] == "toy"
    assert found["select"]["deps"] == [*PIPELINE["select"]["deps"], "build/toy"]


def test_a_later_versions_workspace_is_left_alone(home):
    (home / "workspace.json").write_text('{"format": 99}', "utf-8")
    before = digest(files_in(home))
    with pytest.raises(UserError, match="a newer Tonguetip"):
        bring_up_to_date(home)
    assert digest(files_in(home)) == before


@pytest.mark.parametrize(("ignored", "has_its_own"), [("", False), ("/work/", True)])
def test_a_workspace_joins_the_repository_that_would_track_it(tmp_path, ignored, has_its_own):
    subprocess.run(["git", "init", "--quiet", tmp_path], check=True)
    (tmp_path / ".gitignore").write_text(ignored, "utf-8")
    scaffold.prepare(tmp_path / "work/home", "und", "quick")
    assert (tmp_path / "work/home/.git").exists() == has_its_own


@pytest.mark.parametrize("place", ["checkout", "workspace", "inside a project"])
def test_dvc_finds_the_sources_and_git_does_not(tmp_path, place):
    root = tmp_path / "home"
    if place == "inside a project":
        subprocess.run(["git", "init", "--quiet", tmp_path], check=True)
        (tmp_path / ".gitignore").write_text("data/\nbuild/\n", "utf-8")
    scaffold.prepare(root, "und", "quick")
    collect.run(Workspace(root))
    if place == "checkout":
        shutil.copy(CHECKOUT / ".gitignore", root)
    (root / "data/raw/text.txt").write_text("Ye.", "utf-8")
    with Repo(str(root)) as repository:
        assert {stage.outs[0].fs_path for stage in repository.index.stages} >= {
            str(root / folder) for folder in paths.POINTERS
        }
    offered = ["git", "ls-files", "--others", "--exclude-standard", "data"]
    listed = subprocess.check_output(offered, cwd=root, text=True)
    assert listed.split() == sorted(str(p) for p in paths.POINTERS.values() if p.parent.name)


@pytest.mark.parametrize(
    ("file", "added", "due", "not_due"),
    [
        ("models/lexicon.py", "# a comment", [], list(PIPELINE)),
        ("models/families/qrnn.py", "X = 1", ["tune-qrnn", "package"], ["tune-rnn", "ingest"]),
        ("corpus/orthography.py", "X = 1", ["ingest", "tune-rnn", "tune-ngram"], []),
        ("keyboard/install.html", "<p>", ["package"], ["tune-rnn", "select", "split"]),
    ],
)
def test_a_change_to_an_installed_copy_is_seen(home, tmp_path, file, added, due, not_due):
    site = tmp_path / "site"
    for package in (tonguetip, tonguetip_flows):
        shutil.copytree(Path(package.__file__).parent, site / package.__name__)
    (site / "tonguetip/template").mkdir()
    for name in ("dvc.yaml", "params.yaml"):
        shutil.copy(CHECKOUT / name, site / "tonguetip/template")

    def fingerprints():
        command = [Path(sys.executable).with_name("tonguetip"), "stage", "fingerprint"]
        subprocess.run(command, cwd=home, env=os.environ | {"PYTHONPATH": str(site)}, check=True)
        files = [home / "workspace.json", *(home / "build/fingerprints").iterdir()]
        return {path.name: path.read_bytes() for path in files}

    before = fingerprints()
    with (site / "tonguetip" / file).open("a", encoding="utf-8") as source:
        source.write(f"{added}\n")
    changed = {name for name, value in fingerprints().items() if value != before[name]}
    assert changed >= {"workspace.json", *due} and not changed & set(not_due)
