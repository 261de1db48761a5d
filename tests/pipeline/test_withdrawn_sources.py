"""What a withdrawal does to the sources and says of them. Nothing here builds a keyboard."""

import argparse
import re
import shutil
import sys
import zipfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
from docx import Document

from tonguetip.cli import withdraw as command
from tonguetip.consent.intake import record_consent
from tonguetip.consent.names import Name
from tonguetip.consent.reading import excluded_speakers, read_sources
from tonguetip.consent.register import Claim, load_register, save_register
from tonguetip.consent.sources import Donation, add_sources
from tonguetip.consent.withdrawal import Withdrawal
from tonguetip.corpus.readers.file import Passage
from tonguetip.corpus.withdrawn_text import WithdrawnText
from tonguetip.errors import UserError
from tonguetip.storage.locking import locked
from tonguetip.workspace import Workspace
from tonguetip_flows.stages.ingest import ingest

WORD, NAME = "zorvakim", "Quelmira"


class Home:
    """A workspace with the owner's text. Its `withdraw` stops short of the purge and the build."""

    def __init__(self, folder, capsys):
        self.folder, self.root, self.raw = folder, folder.root, folder.root / "data/raw"
        self.write, self.holding, self._capsys = folder.write, folder.holding, capsys

    def give(self, name, lines=None, by=""):
        path = self.root.parent / name if lines is None else self.write(f"../{name}", lines)
        add_sources(self.raw, [path], Donation(by, "publish"))
        if by:
            record_consent(self.root, by, "publish", may_widen=True)

    def change_register(self, **changes):
        save_register(self.raw, load_register(self.raw).model_copy(update=changes))

    def texts(self):
        register = load_register(self.raw)
        found = read_sources(self.raw, register, Workspace(self.root).settings.corpus)
        readings = [reading for *_, reading in found]
        excluded = excluded_speakers(self.raw, register, readings)
        return [p.text for r in readings for p in r.passages if p.speaker not in excluded]

    def withdraw(self, name=NAME, theirs=(), not_theirs=()):
        """Give what the command prints. It fails unless that has "Withdrawn."."""
        files = {"theirs": list(map(Path, theirs)), "not_theirs": list(map(Path, not_theirs))}
        self._capsys.readouterr()
        error = ""
        try:
            command.run(argparse.Namespace(name=name, yes=True, earlier=False, **files))
        except UserError as raised:
            error = str(raised)
        said = self._capsys.readouterr().out + error
        assert ("withdrawn" in said.lower()) == ("Withdrawn." in said) == (not error), said
        return said


@pytest.fixture(scope="module")
def blank(unbuilt, tmp_path_factory):
    return unbuilt(tmp_path_factory.mktemp("blank") / "home")


@pytest.fixture
def home(blank, tmp_path, capsys, monkeypatch, sentences):
    home = Home(blank.copy(tmp_path / "home"), capsys)
    home.give("owner.txt", sentences(30))
    monkeypatch.chdir(home.root)
    monkeypatch.setattr(command, "finish_withdrawal", lambda _: False)
    monkeypatch.setattr(command, "_rebuild", lambda _: None)
    return home


@pytest.fixture
def hers(sentences):
    """Long and short sentences, each with a word of her own."""
    lines = sentences(24, seed=7)
    short = (f"{line.split()[1].title()} {WORD}." for line in lines)
    long = (f"{line[:-1]} {WORD} wu {line.split()[1]}." for line in lines)
    return [pair[i % 3 > 0] for i, pair in enumerate(zip(short, long, strict=True))][1:-1]


def word_file(path, paragraphs):
    """Each paragraph is cut into runs, as Word cuts it."""
    document = Document()
    for text in paragraphs:
        paragraph = document.add_paragraph(text[:3])
        paragraph.add_run(text[3:]).bold = True
    document.save(path)
    return path


