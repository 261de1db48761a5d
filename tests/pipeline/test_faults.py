"""After each fault the last release still loads, no source is lost, and the next run finishes."""

import os
import shutil
import signal
import subprocess

import psutil
import pytest

from tonguetip.consent.register import load_register
from tonguetip.storage.files import content_hash
from tonguetip.tracking.runs import Tracker

# Loaded by every Python process of a run. It kills the one that is about to write a given file.
KILLER = """
import os, signal, sys
def kill(event, args):
    is_write = event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR)
    if is_write and str(args[0]).endswith(os.environ["KILL_AT"]):
        os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(kill)
"""
# Part of the way through each stage, in order.
MOMENTS = {
    "inbox": ".sources.yaml.new",
    "collect": "logs/collect.log",
    "ingest": "data/clean/private.jsonl",
    "split": "data/split/valid.jsonl",
    "validate": "build/validated",
    "layout": "logs/layout.log",
    "plan": "start/params.yaml",
    "tune": "build/families/ngram/fit.npz",
    "select": "build/winner/shipped.npz",
    "package": "candidate/held-out/words.tsv",
    "promote": ".history.json.new",
    "switch": "release.new/model.tflite",
}


def volunteer(workspace, lines):
    workspace("add", "--contributor", "Lumi", "--consent", "publish")
    return content_hash(workspace.write("data/inbox/Lumi/more.txt", lines))


def assert_unharmed(workspace, first_release, sent):
    assert workspace.release == first_release.release
    assert workspace.offers("ye baren ")[0] == "wu"
    assert_no_source_is_lost(workspace, first_release, sent)


def assert_no_source_is_lost(workspace, first_release, sent):
    raw = workspace.root / "data/raw"
    kept = [raw / source.file for source in load_register(raw).sources]
    kept += workspace.root.glob("data/inbox/*/*")
    owned = set(map(content_hash, first_release.root.glob("data/raw/added/*")))
    assert set(map(content_hash, kept)) == {sent, *owned}


def assert_the_next_run_finishes(workspace, first_release, sent):
    workspace("retrain")
    assert workspace.outcomes == ["promoted", "promoted"]
    assert "zorvakim" in workspace.offers("fa baruti zo")
    assert_no_source_is_lost(workspace, first_release, sent)


def test_a_kill_during_every_stage(workspace, first_release, more, tmp_path):
    sent = volunteer(workspace, more)
    (tmp_path / "sitecustomize.py").write_text(KILLER, "utf-8")
    paths = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    # `build` runs the same stages, and starts sooner.
    again = ["build", first_release.root.parent / "owner.txt", "--language", "und", "--out", "."]
    for stage, file in MOMENTS.items():
        command = ["retrain"] if stage in ("inbox", "collect") else again
        done = workspace(*command, environment={"PYTHONPATH": paths, "KILL_AT": file}, check=False)
        assert done.returncode == -signal.SIGKILL, stage + done.stdout + done.stderr
        assert_unharmed(workspace, first_release, sent)
        if stage == "split":  # as if DVC had been writing its own files
            for name in ("dvc.lock", ".dvc/tmp/rwlock"):
                content = (workspace.root / name).read_bytes()
                (workspace.root / name).write_bytes(
                    content[: content.index(b"md5" if "dvc.l" in name else b"pid")]
                )
    assert_the_next_run_finishes(workspace, first_release, sent)
    assert not Tracker(workspace.root).runs("attributes.status = 'RUNNING'")
    assert not [p for p in psutil.process_iter(["cwd"]) if p.info["cwd"] == str(workspace.root)]


def test_two_runs_at_once_in_a_moved_workspace(workspace, first_release, more, folder):
    moved = folder(workspace.root.rename(workspace.root.with_name("más allá #1 (100%)")))
    sent = volunteer(moved, more)
    with moved.start("tonguetip", "retrain") as first:
        next(line for line in first.stdout if line.startswith("Added"))
        for command in (["retrain"], ["stage", "ingest"]):
            second = moved(*command, check=False)
            assert (second.returncode, "Another run" in second.stderr) == (1, True)
        assert_unharmed(moved, first_release, sent)
        assert "Waiting" in moved("add", "--contributor", "Tavo", "--consent", "private").stdout
        assert first.communicate()[1] == ""
    assert (first.returncode, moved.outcomes) == (0, ["promoted", "promoted"])
    client = Tracker(moved.root).client
    for version in client.search_model_versions():
        assert len(client.list_artifacts(version.run_id, "release")) == 4


@pytest.fixture
def small_disk(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=300m", "tmpfs", disk]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("making a small disk needs Linux and the right to mount")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


def test_a_full_disk(small_disk, first_release, more):
    workspace = first_release.copy(small_disk / "workspace")
    sent, filler = volunteer(workspace, more), small_disk / "filler"
    size = sum(path.stat().st_size for path in (workspace.root / "releases").rglob("*"))
    for room in (0, 1_500_000, size * 5 // 2):  # at once, in a database, and storing the release
        filler.write_bytes(bytes(shutil.disk_usage(small_disk).free - room))
        done = workspace("retrain", check=False)
        assert done.returncode == 1
        assert "space" in done.stderr or "disk is full" in done.stderr, done.stderr
        assert_unharmed(workspace, first_release, sent)
        filler.unlink()
    assert_the_next_run_finishes(workspace, first_release, sent)


def test_push_and_pull_into_a_fresh_clone(workspace, first_release, more, tmp_path, folder):
    def git(*arguments):
        who = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        subprocess.run(["git", *who, *arguments], cwd=workspace.root, check=True)

    workspace.call("dvc", "remote", "add", "--default", "store", tmp_path / "remote")
    workspace.call("dvc", "push")
    git("init", "--quiet")
    git("add", "--all")
    git("commit", "--quiet", "--message", "Settings")
    git("clone", "--quiet", ".", tmp_path / "clone")
    clone = folder(tmp_path / "clone")
    assert clone.holding(["ruti"]) == []
    clone.call("dvc", "pull")
    assert "Nothing new" in clone("retrain").stdout
    sent = volunteer(clone, more)
    assert_unharmed(clone, first_release, sent)
    assert_the_next_run_finishes(clone, first_release, sent)
    assert clone.decisions[-1].judged.fine_tuned
