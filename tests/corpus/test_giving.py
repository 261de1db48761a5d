"""Giving a file again: claims, corrections, cut copies and changed originals."""

import json
import shlex
import shutil
import sys
from contextlib import chdir

import pytest

from tonguetip.cli.main import main
from tonguetip.consent import inbox, quarantine
from tonguetip.consent.originals import changed_originals
from tonguetip.consent.register import load_register, save_register
from tonguetip.corpus.records import Sentence, read_records
from tonguetip.corpus.related_text import write_related
from tonguetip.corpus.settings import CorpusSettings
from tonguetip.morphology.analyses import allowed_analyses
from tonguetip.storage.files import content_hash
from tonguetip.workspace import Workspace


class Home:
    """A workspace, and the command line run in this process."""

    def __init__(self, workspace, capsys, monkeypatch):
        self.workspace, self.root = workspace, workspace.path
        self._capsys, self._monkeypatch = capsys, monkeypatch
        self.root.mkdir()
        self.set()

    def set(self, **sections):
        params = {"retraining": {"settle_seconds": 0}, **sections}
        (self.root / "params.yaml").write_text(json.dumps(params), encoding="utf-8")

    def run(self, *arguments, status=0, at=None):
        self._monkeypatch.setattr(sys, "argv", list(map(str, arguments)))
        self._capsys.readouterr()
        with chdir(at or self.root):
            try:
                main()
                code = 0
            except SystemExit as stop:
                code = stop.code
        said = "".join(self._capsys.readouterr())
        assert code == status, said
        return said

    def add(self, *files, by="", consent="", **options):
        giver = [
            *(["--contributor", by] if by else []),
            *(["--consent", consent] if consent else []),
        ]
        return self.run("tonguetip", "add", *files, *giver, **options)

    def follow(self, advice, at=None):
        command = advice[advice.index("tonguetip add ") :].splitlines()[0]
        return self.run(*shlex.split(command), at=at)

    def send(self, name, content):
        (self.root / "data/inbox" / name).write_bytes(content)
        return self.take()

    def take(self):
        with chdir(self.root):
            return "\n".join(map(str, inbox.empty(Workspace(self.root))))

    @property
    def register(self):
        return load_register(self.workspace.raw)

    @property
    def sources(self):
        return [(source.contributor, source.consent) for source in self.register.sources]

    @property
    def published(self):
        return self.workspace.build().texts()

    @property
    def held(self):
        return [file.path.name for file in quarantine.held(self.root)]


@pytest.fixture
def home(workspace, capsys, monkeypatch):
    return Home(workspace, capsys, monkeypatch)


def saved(lines, end="\n"):
    return "".join(line + end for line in lines).encode()


@pytest.mark.parametrize("where", ["file", "folder", "zip", "raw", "zip in raw"])
@pytest.mark.parametrize("copy", ["same", "other line ends", "table"])
def test_any_source_can_be_claimed(home, write, zipped, invent, where, copy):
    story, other = invent(12), invent(12, seed=1)
    file, rest = write("texts/a.txt", story), write("texts/b.txt", other)
    archive = zipped("all.zip", {"a.txt": saved(story), "b.txt": saved(other)})
    given = {"file": [file, rest], "folder": [file.parent], "zip": [archive]}.get(where, [])
    if given:
        home.workspace.add(*given)
    else:
        home.workspace.raw.mkdir(parents=True, exist_ok=True)
        for path in [file, rest] if where == "raw" else [archive]:
            shutil.copy(path, home.workspace.raw)
    assert home.published == story + other
    hers = {
        "same": file,
        "other line ends": write("mail/mine.txt", saved(story, "\r\n")),
        "table": write("mail/mine.csv", ["text", *story]),
    }[copy]
    assert "now Lumi's, with consent: private" in home.add(hers, by="Lumi", consent="private")
    home.workspace.add(*given, consent="publish")
    assert (home.published, home.held) == (other, [])
    home.add(hers, by="lumi", consent="publish")
    assert sorted(home.published) == sorted(story + other)


