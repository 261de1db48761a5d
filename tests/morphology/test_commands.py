"""`tonguetip segment` and the stage, with Optuna and MLflow."""

import io
import os
import subprocess
import sys

import pytest

from tonguetip.cli import segment as command
from tonguetip.cli.main import parser
from tonguetip.consent.sources import Donation, add_sources
from tonguetip.errors import UserError
from tonguetip.morphology.encoding import unpacked
from tonguetip.morphology.segmenter import Segmenter
from tonguetip.morphology.tuning import divide
from tonguetip.settings.params import load_settings, template
from tonguetip.storage.files import read_json
from tonguetip.tracking.runs import Tracker
from tonguetip.workspace import Workspace
from tonguetip_flows.stages import morphology as stage
from tonguetip_flows.stages.ingest import ingest
from tonguetip_flows.stages.split import split


def apart(*arguments, given="", then="pass"):
    """What `tonguetip segment` prints in a process of its own, which must have no other noise."""
    code = f"import sys; from tonguetip.cli.main import main; main(); {then}"
    done = subprocess.run(
        [sys.executable, "-c", code, "segment", *arguments],
        input=given.encode(),
        capture_output=True,
    )
    assert (done.returncode, done.stderr.decode()) == (0, "")
    return done.stdout.decode().replace(os.linesep, "\n")


def test_train_apply_and_score(root, examples, tmp_path, monkeypatch, capsys):
    def segment(*arguments):
        command.run(parser().parse_args(["segment", *map(str, arguments)]))
        return capsys.readouterr().out

    monkeypatch.chdir(tmp_path)
    for name, rows in zip(("train.tsv", "new.tsv"), examples, strict=True):
        lines = (f"{row.word}\t{'-'.join(row.surface)}\n" for row in rows)
        (tmp_path / name).write_text("".join(lines), encoding="utf-8")
    # Into the other tests' workspace, since each new MLflow store takes seconds to make.
    said = apart("train", "train.tsv", "--out", root, "--method", "semi_crf")
    assert "700 analysed words" in said and "held-out words: F1 over exact spans" in said
    tracker = Tracker(root)
    runs = {run.info.run_name: run.data for run in tracker.client.search_runs([tracker.experiment])}
    assert runs["semi_crf segmenter trial 0"].metrics["valid_f1"] > 95
    assert "exact spans 100.0" in segment("score", "new.tsv", "--model", root)
    with pytest.raises(UserError, match="is not a segmenter"):
        segment("apply", "--model", "elsewhere")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"a\n\xe9\n"), "utf-8"))
    with pytest.raises(UserError, match="Line 2 of the input"):
        segment("apply", "--model", root)

    word, cut = examples[1][0].word, "-".join(examples[1][0].surface)
    light = "assert not {'tensorflow', 'mlflow'} & set(sys.modules)"
    said = apart(
        "apply", "--model", root, given=f"\ufeff{word}\r\n\n{word}\u2028{word}", then=light
    )
    assert said == f"{cut}\n\n{cut}\u2028{cut}\n"


def test_a_canonical_segmenter_prints_only_its_words(examples, first_values, tmp_path):
    train, word = examples[0][:20], examples[1][0].word
    segmenter = Segmenter.fit("lstm", train, first_values("lstm") | {"epochs": 1}, 0)
    segmenter.save(tmp_path)
    assert apart("apply", "--model", tmp_path, given=word).splitlines() == segmenter.hyphenate(
        [word]
    )


def test_no_validation_word_is_a_training_word(examples):
    train, valid = divide([*examples[0], *(e._replace(word=e.word.upper()) for e in examples[0])])
    assert valid and not {e.word.lower() for e in train} & {e.word.lower() for e in valid}


@pytest.fixture(scope="module")
def root(tmp_path_factory, analyses, toolbox):
    """Ana's words may be published. Bo, who is excluded, and a private file cut them wrongly."""
    root = tmp_path_factory.mktemp("workspace")
    words = [surface for surface, _ in analyses(500)]
    wrong = [[word[:1], word[1:]] for word in map("".join, words)]

    def said(speaker, words):
        return [(speaker, words[i : i + 5]) for i in range(0, len(words), 5)]

    texts = {
        "publish": said("Ana", words) + said("Bo", wrong * 3),
        "private": said("Cy", wrong * 3),
    }
    for consent, sentences in texts.items():
        (root / f"{consent}.txt").write_text(toolbox(sentences), encoding="utf-8")
        add_sources(root / "data/raw", [root / f"{consent}.txt"], Donation(consent=consent))
    register = root / "data/raw/sources.yaml"
    text = register.read_text(encoding="utf-8")
    register.write_text(text.replace("speakers: []", "speakers: [Bo]"), encoding="utf-8")
    defaults = load_settings(template("params.yaml"))
    ingest(root, defaults.corpus, defaults.orthography)
    split(root, defaults.split)
    return root


def run_stage(root, analyses_file="data/raw"):
    params = template("params.yaml").read_text(encoding="utf-8")
    params = params.replace("method: ensemble", "method: crf")
    params = params.replace("analyses: data/raw", f"analyses: {analyses_file}")
    (root / "params.yaml").write_text(params, encoding="utf-8")
    workspace, folder = Workspace(root), root / "build/morphology"
    stage.run(workspace)
    train = {w.lower() for s in workspace.sentences("train") for w in s.strip(".").split()}
    return read_json(folder / "morphs.json"), Segmenter.load(folder), train


def test_the_stage_learns_only_from_published_training_words(root, analyses):
    written, segmenter, train = run_stage(root)
    truth = {"".join(surface): surface for surface, _ in analyses(500)}
    assert written == {"format": 1, "morphs": truth}
    assert {word for word in truth if segmenter.knows(word)} == train != set(truth)


def test_with_too_few_analyses_the_stage_learns_from_the_training_text(root):
    (root / "few.tsv").write_text("kuzoma\tku-zom-a\nwazoma\twa-zom-a\n", encoding="utf-8")
    written, segmenter, train = run_stage(root, "few.tsv")
    assert segmenter.method == "morfessor" and set(written["morphs"]) > train
    assert all(word == "".join(morphs) for word, morphs in written["morphs"].items())
    assert all(any(m in word for word in train) for m in unpacked(segmenter.weights["morphs"]))
