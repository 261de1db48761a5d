"""A tiny corpus through the real command: DVC, Prefect, Optuna, MLflow and all three families."""

import json
import os
import re
import signal
from urllib.request import urlopen

import httpx
import mlflow
import psutil
import pytest

from tonguetip import Predictor
from tonguetip.releasing.stored import release_name
from tonguetip.tracking.runs import Tracker

pytestmark = pytest.mark.xdist_group("build")  # so that one process builds it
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


def shrink(params):
    for family in ("rnn", "transformer"):
        params[family]["trials"]["standard"] = 1
        params[family]["space"].update(epochs=[2], embedding=[16])


@pytest.fixture(scope="module")
def run(tmp_path_factory, sentences, folder, unbuilt):
    """Built once: interrupted during tuning, then run to the end."""
    home = folder(tmp_path_factory.mktemp("año nuevo"))
    home.write("text.txt", sentences(200))
    home.write("diary.txt", [f"{line[:-1]} {NAME} {PHRASE}." for line in sentences(60, seed=7)])
    home.write("watched/sitecustomize.py", [WATCH])
    built = unbuilt(home.root / "out", "standard")
    built.edit(shrink)
    build = ["build", "--language", "und", "--out", "out"]
    paths = [str(home.root / "watched"), *filter(None, [os.environ.get("PYTHONPATH")])]
    watched = {"PYTHONPATH": os.pathsep.join(paths), "ADDRESSES": str(home.root / "addresses")}
    first = home.start(
        "tonguetip",
        *build,
        "text.txt",
        environment=watched,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    next(line for line in first.stdout if line.startswith("Tuning"))
    started = psutil.Process(first.pid).children(recursive=True)
    os.killpg(first.pid, signal.SIGINT)
    first.communicate(timeout=120)
    _, strays = psutil.wait_procs(started, timeout=20)
    private = ["--contributor", CONTRIBUTOR, "--consent", "private"]
    done = home(*build, "diary.txt", *private, environment=watched)
    return {"built": built, "output": done.stdout, "strays": strays, "code": first.returncode}


@pytest.fixture
def built(run):
    return run["built"]


@pytest.fixture
def copy(built, tmp_path):
    return built.copy(tmp_path / "copy")


def test_the_release_predicts(built):
    lines = built("suggest", "--model", "release", "ye baren ")
    assert (lines.stdout.splitlines()[0], lines.stderr) == ("wu", "")


def test_ctrl_c_leaves_nothing_running(run):
    assert run["code"] != 0
    assert run["strays"] == []


def test_a_run_reaches_only_loopback(built):
    addresses = set((built.root.parent / "addresses").read_text("utf-8").split())
    assert "127.0.0.1" in addresses
    assert addresses <= {"127.0.0.1", "::1", "localhost"}


def test_all_families_are_measured_and_reported(built, run):
    root = built.root
    figures = json.loads((root / "release/metrics.json").read_text("utf-8"))
    assert set(figures["validation"]) == {"ngram", "rnn", "transformer"}
    assert figures["test"]["keys_saved"] > 30
    assert built.dvc_metrics() == figures
    page = (root / "release/report.html").read_text("utf-8")
    assert f"{figures['test']['keys_saved']:.0f}%</b>of key presses saved" in page
    assert len(re.findall(r"<bdi>\d+ of \d+</bdi>", page)) == 10
    assert "chosen" in run["output"]


def test_mlflow_has_the_trials_the_plots_and_the_champion(built):
    tracker = Tracker(built.root)
    runs = {run.info.run_name: run for run in tracker.runs("attributes.status = 'FINISHED'")}
    assert (
        len(tracker.client.get_metric_history(runs["rnn trial 0"].info.run_id, "valid_loss")) == 2
    )
    assert runs["ngram trial 2"].data.params["smoothing"]
    assert runs["transformer trial 0"].data.tags["corpus"]
    plots = {found.path for found in tracker.client.list_artifacts(runs["ngram best"].info.run_id)}
    assert plots == {"history.png", "importance.png"}
    champion = tracker.client.get_model_version_by_alias("tonguetip", "champion")
    assert champion.tags["release"] == release_name(built.root / "release")


def test_mlflow_has_each_verdict_and_links_the_champion_to_its_trial(built):
    tracker, families = Tracker(built.root), built.read("release/release.json")["families"]
    best = {run.data.tags["family"]: run for run in tracker.runs("tags.verdict != ''")}
    assert {name: run.data.tags["verdict"] for name, run in best.items()} == {
        name: family["verdict"] for name, family in families.items()
    }
    version = tracker.client.get_model_version_by_alias("tonguetip", "champion")
    champion, trial = map(tracker.client.get_run, [version.run_id, version.tags["trial_run"]])
    assert version.tags["best_run"] == best[champion.data.tags["family"]].info.run_id
    assert "order" in champion.data.params
    assert champion.data.params.items() <= trial.data.params.items()


def test_the_champion_loads_as_a_pyfunc_model(built, tmp_path, sentences):
    mlflow.set_tracking_uri(Tracker(built.root).stores.mlflow)
    try:
        model = mlflow.pyfunc.load_model("models:/tonguetip@champion", dst_path=str(tmp_path))
    finally:
        mlflow.set_tracking_uri(None)
    found = model.predict(["ye baren ", "f"], params={"k": 2})
    assert [[s["word"] for s in row] for row in found] == [
        built.offers(text, 2) for text in ("ye baren ", "f")
    ]
    assert len(model.predict(["ye baren "])[0]) == 3
    text = built.write(tmp_path / "new.txt", sentences(10, seed=8))
    assert built("evaluate", "--model", tmp_path, text).stdout == built("evaluate", text).stdout


def test_prefect_shows_a_build_as_one_run_and_starts_none(built):
    with built.start("tonguetip", "runs", "--no-browser") as server:
        try:
            address = server.stdout.readline().split()[-1]
            password = (built.root / "mlruns/prefect/password").read_text("utf-8").split(":")
            api = httpx.Client(base_url=address, auth=tuple(password), timeout=60)
            page = api.get("/", follow_redirects=True, headers={"accept": "text/html"}).text
            runs = api.post("/api/flow_runs/filter", json={"sort": "START_TIME_ASC"}).json()
            tasks = api.post("/api/task_runs/filter", json={"sort": "EXPECTED_START_TIME_ASC"})
        finally:
            server.terminate()
    assert address.startswith("http://127.0.0.1:") and "<title>Prefect" in page
    _interrupted, build = runs
    assert (build["state_name"], build["state"]["message"]) == ("Promoted", str(built.decisions[0]))
    stages = [task["name"] for task in tasks.json() if task["flow_run_id"] == build["id"]]
    assert stages[0] == "ingest"
    assert stages[-5:] == ["tune-rnn", "tune-transformer", "select", "package", "promote"]


def test_private_words_and_names_are_in_no_release_run_or_log(built):
    root, secrets = built.root, [NAME.lower(), *PHRASE.split()]
    assert built.holding([NAME], "data/raw")
    assert not built.holding([*secrets, CONTRIBUTOR], "release", "releases", "mlruns", "logs")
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
    assert "up to date" in built.call("dvc", "repro").stdout


def test_one_familys_settings_concern_only_that_family(copy):
    copy.edit(lambda params: params["rnn"]["space"].update(units=[24]))
    due = json.loads(copy.call("dvc", "status", "--json").stdout)
    assert [stage for stage in due if stage.startswith("tune")] == ["tune@rnn"]


def test_a_block_list_edit_ships_without_retraining(copy):
    copy.write("blocklist.txt", ["WU"])
    output = copy.call("dvc", "repro").stdout
    assert not any(f"tonguetip stage {name}" in output for name in ("tune", "select"))
    assert "wu" not in copy.offers("ye baren ")
    first, second = copy.decisions
    assert (second.outcome, second.parent) == ("promoted", first.release)
    assert release_name(copy.root / "releases" / first.release / "release") == first.release


def test_a_challenger_over_budget_is_named_and_holds_back_no_block_list_edit(copy):
    copy.edit(lambda params: params["budget"].update(latency_ms=1e-6))
    copy.write("blocklist.txt", ["wu"])
    done = copy("retrain", check=False)
    assert done.returncode != 0
    assert "over budget.latency_ms" in done.stderr
    first, blocking, kept = copy.decisions
    assert (kept.outcome, "over budget.latency_ms" in kept.reason) == ("kept", True)
    assert (blocking.release, blocking.lineage.model) == (copy.release, first.lineage.model)
    assert "wu" not in copy.offers("ye baren ")


def test_an_unusable_corpus_stops_before_any_training(tmp_path, sentences, folder):
    few = folder(tmp_path).write("few.txt", sentences(5))
    done = folder(tmp_path)("build", few, "--language", "und", "--out", "out", check=False)
    assert done.returncode == 1
    assert "sentences" in done.stderr
    assert not (tmp_path / "out/mlruns/optuna.db").exists()


def test_evaluate_takes_any_text(built, sentences, tmp_path):
    (tmp_path / "new.txt").write_text("\n".join([*sentences(20, seed=8), "Привет 😀"]), "utf-8")
    done = built("evaluate", "--json", tmp_path / "new.txt")
    figures = json.loads(done.stdout)
    assert figures["keys_saved_at_1"] < figures["keys_saved"] < figures["keys_saved_at_9"]
    assert 0 < figures["mrr"] < 1 < figures["bits_per_character"]


def test_compare_serves_the_runs_on_loopback(built):
    with built.start("tonguetip", "compare", "--no-browser") as server:
        try:
            address = server.stdout.readline().split()[-1].partition("/#")[0]
            assert address.startswith("http://127.0.0.1:")
            query = "/api/2.0/mlflow/registered-models/alias?name=tonguetip&alias=champion"
            with urlopen(address + query, timeout=60) as reply:
                assert json.load(reply)["model_version"]["aliases"] == ["champion"]
        finally:
            server.terminate()
