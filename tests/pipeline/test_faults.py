"""After each fault the last release still loads, no source is lost, and the next run finishes."""

import shutil
import subprocess

import psutil
import pytest

from tonguetip.consent.register import load_register
from tonguetip.releasing import history
from tonguetip.storage.files import content_hash
from tonguetip.tracking.runs import Tracker

# Part of the way through each stage, in order.
MOMENTS = {
    "inbox": ".sources.yaml.new",
    "start": "logs/ingest.log",
    "ingest": "data/clean/private.jsonl",
    "split": "data/split/valid.jsonl",
    "validate": "build/.validated.new",
    "layout": "logs/layout.log",
    "plan": "start/params.yaml",
    "tune": "build/ngram/fit.npz",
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


def test_a_kill_during_every_stage(workspace, first_release, more):
    sent = volunteer(workspace, more)
    # `build` runs the same stages, and starts sooner.
    again = ["build", first_release.root.parent / "owner.txt", "--language", "und", "--out", "."]
    for stage, file in MOMENTS.items():
        command = ["retrain"] if stage in ("inbox", "start") else again
        workspace.kill(*command, at=file)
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
    moved = folder(workspace.root.rename(workspace.root.with_name("más allá? #1 a%20b (100%)")))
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
        files = [found.path for found in client.list_artifacts(version.run_id, "release")]
        assert "release/model.tflite" in files
    assert list(moved.root.parent.iterdir()) == [moved.root]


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
    workspace("apk")
    workspace.call("dvc", "remote", "add", "--default", "store", tmp_path / "remote")
    workspace.call("dvc", "push")
    workspace.commit()
    workspace.git("clone", ".", tmp_path / "clone")
    clone = folder(tmp_path / "clone")
    assert clone.holding(["ruti"]) == []
    clone.call("dvc", "pull")
    assert "release/ is now the champion" in clone("retrain").stdout
    assert clone.outcomes == ["promoted"]
    assert "android-key.pem is missing" in clone("apk", check=False).stderr
    sent = volunteer(clone, more)
    assert_unharmed(clone, first_release, sent)
    assert_the_next_run_finishes(clone, first_release, sent)
    assert clone.decisions[-1].lineage.fine_tuned


def test_a_damaged_stored_release_replaces_nothing_and_the_fix_works(workspace, first_release):
    stored = workspace.root / "releases" / first_release.release
    workspace.write("release/.DS_Store", ["a file browser's"])
    (stored / "release/model.tflite").write_bytes(b"")
    done = workspace("retrain", check=False)
    assert f"{stored} is damaged" in done.stderr
    assert workspace.offers("ye baren ")[0] == "wu"
    shutil.rmtree(stored)
    assert f"{stored} is missing" in workspace("status", check=False).stderr
    workspace.write("releases/history.json", ['{"format": 2, "decis'])
    message = workspace("status", check=False).stderr
    assert "history.json is damaged" in message
    workspace.call(*message.split("`")[1].split())
    assert first_release.release in workspace("status").stdout


def test_the_users_own_files_stay_in_release(second_release, first_release, tmp_path):
    copy = second_release.copy(tmp_path / "copy")
    notes = [copy.write(name, ["ours"]) for name in ("release/notes.txt", "release/web/logo.svg")]
    assert "not a copy" not in copy("status").stdout
    copy.write("release/words.tsv", ["edited"])
    assert "not a copy" in copy("status").stdout
    copy("rollback")
    assert [path.read_text("utf-8") for path in notes] == ["ours", "ours"]
    assert history.champion(copy.root).is_copied_to(copy.root / "release")
    assert copy.decisions[-1].release == first_release.release