EXTRA = "Fa dunoruti ye kepalaren wu somitozikama fa lalu."
COPIES = {
    "a line more": lambda lines: [*lines, EXTRA],
    "a line inside": lambda lines: [*lines[:4], EXTRA, *lines[4:]],
    "one paragraph": lambda lines: [" ".join([EXTRA, *lines])],
    "capitals, unpunctuated": lambda lines: [EXTRA, *(line.upper()[:-1] for line in lines)],
    "corrected": lambda lines: [EXTRA, *lines[:6], "Nga " + lines[6][3:], *lines[7:]],
    "reordered": lambda lines: [EXTRA, *lines[::-1]],
    "relabelled": lambda lines: [f"B: {EXTRA}", *(f"A: {line}" for line in lines), "B: Ye."],
}


@pytest.mark.parametrize("copied", COPIES.values(), ids=COPIES)
def test_a_copy_loses_her_sentences_and_keeps_the_rest(copied, hers):
    remembered = WithdrawnText().including([[Passage(line, "") for line in hers]])
    lines = (line.rpartition(": ") for line in copied(hers))
    left = remembered.left_of([Passage(text, "", speaker) for speaker, _, text in lines])
    assert [passage.text for passage in left if passage.text != "Ye."] == [EXTRA]


def test_short_sentences_are_neither_given_away_nor_taken_from_others(hers):
    greeting = Passage("Kia ora, e hoa.", "")
    remembered = WithdrawnText().including([[greeting, *(Passage(line, "") for line in hers)]])
    assert min(block.length for block in remembered.blocks) >= 30
    theirs = [Passage(EXTRA, ""), greeting, Passage(hers[2], "")]
    assert remembered.left_of(theirs) == theirs


def test_copies_that_were_sent_before_lose_her_text(home, hers, sentences):
    word_file(home.root.parent / "copy.docx", [*sentences(60, 3), *hers])
    home.give("copy.docx", by="Tavo")
    home.give("story.txt", hers, by=NAME)
    home.write("data/related/kin.txt", [EXTRA, *hers[:6]])
    home.write(f"data/raw/{NAME}/loose.txt", hers[3:])
    with zipfile.ZipFile(home.root / "data/inbox/Tavo/both.zip", "w") as archive:
        archive.writestr("a.txt", "\n".join(hers))
        archive.writestr("b.txt", EXTRA)
    assert "copy.docx (from Tavo), keeping only" in home.withdraw()
    assert home.holding([WORD, NAME]) == []
    assert home.texts() == sentences(30) + sentences(60, 3)
    assert len(home.holding([EXTRA], "data/related", "data/inbox")) == 2

    home.write("data/raw/later.txt", [*hers, EXTRA])
    assert home.texts() == [*sentences(30), *sentences(60, 3), EXTRA]


@pytest.mark.parametrize("name", [NAME, "Ọ̀ṣun", "सीता"])
def test_long_turns_go_with_the_name_in_the_files_name(home, hers, sentences, name):
    theirs = sentences(8, 4)
    turns = [("Tavo", theirs[:4]), (name, hers[:4]), ("Tavo", theirs[4:]), (name, hers[4:8])]
    lines = [f"{speaker}: " + "\n".join(turn) for speaker, turn in turns]
    home.give(f"{name}_interview.txt", lines, by="Lumi")
    assert "Withdrawn." in home.withdraw(name)
    assert home.holding([WORD, name]) == []
    assert home.texts() == sentences(30) + theirs


@pytest.mark.parametrize(
    "line",
    [
        "Ana Ruiz: ye",
        "ANA RUÍZ We went",
        "[00:01] Ana Ruiz - ye",
        "(Ana Ruiz) ye",
        "Ana: ye",
        "Doña Ana Ruiz (laughs): ye",
        "12,Ana Ruiz,ye",
        "\\sp Ana Ruiz",
        '<TIER PARTICIPANT="Ana_Ruiz">',
        "A story told by Ana Ruiz.",
    ],
)
def test_a_label(line):
    assert Name("Ana Ruiz").labels(line)


