from pathlib import Path

import pytest
from pydantic import ValidationError
from ruamel.yaml import YAML

from tonguetip.corpus.account import load_account
from tonguetip.corpus.settings import CorpusSettings, OrthographySettings, SplitSettings

PARAMS = Path(__file__).parents[2] / "params.yaml"
ENGLISH = """We went down to the river in the morning and the children came with us. It was cold, so
we made a fire and sat there for a while. My mother said that the fish would come when the rain was
over. Then we walked back to the house, and she told us a story about the old people and how they
lived. I think that it was a good day, and we will go there again when there is time."""


@pytest.mark.parametrize(
    ("written", "sentences"),
    [
        ("Tämi xxx koro [laughs] (.) wena LAUGH.", ["Tämi koro wena ."]),
        ("Tämi ((door)) koro (0.5) <unclear> (laughs) wena", ["Tämi koro wena"]),
        ("Tämi ko[r]o (pelu miro) wena", ["Tämi koro (pelu miro) wena"]),
        ("Koro koro wena.", ["Koro koro wena."]),
        ('Tämi "koro!" Wena 3.5 pelu… miro', ['Tämi "koro!"', "Wena 3.5 pelu…", "miro"]),
        ("Ko\xadro ﬁ\u200ena &amp; wena", ["Koro fina & wena"]),
        ("با تا؟ ما نا۔ لا", ["با تا؟", "ما نا۔", "لا"]),
        ("का मा।ना ता। ሀለ መሠ። ረ", ["का मा।", "ना ता।", "ሀለ መሠ።", "ረ"]),
    ],
)
def test_cleaning_and_sentence_splitting(read, write, written, sentences):
    assert read(write("a.txt", written)) == sentences


def test_the_rules_can_be_changed_and_each_step_is_counted(workspace, write):
    lines = ["Koro koro [wena] ERM, wena, wena.", "12 34", "TÃ¤mi koro.", "Pelu miro."]
    workspace.add(write("a.txt", lines)).build(marks=["ERM"], collapse_repeats=True)
    assert workspace.texts()[0] == "Koro [wena] , wena, wena."
    removed = load_account(workspace.path).sources[0].removed
    assert {step: (one.count, one.examples[0].place) for step, one in removed.items()} == {
        "marks": (1, "line 1"),
        "repeats": (1, "line 1"),
        "no words": (1, "line 2"),
        "damaged": (1, "line 3"),
    }


def test_read_follows_the_rules_of_the_workspace_it_is_run_in(read, write, tmp_path):
    params = PARAMS.read_text(encoding="utf-8").replace("FILLER|", "ERM|")
    (tmp_path / "params.yaml").write_text(params, encoding="utf-8")
    assert read(write("a.txt", "Koro ERM wena FILLER.")) == ["Koro wena FILLER."]


def test_params_yaml_shows_the_defaults():
    params = YAML(typ="safe").load(PARAMS)
    demo = {key: params["corpus"][key] for key in ("language", "name", "credit", "licence")}
    assert CorpusSettings(**params["corpus"]) == CorpusSettings(**demo)
    assert params["orthography"] == OrthographySettings().model_dump()
    assert params["split"] == SplitSettings().model_dump()


@pytest.mark.parametrize("mark", ["[laughs", "x*"])
def test_a_faulty_rule_is_refused(mark):
    with pytest.raises(ValidationError, match="regular expression|empty text"):
        CorpusSettings(marks=[mark])


@pytest.mark.parametrize("mixed", [True, False])
def test_a_contact_language_is_dropped_by_example(workspace, write, invent, mixed):
    english = [
        "The old man was in the house when we came.",
        "She said that they would walk to the hills.",
        "There was nothing for them in the garden.",
    ]
    workspace.add(write("a.txt", invent(50) + english * mixed)).build(contact_example=ENGLISH)
    assert workspace.texts() == invent(50)
