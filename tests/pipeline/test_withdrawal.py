"""A withdrawn person's words are nowhere in the workspace afterwards."""

import sqlite3
import tempfile
import zipfile
from contextlib import closing

import optuna
import pytest

from tonguetip import Predictor
from tonguetip.consent import inbox
from tonguetip.consent.intake import record_consent
from tonguetip.consent.sources import Donation, add_sources
from tonguetip.consent.withdrawal import Withdrawal
from tonguetip.corpus.records import Sentence, read_records
from tonguetip.corpus.repeats import sentence_key
from tonguetip.releasing import history
from tonguetip.releasing.stored import Stored, sources_of
from tonguetip.storage import scratch
from tonguetip.storage.locking import locked
from tonguetip.tracking.runs import Tracker
from tonguetip.workspace import Workspace
from tonguetip.workspace.upgrade import bring_up_to_date
from tonguetip_flows.purge import finish_withdrawal, purge_releases

WORD, NAME = "zorvakim", "Quelmira"
COPY = "cp data/clean/sentences.jsonl mine.txt"


def knowing(root, word):
    """The models that complete the word. Its letters are coded in them, so no search sees it."""
    folders = [path.parent for path in root.rglob("model.tflite")]
    offers = (
        {s.word for s in Predictor.load(f).suggest(f"fa baruti {word[:4]}", 9)} for f in folders
    )
    return [folder for folder, found in zip(folders, offers, strict=True) if word in found]


def test_it_asks_first(second_release, tmp_path):
    copy = second_release.copy(tmp_path / "copy")
    for answer in ("", "no\n"):
        done = copy("withdraw", NAME, typed=answer, check=False)
        assert done.returncode == 1
        assert all(part in done.stdout for part in ("more.txt", "installed", "remote"))
    assert "has that name" in copy("withdraw", "Nobody", "--yes", check=False).stderr
    assert copy.release == second_release.release
    assert copy.holding([WORD], "data/raw")


def test_a_contributor_is_purged_from_everything(second_release, first_release, more, tmp_path):
    copy = second_release.copy(tmp_path / "copy")
    root = copy.root
    copy.write(f"data/inbox/{NAME}/late.txt", [f"Ye {WORD}."])
    echo = tmp_path / "echo.txt"
    echo.write_text(f"Wu {WORD}.\n" * 50, "utf-8")
    copy("add", echo, "--contributor", NAME, "--consent", "publish", check=False)
    with closing(sqlite3.connect(root / "mlruns/prefect/prefect.db")) as prefect, prefect:
        prefect.execute("UPDATE log SET message = ?", [f"KeyError: {WORD}"])  # as a crash might
    places = {name.split("/")[0] for name in copy.holding([WORD])}
    assert {".dvc", "build", "data", "mlruns", "release", "releases", "reports"} <= places
    assert any("mlruns" in folder.parts for folder in knowing(root, WORD))
    fitted = {path.read_bytes() for path in root.rglob("fit.npz") if "build" in path.parts}

    copy.call("dvc", "stage", "add", "-n", "mine", "-d", "data/clean", "-o", "mine.txt", COPY)
    copy.call("dvc", "repro", "mine")
    assert "mine.txt" in copy.holding([WORD])

    # The purge is stopped before it has begun, and again near its end.
    copy.kill("withdraw", NAME.upper(), "--yes", at=".history.json.new")
    assert "interrupted" in copy("status").stdout
    assert "interrupted" in copy("stage", "ingest", check=False).stderr
    copy.kill("retrain", at="data/clean/private.jsonl")
    assert not (root / "mine.txt").exists()
    assert "Withdrawn." in copy("withdraw", NAME, "--yes").stdout
    assert copy.holding([WORD, NAME, sentence_key(more[0])]) == []
    assert knowing(root, WORD) == []
    assert not fitted & {path.read_bytes() for path in root.rglob("*") if path.is_file()}
    assert copy.outcomes[-2:] == ["withdrawn", "promoted"]
    assert not copy.decisions[-1].lineage.fine_tuned
    assert (root / "release/keyboard.apk").exists()

    # What never saw the text stays.
    tracker = Tracker(root)
    names = [run.info.run_name for run in tracker.runs()]
    assert "ngram trial 0" in names
    assert "ngram fine-tuned" not in names
    assert len(optuna.get_all_study_names(tracker.stores.optuna)) == 1
    with closing(sqlite3.connect(root / "mlruns/mlflow.db")) as mlflow:
        datasets = {digest for (digest,) in mlflow.execute("SELECT digest FROM datasets")}
    assert datasets == {d.dataset.digest for r in tracker.runs() for d in r.inputs.dataset_inputs}
    copy("rollback")
    assert copy.release == first_release.release

    for ending in ("\n", "\r\n"):
        again = tmp_path / "renamed.txt"
        again.write_bytes(ending.join(more).encode())
        done = copy("add", again, "--contributor", "Tavo", "--consent", "publish", check=False)
        assert (done.returncode, "withdrawn" in done.stdout) == (1, True)
    assert copy.holding([WORD], "data") == []


