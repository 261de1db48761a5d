"""params.yaml and blocklist.txt, as people edit them."""

from pathlib import Path

import pytest

from tonguetip.errors import UserError
from tonguetip.settings.params import load_settings
from tonguetip.storage.files import write_json
from tonguetip.workspace import Workspace, scaffold

PARAMS = Path(__file__).parents[1] / "params.yaml"


def edited(tmp_path, old, new):
    text = PARAMS.read_text(encoding="utf-8")
    line = text[: text.index(old)].count("\n") + 1
    (tmp_path / "params.yaml").write_text(text.replace(old, new, 1), encoding="utf-8")
    return tmp_path / "params.yaml", line


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("seed:", "sede:", "no setting 'sede'; the nearest is 'seed'"),
        ("size_mb:", "sizemb:", "no setting 'sizemb'; the nearest is 'size_mb'"),
        ("weight_decay:", "wieght_decay:", "the nearest is 'weight_decay'"),
        ("preset: standard", "preset: fast", "'quick', 'standard' or 'thorough'"),
        ("low: 1, high: 6}", "low: 1, high: 7}", "less than or equal to 6"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, old, new, message):
    path, line = edited(tmp_path, old, new)
    with pytest.raises(UserError, match=f"params.yaml, line {line}: .*{message}"):
        load_settings(path)


def test_building_again_keeps_the_users_choices(tmp_path):
    scaffold.prepare(tmp_path, "mi", "quick", "Māori: #1")
    params = tmp_path / "params.yaml"
    assert load_settings(params).corpus.credit == ""
    params.write_text(params.read_text("utf-8").replace("seed: 0", "seed: 7  # ours"), "utf-8")
    (tmp_path / "blocklist.txt").write_text("word\n", "utf-8")
    scaffold.prepare(tmp_path, "mi", "standard")
    assert (load_settings(params).seed, load_settings(params).preset) == (7, "standard")
    assert load_settings(params).corpus.name == "Māori: #1"
    assert "# ours" in params.read_text("utf-8")
    assert (tmp_path / "blocklist.txt").read_text("utf-8") == "word\n"


def test_a_folder_with_other_work_in_it_is_refused(tmp_path):
    (tmp_path / "build").mkdir()
    with pytest.raises(UserError, match="already has build"):
        scaffold.check(tmp_path, "mi")


def test_block_lists_as_people_save_them(tmp_path):
    write_json(tmp_path / "data/clean/orthography.json", {})
    path = tmp_path / "blocklist.txt"
    path.write_text("\ufeff# rude\r\n\r\n Ha’a  # very\r\nWHĀ, iti;\r\n", encoding="utf-8")
    assert Workspace(tmp_path).blocked() == ["ha'a", "wha\u0304", "iti"]
    path.write_text("one\ntwo words\n", encoding="utf-8")
    with pytest.raises(UserError, match="line 2: put one word on each line"):
        Workspace(tmp_path).blocked()
