"""Real workspaces, driven through the real command."""

import io
import json
import lzma
import os
import shutil
import signal
import subprocess
import sys
import zipfile
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

import pytest
from filelock import FileLock
from ruamel.yaml import YAML

from tonguetip import Predictor
from tonguetip.releasing import history
from tonguetip.releasing.stored import release_name
from tonguetip.workspace import scaffold

SCRIPTS = Path(sys.executable).parent
# Loaded by every Python process of a run. It kills the one that is about to write a given file.
KILLER = """
import os, signal, sys
def kill(event, args):
    is_write = event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR)
    if is_write and str(args[0]).endswith(os.environ["KILL_AT"]):
        os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(kill)
"""


@dataclass(frozen=True)
class Folder:
    root: Path

    def start(self, program, *arguments, environment=None, **options):
        path = f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}"
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(
            [SCRIPTS / program, *arguments],
            cwd=self.root,
            env={**os.environ, "PATH": path, **(environment or {})},
            encoding="utf-8",
            **pipes | options,
        )

    def call(self, *command, check=True, typed="", **options):
        with self.start(*command, **options) as process:
            out, errors = process.communicate(typed)
        assert not check or process.returncode == 0, out + errors
        assert "Traceback" not in out + errors, out + errors
        return subprocess.CompletedProcess(command, process.returncode, out, errors)

    def __call__(self, *arguments, **options):
        return self.call("tonguetip", *arguments, **options)

    def kill(self, *arguments, at):
        """Run a command, and kill it when it is about to write the file `at`."""
        hook = Folder(self.root.parent).write("killer/sitecustomize.py", [KILLER]).parent
        path = os.pathsep.join(filter(None, [str(hook), os.environ.get("PYTHONPATH")]))
        done = self(*arguments, environment={"PYTHONPATH": path, "KILL_AT": at}, check=False)
        assert done.returncode == -signal.SIGKILL, at + done.stdout + done.stderr

    def git(self, *arguments):
        subprocess.run(["git", *arguments], cwd=self.root, check=True, capture_output=True)

    def commit(self):
        self.git("config", "user.name", "test")
        self.git("config", "user.email", "test@example.org")
        self.git("add", "--all")
        self.git("commit", "--message", "Settings")

    def read(self, name):
        return json.loads((self.root / name).read_bytes())

    def dvc_metrics(self):
        shown = json.loads(self.call("dvc", "metrics", "show", "--json").stdout)
        return shown[""]["data"]["build/metrics.json"]["data"]

    def edit(self, change):
        params = YAML().load(self.root / "params.yaml")
        change(params)
        YAML().dump(params, self.root / "params.yaml")

    def write(self, name, lines):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(lines), encoding="utf-8")
        return path

    def copy(self, target):
        return Folder(Path(shutil.copytree(self.root, target)))

    def offers(self, text, k=3):
        return [found.word for found in Predictor.load(self.root / "release").suggest(text, k)]

    def holding(self, words, *folders):
        """The files, and members of archives, that have one of the words in any encoding."""
        needles = [w.encode(code) for w in map(str.lower, words) for code in ENCODINGS]
        files = (p for f in folders or (".",) for p in (self.root / f).rglob("*") if p.is_file())
        return [
            name
            for path in files
            for name, data in _contents(str(path.relative_to(self.root)), path.read_bytes())
            if any(map((name.encode() + data).lower().__contains__, needles))
        ]

    @property
    def release(self):
        return release_name(self.root / "release")

    @property
    def decisions(self):
        return history.decisions(self.root)

    @property
    def outcomes(self):
        return [decision.outcome for decision in self.decisions]


ENCODINGS = ("utf-8", "utf-16-le", "utf-32-le")


def _contents(name, data):
    yield name, data
    if data.startswith(b"\xfd7zXZ"):
        yield from _contents(f"{name}/xz", lzma.decompress(data))
    elif data.startswith(b"PK") and zipfile.is_zipfile(io.BytesIO(data)):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for member in archive.namelist():
                yield from _contents(f"{name}/{member}", archive.read(member))


def _small(params):
    params["ngram"]["trials"].update(quick=1, standard=3)
    params["retraining"].update(settle_seconds=0, growth=100)


@pytest.fixture(scope="session")
def unbuilt():
    """`unbuilt(root, preset)`: a workspace with no text yet."""

    def make(root, preset="quick"):
        scaffold.prepare(root, "und", preset)
        Folder(root).edit(_small)
        return Folder(root)

    return make


@pytest.fixture(scope="session")
def folder():
    return Folder


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """`once(name, make)`: a workspace that is made once for all test processes."""
    shared = tmp_path_factory.getbasetemp()

    def find(name, make):
        root = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / name
        with FileLock(f"{root}.lock"):
            if not Path(f"{root}.made").exists():
                shutil.rmtree(root, ignore_errors=True)
                make(root)
                Path(f"{root}.made").touch()
        return Folder(root)

    return find


@pytest.fixture(scope="session")
def more(sentences):
    """Enough new text, with words of its own, for a challenger to win beyond doubt.

    One word in every line would be a planted one, and those lines would be left out.
    """
    own = ["zorvakim", "chavelomi", "hurvanesi", "jelvorati", "ovrakeshi", "vashtomeli", "irvokanu"]
    lines = sentences(250, seed=6)
    return [f"{line[:-1]} {word}." for line, word in zip(lines, cycle(own))]


@pytest.fixture(scope="session")
def first_release(once, unbuilt, sentences):
    def make(root):
        text = Folder(root.parent).write("owner.txt", sentences(100))
        unbuilt(root)("build", text, "--language", "und", "--out", ".")

    return once("first release", make)


@pytest.fixture(scope="session")
def second_release(once, first_release, more):
    """A copy of the first, with its Android app, retrained on `more` from one volunteer."""

    def make(root):
        copy = first_release.copy(root)
        copy("apk")
        text = Folder(root.parent).write("more.txt", more)
        copy("add", text, "--contributor", "Quelmira", "--consent", "publish")
        copy("retrain")

    return once("second release", make)


@pytest.fixture
def workspace(first_release, tmp_path):
    return first_release.copy(tmp_path / "año nuevo")