@pytest.mark.parametrize(
    "line",
    [
        "Ana went home.",
        "Ana, come here.",
        "We saw Ana.",
        "3/4/24, 9:02 - Tavo: Gracias Ana",
        "Tavo: Ana is here",
        "She said, Ana, come.",
        "Ana's house",
    ],
)
def test_a_mention(line):
    assert Name("Ana").is_in(line) and not Name("Ana").labels(line)
    assert not Name("Ana").is_in(line.replace("Ana", "Anaru Tiana"))


def test_what_cannot_be_settled_is_listed_and_each_fix_works(home, hers, sentences):
    home.give("story.txt", hers, by=NAME)
    home.give("play.txt", [*sentences(9, 2), f"{NAME} — Wu lisp.", f"Ye {NAME} fa."], by="Tavo")
    home.give(f"{NAME}Songs.txt", sentences(9, 3))
    word_file(home.root.parent / "notes.docx", [*sentences(9, 4), f"[{NAME}] Ye lisp."])
    home.give("notes.docx")
    (home.root / "data/inbox/Tavo/voice.opus").write_bytes(b"OggS\0\0\xff")
    (home.root / "data/inbox/Tavo/.DS_Store").write_bytes(b"\0\0Bud1")
    home.write("blocklist.txt", [NAME])
    said = home.withdraw()
    assert home.holding([WORD]) == []
    assert "play.txt (from Tavo)], line 10: their name" in said
    assert "paragraph 10: their name" in said
    listed = said.partition("Not settled")[2].splitlines()[1:5]
    play, songs, notes, voice = (line.split()[0].strip(":") for line in listed)

    home.write(play, [*sentences(9, 2), f"Ye {NAME} fa."])
    assert "Not settled" in home.withdraw(theirs=[songs, notes])
    said = home.withdraw(theirs=[songs, notes], not_theirs=[voice])
    assert all(part in said for part in ("Withdrawn.", "blocklist.txt, line 1", "], line 10\n"))
    assert home.texts() == [*sentences(30), *sentences(9, 2), f"Ye {NAME} fa."]


def test_a_speaker_under_a_like_name_is_asked_about(home, hers, sentences):
    rows = [*(f"Tavo,{s}" for s in sentences(9, 2)), *(f"Quelmíra Os,{s}" for s in hers)]
    home.give("talk.csv", ["speaker,text", *rows])
    home.give("own.txt", sentences(9, 3), by=NAME)
    assert 'tonguetip withdraw "Quelmíra Os"' in home.withdraw()
    home.withdraw("Quelmíra Os")
    assert "Withdrawn." in home.withdraw()
    assert home.holding([WORD]) == []


def test_a_consent_with_no_text_is_not_called_a_withdrawal(home, hers):
    home.give("unclaimed.txt", hers)
    record_consent(home.root, NAME, "private", may_widen=True)
    assert "no text is recorded as theirs" in home.withdraw()
    assert "Withdrawn." in home.withdraw(theirs=["unclaimed.txt"])
    assert home.holding([WORD, NAME]) == []
    for unknown in ("Nobody", " "):
        assert "has that name" in home.withdraw(unknown)
    for wrong in ("data", "data/raw/added", str(home.raw), ".", "../owner.txt", "params.yaml"):
        assert "name one file" in home.withdraw("Nobody", theirs=[wrong])


def test_a_speaker_stays_excluded_when_their_only_file_goes(home, hers, sentences):
    home.give("talk.txt", [f"{(NAME, 'Tavo')[i % 2]}: {s}" for i, s in enumerate(hers)], by=NAME)
    home.change_register(exclude_speakers=("Tavo",))
    home.withdraw()
    assert home.texts() == sentences(30)
    home.give(
        "next.txt", [f"{('Lumi', 'Tavo')[i % 2]}: {s}" for i, s in enumerate(sentences(8, 2))]
    )
    assert home.texts() == sentences(30) + sentences(8, 2)[::2]


