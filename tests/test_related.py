"""Text in related languages: what is read, what it teaches, and what it must not."""

from dataclasses import replace

import numpy as np
import pytest

from tonguetip import Predictor
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.related_text import write_related
from tonguetip.errors import UserError
from tonguetip.evaluation.simulation import simulate
from tonguetip.export.graph import export
from tonguetip.models.counts.borrowing import borrow
from tonguetip.models.counts.tables import count_orders
from tonguetip.models.mixture import mixer
from tonguetip.models.model import Fit, Material, Model
from tonguetip.models.networks import pretraining
from tonguetip.models.text import Text
from tonguetip.settings.domains import first_values
from tonguetip.settings.params import load_settings, template
from tonguetip.tuning.material import load_material
from tonguetip.tuning.search import FamilySearch
from tonguetip.workspace import Workspace

ORTHOGRAPHY = Orthography()


def dialect(lines):
    """The invented language's neighbour, with one particle and one ending of its own."""
    return [line.replace("fa ", "fo ").replace("ruti", "rutu") for line in lines]


@pytest.fixture(scope="module")
def material(sentences):
    related = Text.of(dialect(sentences(1500, seed=7)), ORTHOGRAPHY)
    return Material(Text.of(sentences(40), ORTHOGRAPHY), ORTHOGRAPHY, 3_000_000, related)


@pytest.fixture
def root(tmp_path, split_workspace, sentences):
    parts = {"train": sentences(40), "valid": sentences(30, 1), "test": ["Ko te whānau."]}
    split_workspace(tmp_path, ORTHOGRAPHY, **parts)
    (tmp_path / "data/related").mkdir(exist_ok=True)
    return tmp_path


def with_related(root):
    write_related(root, Workspace(root).settings.corpus)
    return Workspace(root)


def test_repeats_and_the_corpus_own_sentences_are_left_out(root, sentences):
    lines = ["Fo ha’a.", "FO HA'A!", "ko te whanau", sentences(30, 1)[3], "Wu 0123456789 zik"]
    (root / "data/related/a.txt").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    (root / "data/related/b.srt").write_text("1\n00:00:01,000 --> 00:00:02,000\nFo ren\n", "utf-8")
    assert (
        " ".join(load_material(with_related(root), "train").related.tokens)
        == ". fo ha'a . wu zik . fo ren"
    )


def test_a_folder_with_only_notes_changes_nothing(root):
    name = FamilySearch(with_related(root), "ngram").study.name
    for note in ("README.md", ".gitkeep", "Thumbs.db"):
        (root / "data/related" / note).write_text("Put files here.", encoding="utf-8")
    assert load_material(with_related(root), "train").related is None
    assert FamilySearch(Workspace(root), "ngram").study.name == name


@pytest.mark.parametrize(
    ("content", "cause"), [("", "empty"), ("1/2/24, 10:00 - Ana: fo ren\n" * 4, "private")]
)
def test_a_bad_file_is_named(root, content, cause):
    (root / "data/related/bad.txt").write_text(content, encoding="utf-8")
    with pytest.raises(UserError, match=f"bad.txt.*{cause}"):
        load_material(with_related(root), "train")


@pytest.mark.parametrize(("helps", "weight"), [(True, 1), (False, 0)])
def test_validation_decides_whether_related_text_is_used(root, sentences, helps, weight):
    lines = dialect(sentences(600, seed=7))
    text = "\n".join(lines if helps else (line[::-1] for line in lines))
    (root / "data/related/other.txt").write_text(text, encoding="utf-8")
    search = FamilySearch(with_related(root), "ngram")
    for number in range(2):
        search.study.attempt(number, search.objective)
    first, second = (trial.params for trial in search.study.ended.values())
    assert second == first | {"related_speller": 0}
    assert search.study.best().choices["related_speller"] == weight


def test_rows_count_by_their_weights():
    history, tokens = np.array([[1], [2], [2], [9]]), np.array([5, 5, 5, 5])
    tables, extensions = count_orders(history, tokens, 9, np.array([0.25, 1, 0.5, 0.125]))
    assert tables[1].count.tolist() == [0.25, 1.5]
    assert extensions[0].tolist() == [0.25 + 1 + 0.125]


def test_words_weigh_by_how_native_they_look(material):
    weights = borrow(material.related, material.lexicon, 0.5)
    foreign, native = ([w for word, w in weights.items() if word[-2:] == e] for e in ("tu", "si"))
    assert np.mean(foreign) < np.mean(native)
    assert 0 < min(weights.values()) <= max(weights.values()) <= 0.5
    assert borrow(Text.of(["Привет, мир."], ORTHOGRAPHY), material.lexicon, 1) == {}


def test_related_text_saves_presses_and_adds_no_known_word(material, sentences, tmp_path):
    valid, saved = Text.of(sentences(60, seed=1), ORTHOGRAPHY), []
    for weight in (0, 1):
        chosen = material.chosen(choices := {"related_speller": weight})
        held_out = mixer.HeldOut.of(valid, chosen.lexicon, chosen.speller)
        fit = Fit({}, mixer.fit(held_out, material.experts(choices, {}), None)[0], {})
        export(Model.of("ngram", choices, material, fit), tmp_path / str(weight))
        predictor = Predictor.load(tmp_path / str(weight))
        saved.append(simulate(predictor, sentences(100, seed=2), [3]).saved())
    assert saved[1] > saved[0] + 1
    assert (tmp_path / "0/words.tsv").read_bytes() == (tmp_path / "1/words.tsv").read_bytes()
    assert "fo" not in [found.word for text in ("ye ", "ye f") for found in predictor.suggest(text)]


def test_pretraining_makes_held_out_words_likelier(material, sentences):
    valid = Text.of(sentences(200, seed=1), ORTHOGRAPHY)
    defaults = load_settings(template("params.yaml"))
    space = defaults.rnn.space_for("standard") | defaults.related.space(has_network=True)
    choices = first_values(space) | {"embedding": 32, "units": 32}
    alone, helped = (
        pretraining.train("rnn", choices, given, 0, valid=valid).held_out
        for given in (replace(material, related=None), material)
    )
    assert np.log(helped[helped > 0]).mean() > np.log(alone[alone > 0]).mean()
