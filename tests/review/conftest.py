"""A small workspace in an invented language, driven through the command line in this process."""

import csv
import os
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tonguetip.cli import main
from tonguetip.corpus.records import Sentence, read_records
from tonguetip.settings.params import new_params, write_params
from tonguetip.workspace import Workspace
from tonguetip_flows.stages import collect, ingest, layout, split

STORY = ["Wena tamiko suli pera.", "Koro lomi tamiko wena.", "Pera suli tamico, koro Hemi."]


class Centre:
    """A language centre's workspace, which is the current folder."""

    def __init__(self, capsys, monkeypatch):
        self._capsys, self._monkeypatch = capsys, monkeypatch

    def __call__(self, *arguments, fails=False):
        """Run `tonguetip`, and give what it printed."""
        self._capsys.readouterr()
        self._monkeypatch.setattr(sys, "argv", ["tonguetip", *arguments])
        has_failed = True
        with suppress(SystemExit):
            main.main()
            has_failed = False
        out, errors = self._capsys.readouterr()
        assert has_failed == fails, out + errors
        return errors if fails else out

    def write(self, name, *lines):
        """Add lines to a file, as a person would at its end."""
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        with Path(name).open("a", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in lines)

    def give(self, name, lines, consent="publish", contributor="Ana"):
        self.write(f"../{name}", *lines)
        self("add", f"../{name}", "--contributor", contributor, "--consent", consent, "--trust")

    def set(self, old, new):
        params = Path("params.yaml")
        params.write_text(params.read_text("utf-8").replace(old, new, 1), "utf-8")

    def words(self, line, name="line.txt"):
        """What the keyboard would learn from one line, with spaces for tabs."""
        Path("..", name).write_text(f"{line}\n", "utf-8")
        return self("read", f"../{name}", "--words").strip().replace("\t", " ")

    def run(self, *later):
        """Run ingest, and the later stages that are named."""
        self._capsys.readouterr()
        for stage in (ingest, *({"split": split, "layout": layout}[name] for name in later)):
            stage.run(Workspace(Path.cwd()))
        self.said = self._capsys.readouterr().out
        return Workspace(Path.cwd())

    def sentences(self):
        return read_records(self.run().root / "data/clean/sentences.jsonl", Sentence)

    def export(self):
        """The rows of a new CSV sheet, by their word."""
        Path("../out.csv").unlink(missing_ok=True)
        self("words", "export", "../out.csv")
        with Path("../out.csv").open(encoding="utf-8-sig", newline="") as file:
            return {row["word"]: row for row in csv.DictReader(file)}

    def take(self, *rows, header="word,keep,drop,correct to", fails=False):
        Path("../in.csv").write_text("\n".join([header, *rows]), "utf-8")
        return self("words", "import", "../in.csv", fails=fails)

    def stored(self):
        files = sorted(Path("data/review").iterdir())
        return "".join(file.read_text("utf-8") for file in files)


@pytest.fixture(scope="session")
def params(tmp_path_factory):
    path = tmp_path_factory.mktemp("params") / "params.yaml"
    write_params(new_params(), path)
    return path.read_bytes()


@pytest.fixture
def centre(tmp_path, params, capsys, monkeypatch):
    root = tmp_path / "home"
    root.mkdir()
    monkeypatch.chdir(root)
    monkeypatch.setattr(os, "environ", os.environ.copy())  # the command sets some
    (root / "params.yaml").write_bytes(params)
    collect.run(Workspace(root))
    centre = Centre(capsys, monkeypatch)
    centre.write("data/raw/story.txt", *STORY)
    return centre
