"""What `add` and the inbox take, and what they put in quarantine."""

import threading
import zipfile

import pytest

from tonguetip.consent import inbox, quarantine
from tonguetip.consent.intake import record_consent
from tonguetip.consent.register import load_register
from tonguetip.consent.sources import Donation, add_sources
from tonguetip.workspace import Workspace

ENGLISH = [
    f"{who} {does} through the {where}."
    for who in ("The children", "Her neighbour", "Every fox")
    for does in ("walked quickly", "was watching birds", "shouted with joy")
    for where in ("church", "shallow river", "orchard")
]


@pytest.fixture
def home(tmp_path, unbuilt, folder, sentences):
    home = unbuilt(tmp_path / "home")
    owned = folder(tmp_path).write("owner.txt", sentences(200))
    add_sources(home.root / "data/raw", [owned], Donation())
    record_consent(home.root, "Lumi", "publish", may_widen=True)
    return home


def emptied(home):
    return [outcome.fate for outcome in inbox.empty(Workspace(home.root))]


def sources(home):
    return [
        (s.name, s.contributor, s.consent) for s in load_register(home.root / "data/raw").sources
    ]


def reasons(home):
    return {file.path.name: file.reason for file in quarantine.held(home.root)}


def chat(lines):
    return [f"12/03/2024, 10:{n:02} - Tavo: {line}" for n, line in enumerate(lines)]


def test_each_bad_file_is_held_with_its_reason_and_the_rest_go_on(home, sentences):
    home.write("data/inbox/LUMI/good.txt", sentences(30, 1))
    home.write("data/inbox/LUMI/english.txt", ENGLISH)
    home.write("data/inbox/LUMI/old.txt", sentences(100) + sentences(20, 2))
    home.write("data/inbox/LUMI/echo.txt", sentences(2, 3) * 20)
    home.write("data/inbox/LUMI/cut.eaf", ["<ANNOTATION_DOCUMENT><TIER"])
    home.write("data/inbox/LUMI/cut.zip", ["PK"])
    home.write("data/inbox/Tavo/unasked.txt", sentences(30, 4))
    home.write("data/inbox/stray.txt", sentences(30, 5))
    assert sorted(emptied(home)) == ["added"] + ["quarantined"] * 7
    assert sources(home)[1:] == [("good.txt", "Lumi", "publish")]
    expected = {"english.txt": "another language", "old.txt": "repeats", "echo.txt": "repeats"}
    expected |= {"cut.eaf": "damaged", "cut.zip": "damaged"}
    expected |= {"unasked.txt": "no consent", "stray.txt": "nobody's folder"}
    assert all(why in reasons(home)[name] for name, why in expected.items())
    assert inbox.waiting(home.root) == []
    assert all(
        file.reason.split(":")[0] in home("status").stdout for file in quarantine.held(home.root)
    )


def test_the_same_file_twice_counts_once_and_keeps_its_consent(home, sentences):
    file = home.write("diary.txt", sentences(30, 1))
    home("add", file, "--contributor", "Lumi", "--consent", "private")
    home("add", "--contributor", "Lumi", "--consent", "publish")
    home.write("data/inbox/Lumi/again.txt", sentences(30, 1))
    assert emptied(home) == ["known"]
    assert "already" in home("add", file, "--contributor", "Tavo", "--consent", "publish").stdout
    assert sources(home)[1:] == [("diary.txt", "Lumi", "private")]


def test_publishing_one_file_does_not_publish_the_inbox(home, sentences):
    home("add", "--contributor", "Tavo", "--consent", "private")
    home(
        "add",
        home.write("a.txt", sentences(30, 1)),
        "--contributor",
        "tavo",
        "--consent",
        "publish",
    )
    home.write("data/inbox/Tavo/b.txt", sentences(30, 2))
    emptied(home)
    assert [consent for *_, consent in sources(home)[1:]] == ["publish", "private"]


def test_a_chat_in_the_inbox_is_private_and_its_attachments_are_held(home, sentences):
    home.write("data/inbox/Lumi/chat.txt", chat([*sentences(30, 1), "note.txt (file attached)"]))
    home.write("data/inbox/Lumi/note.txt", sentences(30, 2))
    emptied(home)
    assert sources(home)[1:] == [("chat.txt", "Lumi", "private")]
    assert "sent in a chat" in reasons(home)["note.txt"]


def test_naming_every_file_of_a_chats_export_does_not_add_its_attachments(home, sentences):
    files = [
        home.write("export/chat.txt", chat([*sentences(30, 1), "note.txt (file attached)"])),
        home.write("export/note.txt", sentences(30, 2)),
    ]
    done = home("add", *files, "--contributor", "Lumi", "--consent", "private")
    assert sources(home)[1:] == [("chat.txt", "Lumi", "private")]
    assert "note.txt (sent in a chat)" in done.stdout


def test_a_longer_export_replaces_the_shorter(home, sentences):
    for count in (50, 60):
        home.write("data/inbox/Lumi/sentences.txt", sentences(count, 1))
        assert emptied(home) == ["added"]
    assert len(sources(home)) == 2


def test_an_archive_is_kept_if_some_of_it_was_not_read(home, sentences):
    with zipfile.ZipFile(home.root / "data/inbox/Lumi/all.zip", "w") as archive:
        archive.writestr("story.txt", "\n".join(sentences(30, 1)))
        archive.writestr("story.odt", "unread")
    assert sorted(emptied(home)) == ["added", "quarantined"]
    assert "story.odt" in reasons(home)["all.zip"]


def test_a_file_that_is_being_copied_is_left_alone(home, sentences):
    home.edit(lambda params: params["retraining"].update(settle_seconds=0.5))
    home.write("data/inbox/Lumi/story.txt.crdownload", sentences(30, 1))
    stalled = home.write("data/inbox/Lumi/stalled.txt", sentences(30, 2))
    growing, done = home.write("data/inbox/Lumi/growing.txt", [""]), threading.Event()

    def grow():
        for line in sentences(5000, 3):
            with growing.open("a", encoding="utf-8") as file:
                print(line, file=file)
            if done.wait(0.01):
                return

    writer = threading.Thread(target=grow)
    writer.start()
    with stalled.open("a", encoding="utf-8"):
        assert emptied(home) == []
    done.set()
    writer.join()
    assert emptied(home) == ["added", "added"]
    assert [path.suffix for path in inbox.waiting(home.root)] == [".crdownload"]


def test_a_held_file_goes_in_with_trust_and_leaves_quarantine(home):
    given = ["--contributor", "../Ana: 100%", "--consent", "publish"]
    assert home("add", home.write("loans.txt", ENGLISH), *given, check=False).returncode == 1
    (held,) = quarantine.held(home.root)
    assert held.contributor == "../Ana: 100%"
    home("add", held.path, "--trust", *given)
    assert (reasons(home), sources(home)[1]) == ({}, ("loans.txt", "../Ana: 100%", "publish"))


def test_a_missing_file_adds_nothing(home, sentences):
    files = [home.write("a.txt", sentences(30, 1)), "b.txt"]
    done = home("add", *files, "--contributor", "Lumi", "--consent", "publish", check=False)
    assert "b.txt: there is no such file" in done.stderr
    assert len(sources(home)) == 1
