"""A workspace of invented text, with one error of each kind at a known line."""

import sys

import pytest

from tonguetip.cli.main import parser
from tonguetip.cli.proofread import run
from tonguetip.proofreading import classifier
from tonguetip.workspace import Workspace, scaffold
from tonguetip_flows.stages.ingest import ingest
from tonguetip_flows.stages.split import split

DAMAGED = {
    40: "Wu balizik fa kōrero fa kōreor.",
    80: "He korero nui wu balizik fa kōrero.",
    120: "Te whare nui o Aotear0a.",
    160: "Te whare nui oAotearoa.",
    200: "Te wh are nui o Aotearoa.",
}
USUAL = ["Te whare nui o Aotearoa", "He kōrero nui"]


@pytest.fixture(autouse=True)
def fewer_rounds(monkeypatch):
    monkeypatch.setattr(classifier, "MOST_ROUNDS", 3)


@pytest.fixture(scope="session")
def workspace(sentences, tmp_path_factory):
    root = tmp_path_factory.mktemp("workspace")
    scaffold.prepare(root, "mi", "quick")
    lines = sentences(700)
    lines = [f"{USUAL[i % 2]} {s.lower()}" if i % 5 == 0 else s for i, s in enumerate(lines)]
    for number, line in DAMAGED.items():
        lines[number - 1] = line
    lines[299] = DAMAGED[40]
    (root / "data/raw").mkdir(parents=True)
    (root / "data/raw/tales.txt").write_text("\n".join(lines), encoding="utf-8")
    chat = [f"1/2/24, 10:0{i} - Ana: Te whrae himitsu wu himitsu." for i in range(9)]
    (root / "data/raw/chat.txt").write_text("\n".join(chat), encoding="utf-8")
    found = Workspace(root)
    ingest(root, found.settings.corpus, found.settings.orthography)
    split(root, found.settings.split)
    return found


@pytest.fixture
def proofread(workspace, monkeypatch, capfd):
    """`proofread(*arguments)`: the lines that the command prints in the workspace."""
    monkeypatch.chdir(workspace.root)

    def call(*arguments):
        run(parser().parse_args(["proofread", *map(str, arguments)]))
        sys.stdout.flush()
        return capfd.readouterr().out.splitlines()

    return call