def test_related_text_and_analyses_go_but_a_file_outside_is_only_given_up(home, hers):
    home.write("data/related/kin.txt", hers)
    home.write("tags.tsv", [f"{WORD}\tNOUN"])
    outside = home.write("../morphs.tsv", [f"{WORD}\tzor-vakim"]).resolve()
    home.folder.edit(lambda params: params["morphology"].update(analyses=str(outside)))
    home.folder.edit(lambda params: params["tagging"].update(text="tags.tsv", enabled=True))
    files = ("data/related/kin.txt", "tags.tsv", str(outside))
    home.change_register(claims=tuple(Claim(file=file, contributor=NAME) for file in files))
    assert f"Delete them yourself:\n  {outside}" in home.withdraw()
    assert outside.exists() and home.holding([WORD, NAME]) == []
    settings = Workspace(home.root).settings
    assert (settings.morphology.analyses, settings.tagging.text) == ("data/raw", "data/raw")


def test_a_label_that_is_left_in_a_remainder_can_be_edited_out(home, hers, sentences):
    turns = [f"{(NAME, 'Tavo')[i % 2]}: {(s, EXTRA)[i % 2]}" for i, s in enumerate(hers[:8])]
    home.give("talk.txt", [*turns, f"{NAME} — Ye {WORD}."], by="Lumi")
    file, line = re.search(r"(\S+) \[talk.txt .*, line (\d+)", home.withdraw()).groups()
    lines = Path(file).read_text("utf-8").splitlines()
    del lines[int(line) - 1]
    home.write(file, lines)
    assert "Withdrawn." in home.withdraw()
    assert home.texts() == [*sentences(30), *[EXTRA] * 4]


def test_a_file_that_cannot_be_edited_is_replaced_by_its_text(home, sentences):
    word_file(home.root.parent / "book.docx", [*sentences(20, 2), f"{NAME} — Ye {WORD}."])
    home.give("book.docx", by="Tavo")
    assert "with --trust" in home.withdraw()
    add_sources(home.raw, [home.write("../book.txt", sentences(20, 2))], Donation(trust=True))
    assert "Withdrawn." in home.withdraw()
    assert home.holding([WORD]) == []


def test_a_chat_that_another_member_gave_too_becomes_theirs_and_stays_private(home, hers):
    turns = [f"{(NAME, 'Tavo')[i % 2]}: {(s, EXTRA)[i % 2]}" for i, s in enumerate(hers[:8])]
    chat = home.write("data/raw/chat.txt", [f"3/14/24, 9:02 - {turn}" for turn in turns])
    add_sources(home.raw, [chat], Donation(NAME, "publish"))
    add_sources(home.raw, [chat], Donation("Tavo", "private"))
    assert "Withdrawn." in home.withdraw()
    _, source = load_register(home.raw).sources
    assert (source.givers, source.consent) == (("Tavo",), "private")
    assert home.holding([EXTRA]) == [f"data/raw/{source.file}"]
    assert home.holding([WORD, NAME]) == []


def test_a_copy_that_is_sent_later_goes_in_without_her_text(home, hers, sentences):
    home.give("story.txt", hers, by=NAME)
    home.withdraw()
    word_file(home.root.parent / "again.docx", [*hers, *sentences(9, 2)])
    home.give("again.docx", by="Tavo")
    assert home.texts() == sentences(30) + sentences(9, 2)
    assert home.holding([WORD]) == []


def test_a_shared_cache_that_was_in_use_is_named(home, hers, tmp_path, monkeypatch):
    home.give("story.txt", hers, by=NAME)
    monkeypatch.setenv("DVC_GLOBAL_CONFIG_DIR", str(tmp_path))
    monkeypatch.setenv("DVC_SITE_CACHE_DIR", str(tmp_path / "site"))
    home.write("../config", ["[cache]", "dir = shared"])
    home.write(".dvc/config", ["[core]", "    no_scm = true"])
    home.write(".dvc/tmp/btime", [])
    assert f"cache is set to {tmp_path.resolve() / 'shared'}" in home.withdraw()
    (home.root / ".dvc/config.local").unlink()
    assert "Withdrawn." in home.withdraw()


