import shutil
from itertools import product

import numpy as np
import pytest
from ruamel.yaml import YAML

from tonguetip import Predictor
from tonguetip.corpus.orthography import Orthography
from tonguetip.errors import UserError
from tonguetip.evaluation.simulation import simulate
from tonguetip.models.lexicon import Rows
from tonguetip.runtime.predictor import Suggestion
from tonguetip.settings.params import read_yaml
from tonguetip.storage.files import read_json
from tonguetip.tagging import hmm, sources
from tonguetip.tagging.reranker import Reranker
from tonguetip.tracking.runs import Tracker
from tonguetip.workspace import Workspace, scaffold
from tonguetip_flows.stages import tagging as stage
from tonguetip_flows.stages.ingest import ingest
from tonguetip_flows.stages.split import split

PLAIN = Orthography()
AFTER = {"ye": "SUBJECT", "wu": "OBJECT", "fa": "VERB"}


def tag(sentence):
    words = sentence.rstrip(".").split()
    tags = [tag for particle in words[::2] for tag in (particle.upper(), AFTER[particle.lower()])]
    return [*zip(words, tags, strict=True), (".", "PUNCT")]


@pytest.fixture(scope="module")
def tokens(sentences):
    return hmm.stream(map(tag, sentences(200)), PLAIN)


@pytest.fixture
def workspace_of(sentences, tmp_path):
    """`workspace_of(**tagging)`, whose corpus is a treebank."""

    def make(name="tales.conllu", **tagging):
        scaffold.prepare(tmp_path, "mi", "quick")
        params = read_yaml(tmp_path / "params.yaml")
        params["tagging"].update(enabled=True, **tagging)
        YAML().dump(params, tmp_path / "params.yaml")
        lines = sentences(150, 7)
        blocks = [
            "".join(f"{n}\t{w}\t_\t{t}" + "\t_" * 6 + "\n" for n, (w, t) in enumerate(tag(s), 1))
            for s in lines
        ]
        (tmp_path / "data/raw").mkdir(parents=True)
        (tmp_path / "outside.conllu").write_text("\n".join(blocks), encoding="utf-8")
        text = "\n".join(blocks if name.endswith("conllu") else lines)
        (tmp_path / "data/raw" / name).write_text(text, encoding="utf-8")
        workspace = Workspace(tmp_path)
        ingest(tmp_path, workspace.settings.corpus, workspace.settings.orthography)
        split(tmp_path, workspace.settings.split)
        return workspace

    return make


def test_punctuation_and_numbers_become_clause_markers():
    sentence = [
        ("“", "P"),
        ("Ye", "A"),
        ("12", "N"),
        ("ba", "B"),
        ("!", "P"),
        ("”", "P"),
        ("Ko", "C"),
    ]
    assert [word for word, _ in hmm.stream([sentence], PLAIN)] == [".", "ye", ",", "ba", ".", "ko"]


@pytest.mark.parametrize("order", [2, 3])
def test_the_forward_algorithm_sums_over_every_sequence_of_tags(tokens, order, monkeypatch):
    monkeypatch.setattr(hmm, "BEAM", 100)
    model, words = hmm.Hmm(tokens, order), ["zzz", "wu", "mama"]
    expected = np.zeros(len(model.tags))
    for path in product(range(len(model.tags)), repeat=4):
        rows = Rows.of([".", *(model.tags.words[i] for i in path)], model.tags)
        emitted = [model.emission(word, False)[i] for word, i in zip(words, path, strict=False)]
        expected[path[-1]] += model.model.probability(rows).prod() * np.prod(emitted)
    assert model.expected((".", *words)) == pytest.approx(expected / expected.sum())


def test_an_unseen_word_moves_up_where_its_ending_fits(tokens):
    pool = [
        Suggestion(w, False, 1, p) for w, p in [("xoruti", 0.2), ("xoren", 0.3), ("xozik", 0.1)]
    ]

    def first(text, weight):
        return Reranker(lambda *_: pool, PLAIN, hmm.Hmm(tokens, 3), weight).suggest(text, 1)[0].word

    assert [first("Ye x", 1), first("Ye baren wu x", 1)] == ["xoren", "xozik"]
    assert first("Ye baren wu x", 0) == "xoruti"


@pytest.mark.parametrize("given", [{}, {"name": "tales.txt", "text": "outside.conllu"}])
def test_only_training_sentences_are_learned_from(workspace_of, given):
    workspace = workspace_of(**given)
    train = [word.lower() for s in workspace.sentences("train") for word in PLAIN.words(s)]
    assert [word for word, _ in sources.tokens_of(workspace) if word != "."] == train


def test_naming_a_source_does_not_bring_back_what_the_corpus_left_out(workspace_of):
    workspace = workspace_of(text="data/raw/tales.conllu")
    learned, path = sources.tokens_of(workspace), workspace.root / "data/raw/tales.conllu"
    unpublished = "".join(f"{n}\thimitsu\t_\tX" + "\t_" * 6 + "\n" for n in (1, 2))
    path.write_text(f"{path.read_text(encoding='utf-8')}\n{unpublished}", encoding="utf-8")
    assert sources.tokens_of(workspace) == learned


def test_a_corpus_without_tags_is_explained(workspace_of):
    with pytest.raises(UserError, match="Set tagging.text"):
        sources.tokens_of(workspace_of(name="tales.txt"))


def test_the_stage_s_figures_are_those_of_the_predictor_and_the_stored_reranker(
    workspace_of, release
):
    workspace = workspace_of(trials={"quick": 2, "standard": 2, "thorough": 2})
    folder, valid = workspace.root / "build/tagging", workspace.held_out("valid")
    shutil.copytree(release, workspace.root / "build/candidate/held-out")
    stage.run(workspace)
    result = read_json(folder / "result.json")
    assert [path.name for path in folder.iterdir()] == ["result.json"]  # no copy of the text
    typists = {
        "without": Predictor.load(release),
        "reranked": Reranker.load(release, workspace.root),
    }
    for name, typist in typists.items():
        assert result[f"valid_keys_saved_3_{name}"] == simulate(typist, valid, [3]).saved()
    tracker = Tracker(workspace.root)
    (best,) = tracker.client.search_runs([tracker.experiment], "run_name = 'reranker best'")
    assert best.data.tags["verdict"] == result["verdict"]
    assert best.data.metrics["valid_keys_saved_9_without"] == result["valid_keys_saved_9_without"]