def test_private_wins_and_only_its_giver_can_undo_it(home, write, invent):
    home.workspace.add(write("own.txt", invent(5, seed=1)))
    file = write("a.txt", invent(12))
    home.add(file, by="Lumi", consent="publish")
    assert "private wins" in home.add(file, by="Tavo", consent="private")
    assert home.register.sources[1].givers == ("Lumi", "Tavo")
    for by in ("Lumi", "Wena", ""):
        assert "stays private" in home.add(file, by=by, consent="publish")
    home.add(write("b.txt", [*invent(12), "Tämi koro."]), "--trust", by="Oru", consent="publish")
    assert home.published == invent(5, seed=1)
    home.add(file, by="Tavo", consent="publish")
    home.add(file, by="Lumi", consent="publish")
    assert home.published == invent(5, seed=1) + invent(12)


def test_each_member_of_a_chat_agrees_for_their_own_messages(home, write, invent, chat):
    own, lumi, tavo = invent(5, seed=1), invent(6, seed=2), invent(6, seed=3)
    home.workspace.add(write("own.txt", own))
    file = write("chat.txt", chat(lumi, "Lumi") + chat(tavo))
    home.add(file, by="Lumi", consent="private")
    assert "Tavo's own messages may be published" in home.add(file, by="Tavo", consent="publish")
    assert home.published == own + tavo
    home.add(file, by="Lumi", consent="publish")
    home.add(file, by="Tavo", consent="private")
    home.add(file, consent="publish")
    assert home.published == own + lumi
    write("chat.txt", chat(lumi, "Lumi") + chat([*tavo, "Tämi koro."]))
    home.add(file, by="Tavo", consent="publish")
    assert home.published == [*own, *tavo, "Tämi koro."]


def test_a_change_of_consent_names_what_was_given_before(home, write, invent):
    home.workspace.add(write("own.txt", invent(5, seed=1)))
    home.add(write("a.txt", invent(12)), by="Ana Lumi", consent="publish")
    said = home.add(by="Ana Lumi", consent="private")
    assert "still published: a.txt" in said
    home.follow(said)
    assert home.published == invent(5, seed=1)


def test_new_text_needs_a_consent(home, write, invent):
    assert "--consent" in home.add(write("a.txt", invent(12)), status=1)
    assert (home.sources, home.held) == ([], [])


CORRECTIONS = {
    "a word": lambda lines: [*lines[:-1], lines[-1].rsplit(" ", 1)[0] + "."],
    "the last two sentences": lambda lines: lines[:-2],
    "two others": lambda lines: lines[:1] + lines[3:],
    "accents": lambda lines: [line.replace("a", "ā") for line in lines],
    "the spelling": lambda lines: [line.replace("k", "qu").replace("i", "y") for line in lines],
}


@pytest.mark.parametrize("way", ["build", "add", "inbox"])
@pytest.mark.parametrize("count", [4, 80])
@pytest.mark.parametrize("change", CORRECTIONS)
def test_a_correction_replaces_its_source(home, write, invent, way, count, change):
    home.add(write("a.txt", invent(count)), by="Lumi", consent="publish")
    lines = CORRECTIONS[change](invent(count))
    if way == "build":
        home.workspace.add(write("a.txt", lines))
    elif way == "add":
        home.add(
            write("new/a v2.txt" if change == "a word" else "new/a.txt", lines),
            by="Lumi",
            consent="publish",
        )
    else:
        home.send("Lumi/a.txt", saved(lines))
    assert (home.published, home.sources, home.held) == (lines, [("Lumi", "publish")], [])


def test_an_outdated_copy_does_not_undo_a_correction(home, write, invent):
    old, lines = write("a.txt", [*invent(9), "Tämi kooro."]), [*invent(9), "Tämi koro."]
    home.workspace.add(old).add(write("corrected/a.txt", lines)).add(old)
    assert home.published == lines
    home.follow(home.add(old))
    assert home.published[-1] == "Tämi kooro."


