"""A tiny corpus through the real command: DVC, Prefect, Optuna, MLflow and all three families."""

import io
import json
import lzma
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path
from urllib.request import urlopen

import psutil
import pytest
from ruamel.yaml import YAML

from tonguetip import Predictor, scaffold
from tonguetip.releasing.promotion import fingerprint, history
from tonguetip.tuning.tracking import Tracker

SCRIPTS = Path(sys.executable).parent
NAME, PHRASE = "Zorvakim", "quillo venshta"  # planted in one contributor's private text
CONTRIBUTOR = "contributor-xq7"

# Loaded by every Python process of the run, to note each address that it looks up or reaches.
WATCH = """
import os, sys
def watch(event, args):
    if event in ("socket.connect", "socket.sendto", "socket.bind"):
        host = args[1][0] if isinstance(args[1], tuple) else "127.0.0.1"
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = args[0]
    else:
        return
    with open(os.environ["ADDRESSES"], "a") as log:
        print(host, file=log)
sys.addaudithook(watch)
"""


def call(*arguments, cwd, check=True):
    environment = {**os.environ, "PATH": f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        [SCRIPTS / arguments[0], *arguments[1:]],
        cwd=cwd,
        env=environment,
        capture_output=True,
        encoding="utf-8",
    )
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


def edit(root, change):
    params = YAML().load(root / "params.yaml")
    change(params)
    YAML().dump(params, root / "params.yaml")


def shrink(params):
    for family in ("ngram", "rnn", "transformer"):
        params[family]["trials"]["standard"] = 3 if family == "ngram" else 1
    for family in ("rnn", "transformer"):
        params[family]["space"].update(epochs=[2], embedding=[16])
    params["budget"]["latency_ms"] = 500  # no test may depend on the machine's speed


@pytest.fixture(scope="module")
def built(tmp_path_factory, sentences):
    """Built once: interrupted during tuning, then run to the end."""
    home = tmp_path_factory.mktemp("año nuevo")
    root = home / "out"
    (home / "text.txt").write_text("\n".join(sentences(200)), encoding="utf-8")
    secret = [f"{line[:-1]} {NAME} {PHRASE}." for line in sentences(60, seed=7)]
    (home / "diary.txt").write_text("\n".join(secret), encoding="utf-8")
    (home / "sitecustomize.py").write_text(WATCH, encoding="utf-8")
    scaffold.prepare(root, "und", None)
    edit(root, shrink)
    build = ["build", "--language", "und", "--out", "out"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(home))
        patch.setenv("ADDRESSES", str(home / "addresses"))
        first = subprocess.Popen(
            [SCRIPTS / "tonguetip", *build, "text.txt"],
            cwd=home,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        )
        next(line for line in first.stdout if line.startswith("Tuning"))
        started = psutil.Process(first.pid).children(recursive=True)
        os.killpg(first.pid, signal.SIGINT)
        first.communicate(timeout=120)
        _, strays = psutil.wait_procs(started, timeout=20)
        private = ["--contributor", CONTRIBUTOR, "--consent", "private"]
        done = call("tonguetip", *build, "diary.txt", *private, cwd=home)
    return {"root": root, "output": done.stdout, "strays": strays, "interrupted": first.returncode}


@pytest.fixture
def copy(built, tmp_path):
    return Path(shutil.copytree(built["root"], tmp_path / "copy"))


def test_the_release_predicts(built):
    lines = call("tonguetip", "suggest", "--model", "release", "ye baren ", cwd=built["root"])
    assert (lines.stdout.splitlines()[0], lines.stderr) == ("wu", "")


def test_ctrl_c_leaves_nothing_running(built):
    assert built["interrupted"] != 0
    assert built["strays"] == []


def test_a_run_reaches_only_loopback(built):
    addresses = set((built["root"].parent / "addresses").read_text("utf-8").split())
    assert "127.0.0.1" in addresses
    assert addresses <= {"127.0.0.1", "::1", "localhost"}


def test_all_families_are_measured_and_reported(built):
    root = built["root"]
    figures = json.loads((root / "release/metrics.json").read_text("utf-8"))
    assert set(figures["validation"]) == {"ngram", "rnn", "transformer"}
    assert figures["test"]["keys_saved"] > 30
    shown = json.loads(call("dvc", "metrics", "show", "--json", cwd=root).stdout)
    assert shown[""]["data"]["build/metrics.json"]["data"] == figures
    page = (root / "release/report.html").read_text("utf-8")
    assert f"{figures['test']['keys_saved']:.0f}%</b>of key presses saved" in page
    assert len(re.findall(r"<bdi>\d+ of \d+</bdi>", page)) == 10
    assert "chosen" in built["output"]
    assert "Traceback" not in built["output"]


def test_mlflow_has_the_trials_the_plots_and_the_champion(built):
    tracker = Tracker(built["root"])
    runs = {
        run.info.run_name: run
        for run in tracker.client.search_runs(
            [tracker.experiment], "attributes.status = 'FINISHED'"
        )
    }
    assert (
        len(tracker.client.get_metric_history(runs["rnn trial 0"].info.run_id, "valid_loss")) == 2
    )
    assert runs["ngram trial 2"].data.params["smoothing"]
    assert runs["transformer trial 0"].data.tags["corpus"]
    plots = {found.path for found in tracker.client.list_artifacts(runs["ngram best"].info.run_id)}
    assert plots == {"history.png", "importance.png"}
    champion = tracker.client.get_model_version_by_alias("tonguetip", "champion")
    assert champion.tags["release"] == fingerprint(built["root"] / "release")