@pytest.mark.parametrize("has_run", [True, False])
def test_a_source_that_only_bears_her_name_is_renamed(home, hers, has_run):
    turns = [f"{(NAME, 'Tavo')[i % 2]}: {(s, EXTRA)[i % 2]}" for i, s in enumerate(hers[:8])]
    home.give(name := f"{NAME}_talk.txt", turns, by="Lumi")
    if has_run:  # and so is known to have had her turns
        settings = Workspace(home.root).settings
        ingest(home.root, settings.corpus, settings.orthography)
    home.write(next(home.raw.glob("added/*talk.txt")), turns[1::2])
    if not has_run:
        assert "it is named after them" in home.withdraw()
    assert "Withdrawn." in home.withdraw(not_theirs=[] if has_run else [name])
    assert home.holding([NAME], "data/raw") == [] and home.texts()[-4:] == [EXTRA] * 4


def test_a_column_that_is_not_read_is_searched(home, sentences):
    rows = [f'"{line}", Tavo' for line in sentences(9, 2)]
    home.write("kept/list.csv", ["text, told", *rows, f'"Wu, {NAME}, ye.", Tavo', f"Ye., {NAME} "])
    assert "kept/list.csv, line 12: their name" in home.withdraw()


def test_what_was_made_from_a_listed_file_is_purged_once_it_is_edited(home, sentences):
    home.give("play.txt", [*sentences(9, 2), f"{NAME} — Ye {WORD}."])
    settings = Workspace(home.root).settings
    ingest(home.root, settings.corpus, settings.orthography)
    assert "Not settled" in home.withdraw()
    assert not Withdrawal.of(Workspace(home.root), NAME).changes_the_corpus
    home.write(next(home.raw.glob("added/*play.txt")), sentences(9, 2))
    assert "every release, run and model" in home.withdraw()


class Killed(BaseException):
    pass


_changes_left = []  # before the process dies; it then makes no change until this is cleared


def _die(event, args):
    is_write = event == "open" and any(flag in str(args[1]) for flag in "wax")
    if _changes_left and (is_write or event in ("os.rename", "os.remove", "os.rmdir", "os.mkdir")):
        _changes_left[0] -= 1
        if _changes_left[0] < 0:
            raise Killed


def test_a_kill_at_any_write_changes_nothing_or_is_finished_by_the_next_lock(home, hers, tmp_path):
    talk = [f"{(NAME, 'Tavo')[i % 2]}: {(s, EXTRA)[i % 2]}" for i, s in enumerate(hers[:8])]
    home.give("story.txt", hers[8:], by=NAME)
    home.give("talk.txt", talk, by="Lumi")
    home.write("data/inbox/Lumi/next.txt", talk[:6])
    home.write(f"data/inbox/{NAME}/late.txt", [f"Ye {WORD}."])

    def state(root):
        files = (path for path in (root / "data").rglob("*") if path.is_file())
        return {path.relative_to(root): path.read_bytes() for path in files}

    sys.addaudithook(_die)
    before, states, saved = state(home.root), [], shutil.copytree("data", tmp_path / "saved")
    withdrawal = Withdrawal.of(Workspace(home.root), NAME)
    for allowed in count():
        _changes_left.append(allowed)
        with suppress(Killed):
            withdrawal.carry_out()
        survived = _changes_left.pop() >= 0
        with locked(home.root):
            states.append(state(home.root))
        if survived:
            break
        shutil.rmtree("data")
        shutil.copytree(saved, "data")
    untouched = states.count(before)
    assert untouched > 5 and len(states) > untouched + 5
    assert states[untouched:] == states[-1:] * (len(states) - untouched)
    assert home.holding([WORD, NAME]) == []
