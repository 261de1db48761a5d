"""params.yaml with settings left out, and with a schedule that cannot be kept."""

import pytest

from tonguetip.errors import UserError
from tonguetip.settings.params import complete_params, load_settings, new_params, write_params


@pytest.fixture
def path(tmp_path):
    write_params(new_params(), tmp_path / "params.yaml")
    return tmp_path / "params.yaml"


@pytest.mark.parametrize("section", list(new_params()))
def test_a_missing_section_takes_its_defaults(path, section):
    whole, params = load_settings(path), new_params()
    del params[section]
    write_params(params, path)
    assert load_settings(path) == whole
    assert complete_params(path) == [section]
    assert (complete_params(path), load_settings(path)) == ([], whole)


def test_missing_keys_are_added_beside_the_users_own(path):
    ours = "seed: 7  # ours\nbudget:\nsplit: {valid: 0.2}\n"
    ours += "rnn: {space: {dropout: {low: 0.1, high: 0.2}}}\n"
    path.write_text(ours, "utf-8")
    added, settings = complete_params(path), load_settings(path)
    assert {"budget", "split.test", "rnn.space.units"} <= set(added)
    assert not [key for key in added if key.startswith("rnn.space.dropout")]
    assert (settings.seed, settings.split.valid, settings.split.test) == (7, 0.2, 0.1)
    assert (settings.demo, settings.corpus.credit, settings.budget.size_mb) == (False, "", 10)
    assert "# ours" in path.read_text("utf-8")


@pytest.mark.parametrize(
    "line", ["0 25 * * x", "0 25 * * *", "0 0 30 2 *", "0 2 * *", "* * * * * *"]
)
def test_a_wrong_cron_line_is_refused(path, line):
    path.write_text(f"seed: 0\nretraining:\n  schedule: '{line}'\n", "utf-8")
    with pytest.raises(UserError, match="line 3: retraining.schedule: .*give minute, hour"):
        load_settings(path)


@pytest.mark.parametrize("line", ["*/15 8-17 * * mon-fri", "0 2 1,15 jan *", "0 0 L * *"])
def test_a_right_one_is_taken(path, line):
    path.write_text(f"retraining: {{schedule: '{line}'}}", "utf-8")
    assert load_settings(path).retraining.schedule == line