def test_prefect_recorded_each_flow(built):
    with closing(sqlite3.connect(built["root"] / "mlruns/prefect/prefect.db")) as database:
        query = "SELECT flow.name FROM flow_run JOIN flow ON flow_id = flow.id"
        names = [name for (name,) in database.execute(query + " WHERE state_type = 'COMPLETED'")]
    assert set(names) == {"validate", "tune", "select", "package"}


def contents(name, data):
    yield name, data
    if name.endswith(".xz"):
        yield from contents(name[:-3], lzma.decompress(data))
    elif zipfile.is_zipfile(io.BytesIO(data)):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for member in archive.namelist():
                yield from contents(f"{name}/{member}", archive.read(member))


def test_private_words_and_names_are_in_no_release_run_or_log(built):
    root, secrets = built["root"], [NAME.lower(), *PHRASE.split()]
    assert NAME in "".join(p.read_text("utf-8") for p in (root / "data/raw/added").iterdir())
    files = [p for f in ("release", "releases", "mlruns", "logs") for p in (root / f).rglob("*")]
    for path in filter(Path.is_file, files):
        for name, data in contents(str(path), path.read_bytes()):
            assert not [s for s in [*secrets, CONTRIBUTOR] if s.encode() in data.lower()], name
    predictor = Predictor.load(root / "release")
    for before in ["", "fa baruti ", f"{NAME} ", f"{NAME} quillo "]:
        for word in secrets:
            assert predictor.context.id(word) == predictor.graph.unseen
            offered = {
                s.word.lower()
                for n in range(len(word))
                for s in predictor.suggest(before + word[:n], 9)
            }
            assert word not in offered or word in before.lower()


def test_a_second_run_does_nothing(built):
    assert "up to date" in call("dvc", "repro", cwd=built["root"]).stdout


def test_one_familys_settings_concern_only_that_family(copy):
    edit(copy, lambda params: params["rnn"]["space"].update(units=[24]))
    assert set(json.loads(call("dvc", "status", "--json", cwd=copy).stdout)) == {"tune@rnn"}


def test_a_block_list_edit_ships_without_retraining(copy):
    (copy / "blocklist.txt").write_text("WU\n", encoding="utf-8")
    output = call("dvc", "repro", cwd=copy).stdout
    assert not any(f"tonguetip stage {name}" in output for name in ("tune", "select"))
    assert "wu" not in [
        found.word for found in Predictor.load(copy / "release").suggest("ye baren ")
    ]
    first, second = history(copy)
    assert (
        second["parent"]
        == first["release"]
        == fingerprint(copy / "releases" / first["release"] / "release")
    )


def test_a_failed_run_names_the_budget_and_leaves_the_release(copy):
    before = fingerprint(copy / "release")
    edit(copy, lambda params: params["budget"].update(latency_ms=1e-6))
    done = call("dvc", "repro", cwd=copy, check=False)
    assert done.returncode != 0
    assert "over budget.latency_ms" in done.stderr
    assert fingerprint(copy / "release") == before


def test_a_deleted_release_comes_back(copy):
    before = fingerprint(copy / "release")
    shutil.rmtree(copy / "release")
    call("tonguetip", "stage", "promote", cwd=copy)
    assert (fingerprint(copy / "release"), len(history(copy))) == (before, 1)


def test_an_unusable_corpus_stops_before_any_training(tmp_path, sentences):
    (tmp_path / "few.txt").write_text("\n".join(sentences(5)), encoding="utf-8")
    done = call(
        "tonguetip",
        "build",
        "few.txt",
        "--language",
        "und",
        "--out",
        "out",
        cwd=tmp_path,
        check=False,
    )
    assert done.returncode == 1
    assert "sentences" in done.stderr
    assert "Traceback" not in done.stderr
    assert not (tmp_path / "out/mlruns/optuna.db").exists()


def test_evaluate_takes_any_text(built, sentences, tmp_path):
    (tmp_path / "new.txt").write_text("\n".join([*sentences(20, seed=8), "Привет 😀"]), "utf-8")
    done = call("tonguetip", "evaluate", "--json", tmp_path / "new.txt", cwd=built["root"])
    figures = json.loads(done.stdout)
    assert figures["keys_saved_at_1"] < figures["keys_saved"] < figures["keys_saved_at_9"]
    assert 0 < figures["mrr"] < 1 < figures["bits_per_character"]


def test_compare_serves_the_runs_on_loopback(built):
    command = [SCRIPTS / "tonguetip", "compare", "--no-browser"]
    with subprocess.Popen(command, cwd=built["root"], stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1].partition("/#")[0]
            assert address.startswith("http://127.0.0.1:")
            query = "/api/2.0/mlflow/registered-models/alias?name=tonguetip&alias=champion"
            with urlopen(address + query, timeout=60) as reply:
                assert json.load(reply)["model_version"]["aliases"] == ["champion"]
        finally:
            server.terminate()