CUTS = {
    "to 55%": lambda whole: whole[: len(whole) * 55 // 100],
    "to 95%, at a line's end": lambda whole: whole[
        : whole.rindex(b"\n", 0, len(whole) * 95 // 100) + 1
    ],
    "in the last line": lambda whole: whole[:-12],
    "of a corrected file": lambda whole: b"Nu " + whole[: len(whole) * 9 // 10],
    "without its middle": lambda whole: saved(whole.decode().splitlines()[::2]),
}


@pytest.mark.parametrize("way", ["build", "add", "inbox"])
@pytest.mark.parametrize("cut", CUTS)
def test_a_shorter_file_is_held_until_a_person_says_it_is_meant(home, write, invent, way, cut):
    home.add(write("a.txt", invent(100)), by="Lumi", consent="publish")
    part = CUTS[cut](saved(invent(100)))
    if way == "build":
        with chdir(home.root):
            home.workspace.add(write("a.txt", part))
    elif way == "add":
        home.add(write("new/a.txt", part), by="Lumi", consent="publish", status=1)
    else:
        home.send("Lumi/a.txt", part)
    (held,) = quarantine.held(home.root)
    assert (home.published, held.path.read_bytes()) == (invent(100), part)
    home.follow(held.reason)
    assert (home.published, home.held) == (part.decode().strip().splitlines(), [])
    assert home.sources == [("Lumi", "publish")]


def test_the_whole_file_clears_its_cut_copies(home, invent, zipped):
    whole = saved(invent(100))
    archive = zipped("all.zip", {"b.txt": saved(invent(40, seed=1))}).read_bytes()
    home.add(by="Lumi", consent="publish")
    assert "Added" in home.send("Lumi/a.txt", whole[:2000])
    home.send("Lumi/a (1).txt", whole[:1000])
    home.send("Lumi/other name.txt", whole[:1502])
    home.send("Lumi/all.zip", archive[:300])
    assert len(home.held) == 3
    home.send("Lumi/a (2).txt", whole)
    home.send("Lumi/all.zip", archive)
    assert (home.published, home.held) == (invent(100) + invent(40, seed=1), [])


def test_a_cut_copy_in_a_folder_is_no_second_source(home, write, invent):
    for name, size in {"a (1).txt": 1000, "a.txt": None, "z.txt": 1502}.items():
        folder = write(f"texts/{name}", saved(invent(100))[:size]).parent
    for _ in range(2):
        home.workspace.add(folder)
        assert (home.published, len(home.sources)) == (invent(100), 1)


@pytest.mark.parametrize("is_old_register", [False, True])
def test_a_changed_original_is_noticed_and_the_advice_works(
    home, write, zipped, invent, tmp_path, is_old_register
):
    def make(word):
        texts = [[*invent(9, seed), f"Tämi {word} {'ka' * seed}."] for seed in range(1, 5)]
        return (
            write("my texts/it's.txt", texts[0]).parent,
            zipped("all.zip", {"in/b.txt": saved(texts[1]), "c.txt": saved(invent(9, 7))}),
            write("d.txt", texts[2]),
            write("e.txt", texts[3] if word == "kooro" else texts[3][:3]),
        )

    folder, archive, private, short = make("kooro")
    home.workspace.add(folder, short, gone := write("drive/f.txt", invent(9, 8)))
    home.add(archive, by="Lumi", consent="publish")
    home.add(private, by="Tavo", consent="private")
    if is_old_register:
        old = [s.model_copy(update={"originals": (), "marks": ""}) for s in home.register.sources]
        save_register(home.workspace.raw, home.register.model_copy(update={"sources": tuple(old)}))
    before = home.sources
    shutil.rmtree(gone.parent)
    make("kooro")
    assert changed_originals(home.root) == []
    make("koro")
    with chdir(tmp_path):
        advice = changed_originals(home.root)
    assert len(advice) == 4
    for sentence in advice:
        home.follow(sentence, at=tmp_path)
    assert (changed_originals(home.root), home.sources) == ([], before)
    home.workspace.build()
    assert not any(b"kooro" in content for content in home.workspace.contents("data").values())


def test_a_claimed_file_in_raw_stays_private_when_it_is_edited(home, write, invent):
    home.workspace.add(write("own.txt", invent(5, seed=1)))
    (file := home.workspace.raw / "a.txt").write_bytes(saved(invent(12)))
    home.add(file, by="Lumi", consent="private")
    file.write_bytes(saved(invent(13)))
    assert home.published == invent(5, seed=1)
    (advice,) = changed_originals(home.root)
    assert "from Lumi, with consent: private" in home.follow(advice)


def related(home):
    home.workspace.build()
    write_related(home.root, CorpusSettings())
    return [s.text for s in read_records(home.root / "data/split/related.jsonl", Sentence)]


def test_related_text_is_claimed_and_private_text_waits(home, write, invent):
    home.workspace.add(write("own.txt", invent(20, seed=1)))
    file = write("cousin.txt", invent(12))
    home.add("--related", file, by="Lumi", consent="publish")
    assert related(home) == invent(12)
    for path in ("data/related/cousin.txt", file):
        home.add(path, by="Lumi", consent="private")
        (claim,) = home.register.claims
        assert (related(home), (home.root / claim.file).read_bytes()) == ([], file.read_bytes())
        assert "stays private" in home.add(path, by="Tavo", consent="publish")
        home.add(path, by="Lumi", consent="publish")
        assert related(home) == invent(12)
    home.add("--related", write("cousin.txt", invent(14)), by="Lumi", consent="publish")
    assert (related(home), len(home.sources), len(home.register.claims)) == (invent(14), 1, 1)


def test_withdrawn_text_cannot_come_back_as_related(home, write, invent):
    home.workspace.add(write("own.txt", invent(20, seed=1)))
    file = write("cousin.txt", invent(12))
    withdrawn = home.register.model_copy(update={"withdrawn": (content_hash(file),)})
    save_register(home.workspace.raw, withdrawn)
    assert "withdrawn" in home.add("--related", file, by="Tavo", consent="publish", status=1)
    (home.root / "data/related").mkdir(exist_ok=True)
    shutil.copy(file, home.root / "data/related")
    assert related(home) == []


def test_private_analyses_stay_where_they_are_and_are_not_used(home, write, invent):
    home.workspace.add(write("own.txt", invent(20, seed=1)))
    file = write("morphs.tsv", ["tamikoro\ttami-koro", "pelumiro\tpelu-miro"])
    home.set(morphology={"analyses": str(file)})
    for consent, words in [("publish", 2), ("private", 0), ("publish", 2)]:
        assert "not part of the corpus" in home.add(file, by="Lumi", consent=consent)
        home.workspace.build()
        assert len(list(allowed_analyses(Workspace(home.root), set(), set()))) == words
    assert ([claim.givers for claim in home.register.claims], len(home.sources)) == ([("Lumi",)], 1)


def test_a_linked_inbox_is_followed_once_it_is_accepted(home, write, invent):
    home.add(by="Lumi", consent="publish")
    file, link = write("shared/a.txt", invent(12)), home.root / "data/inbox/Lumi"
    link.rmdir()
    link.symlink_to(file.parent)
    (file.parent / "b.txt").symlink_to(other := write("elsewhere/b.txt", invent(12, seed=1)))
    said = home.take()
    assert "is a link" in said and file.exists()
    home.follow(said)
    assert "b.txt is a link" in home.take()
    assert (home.published, file.exists()) == (invent(12), False)
    link.unlink()
    link.symlink_to(other.parent)
    assert "not followed" in home.take() and other.exists()