@pytest.mark.parametrize("place", ["added", "data/raw/talks/talk.csv"])
def test_a_speaker_leaves_a_shared_file_and_the_others_stay(tmp_path, unbuilt, sentences, place):
    def talk(seed):
        rows = [f"Tavo,{line}" for line in sentences(40, seed)]
        return ["speaker,text", *rows, *(f"{NAME},Ye {WORD} {line}" for line in sentences(9, 99))]

    home = unbuilt(tmp_path / "home")
    raw = home.root / "data/raw"
    if place == "added":
        add_sources(raw, [home.write(f"../{NAME} talks.csv", talk(1))], Donation("Lumi"))
    else:
        home.write(place, talk(1))
    record_consent(home.root, "Lumi", "publish", may_widen=True)
    home.write("data/inbox/Lumi/next.csv", talk(2))
    Withdrawal.of(Workspace(home.root), NAME).carry_out()
    finish_withdrawal(Workspace(home.root))
    assert home.holding([WORD, NAME]) == []
    left = read_records(home.root / "data/clean/sentences.jsonl", Sentence)
    assert [(s.text, s.speaker) for s in left] == [(line, "Tavo") for line in sentences(40, 1)]
    assert left[0].place.endswith("2")
    assert not Withdrawal.of(Workspace(home.root), NAME).changes_the_corpus

    home.write("data/inbox/Lumi/later.csv", talk(3))
    fates = [outcome.fate for outcome in inbox.empty(Workspace(home.root))]
    assert fates == ["noted", "added", "added"]  # the note is that her turns were left out
    assert home.holding([WORD, NAME]) == []


def test_edited_out_turns_leave_dvcs_caches_whatever_the_users_settings(
    tmp_path, unbuilt, sentences, monkeypatch, folder
):
    home, site = unbuilt(tmp_path / "home"), tmp_path / "site"
    raw, name = home.root / "data/raw", f"{NAME}_talk.txt"
    monkeypatch.setenv("DVC_GLOBAL_CONFIG_DIR", str(tmp_path))
    monkeypatch.setenv("DVC_SITE_CACHE_DIR", str(site))
    home.write("../config", ["[cache]", "type = symlink"])
    home.write(".dvc/config", ["[core]", "    analytics = false"])  # as it was before the pins
    lines = sentences(20)
    turns = [turn for line in lines for turn in (f"Tavo: {line}", f"{NAME}: Ye {WORD}.")]
    add_sources(raw, [home.write(f"../{name}", turns)], Donation("Lumi", "publish"))
    home.call("dvc", "add", "data/raw")
    (stored,) = raw.glob("added/*")
    assert stored.is_symlink() and folder(site).holding([NAME])

    bring_up_to_date(home.root)
    assert not stored.is_symlink() and not folder(site).holding([NAME])
    monkeypatch.delenv("DVC_SITE_CACHE_DIR")
    home = folder(home.root.rename(tmp_path / "moved"))
    stored = home.write(stored.relative_to(tmp_path / "home"), turns[::2])
    home.call("dvc", "add", "data/raw")
    assert not stored.is_symlink() and home.holding([NAME], ".dvc-site")
    assert home.holding([WORD]) == home.holding([WORD], ".dvc/cache") != []

    Withdrawal.of(Workspace(home.root), NAME).carry_out()
    assert finish_withdrawal(Workspace(home.root))
    assert home.holding([WORD]) == [] and stored.exists()


def test_only_the_releases_that_had_their_related_text_go(second_release, tmp_path):
    copy = second_release.copy(tmp_path / "copy")
    first, second = (Stored(copy.root / "releases" / d.release) for d in copy.decisions)
    copy.write(first.inputs.root / "data/related/kin.txt", [f"Ye {WORD}."])
    purge_releases(copy.root, sources_of(second.release))
    assert (first.folder.exists(), history.champion(copy.root)) == (False, second)
    assert copy.release == second.name


def test_an_archive_is_not_left_unpacked_by_a_kill(tmp_path, unbuilt, sentences, monkeypatch):
    home, temporary = unbuilt(tmp_path / "home"), tmp_path / "temporary"
    temporary.mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    with zipfile.ZipFile(archive := tmp_path / "talk.zip", "w") as packed:
        packed.writestr("a.txt", f"Ye {WORD}.")
        packed.writestr("b.txt", "\n".join(sentences(9)))
    home.kill("add", archive, "--contributor", NAME, "--consent", "private", at="_b.txt")
    assert home.holding([WORD]) and not any(temporary.iterdir())
    home.kill("read", archive, at="_b.txt")
    with scratch.scratch_folder() as in_use, locked(home.root):
        scratch.remove_abandoned()
        assert list(temporary.iterdir()) == [in_use.parent]
    assert home.holding([WORD]) == []
