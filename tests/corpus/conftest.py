"""Fixtures for the corpus tests. Their text is an invented language."""

import argparse
import random
import zipfile
from pathlib import Path

import pytest

from tonguetip.cli import read as read_command
from tonguetip.consent.sources import Donation, add_sources
from tonguetip.corpus.records import Extra, Sentence, read_records
from tonguetip.corpus.settings import CorpusSettings, OrthographySettings, SplitSettings
from tonguetip_flows.stages.ingest import ingest
from tonguetip_flows.stages.split import split


class Workspace:
    def __init__(self, path):
        self.path = path
        self.raw = path / "data" / "raw"

    def add(self, *paths, default_tiers=(), **options):
        add_sources(self.raw, paths, Donation(**options), default_tiers)
        return self

    def build(self, orthography=None, **corpus):
        ingest(self.path, CorpusSettings(**corpus), OrthographySettings(**(orthography or {})))
        split(self.path, SplitSettings())
        return self

    def sentences(self):
        return read_records(self.path / "data/clean/sentences.jsonl", Sentence)

    def texts(self, part=None):
        path = f"data/split/{part}.jsonl" if part else "data/clean/sentences.jsonl"
        return [sentence.text for sentence in read_records(self.path / path, Sentence)]

    def extras(self):
        return read_records(self.path / "data/split/extras.jsonl", Extra)

    def contents(self, folder):
        files = sorted(path for path in (self.path / folder).rglob("*") if path.is_file())
        return {path.relative_to(self.path).as_posix(): path.read_bytes() for path in files}

    def edit_register(self, old, new):
        path = self.raw / "sources.yaml"
        head, _, body = path.read_text(encoding="utf-8").partition("version:")
        assert old in body
        path.write_text(f"{head}version:{body.replace(old, new, 1)}", encoding="utf-8")


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path / "workspace")


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / "files" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        content = "\n".join(content) + "\n" if isinstance(content, list) else content
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def zipped(write):
    def zipped(name, members):
        path = write(name, b"")
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for member, content in members.items():
                archive.writestr(member, content)
        return path

    return zipped


@pytest.fixture
def read(capsys, monkeypatch, tmp_path):
    """The lines that `tonguetip read` prints."""
    monkeypatch.chdir(tmp_path)

    def read(*files, tier=(), show=None):
        capsys.readouterr()
        read_command.run(argparse.Namespace(files=list(files), tier=list(tier), show=show))
        return capsys.readouterr().out.splitlines()

    return read


@pytest.fixture
def invent():
    """Different sentences over one vocabulary."""
    syllables = [consonant + vowel for consonant in "kmnprtw" for vowel in "aeiou"]
    vocabulary = [a + b for a in syllables[::2] for b in syllables[::3]]

    def invent(count, seed=0):
        chance = random.Random(seed)
        lines = (chance.choices(vocabulary, k=chance.randint(5, 9)) for _ in range(count))
        return [" ".join(words).capitalize() + "." for words in lines]

    return invent


@pytest.fixture
def chat():
    def chat(messages, sender="Tavo"):
        return [f"3/14/24, 9:{i % 60:02} - {sender}: {text}" for i, text in enumerate(messages)]

    return chat


@pytest.fixture
def eaf(write):
    """Tiers are (name, participant, parent, constraint, values), one value a second.

    The values of a subdivision are split at spaces.
    """

    def eaf(name, *tiers):
        slots = (f'<TIME_SLOT TIME_SLOT_ID="t{i}" TIME_VALUE="{i}000"/>' for i in range(99))
        xml = ["<ANNOTATION_DOCUMENT><TIME_ORDER>", *slots, "</TIME_ORDER>"]
        ids = {tier[0]: n for n, tier in enumerate(tiers)}
        for n, (tier, participant, parent, constraint, values) in enumerate(tiers):
            xml.append(
                f'<TIER TIER_ID="{tier}" PARTICIPANT="{participant}" '
                f'LINGUISTIC_TYPE_REF="{constraint or "default"}" '
                + (f'PARENT_REF="{parent}"' if parent else "")
                + ">"
            )
            for i, value in enumerate(values):
                for k, part in enumerate(value.split() if "Subdiv" in constraint else [value]):
                    tag = "REF_ANNOTATION" if parent else "ALIGNABLE_ANNOTATION"
                    link = f'TIME_SLOT_REF1="t{2 * i}" TIME_SLOT_REF2="t{2 * i + 1}"'
                    link = f'ANNOTATION_REF="a{ids[parent]}-{i}-0"' if parent else link
                    xml.append(
                        f'<ANNOTATION><{tag} ANNOTATION_ID="a{n}-{i}-{k}" {link}>'
                        f"<ANNOTATION_VALUE>{part}</ANNOTATION_VALUE></{tag}></ANNOTATION>"
                    )
            xml.append("</TIER>")
        for kind in ("Symbolic_Association", "Symbolic_Subdivision"):
            xml.append(f'<LINGUISTIC_TYPE LINGUISTIC_TYPE_ID="{kind}" CONSTRAINTS="{kind}"/>')
        return write(name, [*xml, "</ANNOTATION_DOCUMENT>"])

    return eaf


@pytest.fixture
def shared():
    folder = Path(__file__).parents[3] / "shared"
    if not (folder / "formats").is_dir():
        pytest.skip("needs the real files in ../shared, which are not part of the project")
    return folder
