"""DVC's own commands in a workspace, as an engineer uses them."""

import json

from ruamel.yaml import YAML


def quietly(workspace, *arguments):
    done = workspace.call("dvc", *arguments)
    assert "WARNING" not in done.stdout + done.stderr, done.stderr
    return done.stdout


def test_an_experiment_gives_figures_and_releases_nothing(workspace, first_release, sentences):
    workspace.commit()
    waiting = workspace.write("data/raw/new.txt", sentences(30, seed=12))
    quietly(workspace, "exp", "run", "--name", "credit", "--set-param", "corpus.credit=Us")
    assert (workspace.release, workspace.outcomes) == (first_release.release, ["promoted"])
    assert waiting.exists()

    figures = workspace.read("build/candidate/release/metrics.json")
    row = next(
        r for r in quietly(workspace, "exp", "show", "--csv").splitlines() if "credit," in r[:7]
    )
    assert f",{figures['test']['keys_saved']}," in row
    changes = json.loads(quietly(workspace, "metrics", "diff", "--json"))["build/metrics.json"]
    assert changes["test.keys_saved"]["new"] == figures["test"]["keys_saved"]
    assert json.loads(quietly(workspace, "params", "diff", "--json")) == {
        "params.yaml": {"corpus.credit": {"old": "", "new": "Us"}}
    }
    plots = json.loads(quietly(workspace, "plots", "show", "--json"))["data"]
    points = plots["reports/plots/suggestions.csv"][0]["content"]["data"]["values"]
    assert (len(plots), float(points[1]["keys_saved"])) == (2, figures["test"]["keys_saved"])
    assert workspace.holding(["ruti"], ".git", "reports/plots", "build/metrics.json") == []

    # DVC has left the experiment's settings in params.yaml, and a run now takes them to the gate.
    workspace("retrain")
    assert workspace.read("release/release.json")["credit"] == "Us"
    assert workspace.dvc_metrics() == workspace.read("release/metrics.json")


def test_added_and_optional_stages_run_and_hold_back_no_release(workspace, more):
    count = "wc -l < data/split/train.jsonl > lines.txt"
    quietly(workspace, "stage", "add", "-n", "mine", "-d", "data/split", "-o", "lines.txt", count)
    stamp = workspace.read("workspace.json")
    workspace.write("workspace.json", [json.dumps(stamp | {"code": "an earlier version's"})])
    workspace.edit(lambda params: params["tagging"].update(enabled=True))
    workspace.edit(lambda params: params["morphology"].update(enabled=True))
    workspace.write("data/raw/more.txt", more)
    done = workspace("retrain", check=False)
    assert (done.returncode, "CoNLL-U" in done.stderr, "Promoted." in done.stdout) == (
        1,
        True,
        True,
    )
    assert "zorvakim" in workspace.offers("fa baruti zo")
    assert not (workspace.root / "build/morphology/disabled.txt").exists()

    workspace.edit(lambda params: params["tagging"].update(enabled=False))
    quietly(workspace, "repro")
    assert YAML().load(workspace.root / "dvc.yaml")["stages"]["mine"]["cmd"] == count
    assert int((workspace.root / "lines.txt").read_text("utf-8")) > 200


def test_a_run_that_loses_dvc_lock_and_fails_leaves_the_history_in_dvcs_care(workspace):
    (workspace.root / "dvc.lock").unlink()
    workspace.write("data/raw/sources.yaml", ["sources: ["])
    assert "not valid YAML" in workspace("retrain", check=False).stderr
    workspace.call("dvc", "checkout", "--force", "--allow-missing")  # as `dvc exp run` does
    assert workspace.outcomes == ["promoted"]
    assert (workspace.root / "data/assignments.json").exists()
