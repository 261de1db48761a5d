"""Search spaces, as params.yaml writes them."""

import pytest

from tonguetip.errors import UserError
from tonguetip.settings.domains import Options, Range, first_values
from tonguetip.settings.params import load_settings, template

TEMPLATE = template("params.yaml").read_text(encoding="utf-8")
UNITS = "units: {first: 160, low: 128, high: 160, step: 16}"
WIDER_UNITS = "units: {low: 128, high: 512, step: 32}"
# As version 0.1 wrote it.
LISTS = """\
rnn:
  trials: {quick: 0, standard: 3, thorough: 50}
  space:
    cell: [lstm, gru]
    embedding: [80, 64]
    units: [160, 128]
    dropout: [0.3, 0.2, 0.4]
    subword_dropout: [0.3, 0.15]
    optimizer: [adam]
    learning_rate: [0.02, 0.01]
    weight_decay: [0.3, 0.15]
    batch_words: [512]
    epochs: [16]
    patience: [5]
    most_words: [2000000]
    order: [5, 3]
  wider:
    cell: [cifg]
    embedding: [50, 100, 128]
    learning_rate: [0.003, 0.001, 0.0001]

"""


@pytest.fixture
def edited(tmp_path):
    """`edited(old, new, ...)`: the settings of the template, with each first `old` replaced."""

    def load(*changes):
        text = TEMPLATE
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new, 1)
        (tmp_path / "params.yaml").write_text(text, encoding="utf-8")
        return load_settings(tmp_path / "params.yaml")

    return load


@pytest.mark.parametrize(
    ("written", "domain"),
    [
        ("96", Options((96,))),
        ("[96, 32, 96]", Options((96, 32))),
        ("{first: 40, low: 32, high: 64, step: 8}", Range(40, 32, 64, step=8)),
        ("{low: 32, high: 64, step: 8}", Range(48, 32, 64, step=8)),
        ("{low: 16, high: 256, log: true}", Range(64, 16, 256, log=True)),
    ],
)
def test_each_way_of_writing_a_hyperparameter(edited, written, domain):
    assert edited(UNITS, f"units: {written}").rnn.space_for("standard")["units"] == domain


def test_a_range_of_fractions_may_be_written_with_whole_numbers(edited):
    found = edited("penalty: {first: 0.5, low: 0.0, high: 2.0}", "penalty: {low: 0, high: 1}")
    assert found.awd_lstm.space.activation_penalty.start == 0.5


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (UNITS, "units: {low: 64, high: 32}", "low is above high; swap them"),
        (UNITS, "units: {first: 8, low: 32, high: 64}", "first must be from 32 to 64"),
        (UNITS, "units: {low: 32, high: 70, step: 8}", "32 plus a multiple of 8"),
        (UNITS, "units: {low: 32, high: 64, step: 0.5}", "give a whole step"),
        (UNITS, "units: {low: 32, high: 64, step: 8, log: true}", "no step"),
        (UNITS, "units: {low: 0, high: 64}", "greater than 0"),
        (UNITS, "units: {low: 32, hihg: 64}", "the nearest is 'high'"),
        (UNITS, "units: []", "at least 1 item"),
        (WIDER_UNITS, "units: [-4]", "greater than 0"),
        (WIDER_UNITS, "unit: [256]", "the nearest is 'units'"),
        ("cell: [lstm, gru]", "cell: {low: gru, high: lstm}", "write a list"),
        ("dropout: {first: 0.3, low: 0.2,", "dropout: {log: true, low: 0,", "low must be above 0"),
        ("learning_rate: {first: 0.02,", "learning_rate: {first: .nan,", "finite"),
    ],
)
def test_a_bad_space_is_named_with_its_line_and_the_fix(edited, old, new, message):
    line = TEMPLATE[: TEMPLATE.index(old)].count("\n") + 1
    with pytest.raises(UserError, match=f"params.yaml, line {line}: rnn.*{message}"):
        edited(old, new)


def test_heads_must_divide_every_embedding_of_a_range_and_of_the_wider_space(edited):
    for change in [
        ("embedding: 64\n    feed", "embedding: {low: 32, high: 64}\n    feed"),
        ("embedding: [128]", "embedding: [130]"),
    ]:
        with pytest.raises(UserError, match="transformer.*multiple of each number of heads"):
            edited(*change)


def test_the_lists_of_version_0_1_mean_what_they_did(edited):
    rnn = edited(TEMPLATE[TEMPLATE.index("rnn:\n") : TEMPLATE.index("transformer:\n")], LISTS).rnn
    assert rnn.space_for("standard")["embedding"] == Options((80, 64))
    wide = rnn.space_for("thorough")
    assert wide["embedding"] == Options((80, 64, 50, 100, 128))
    assert (wide["units"], wide["cell"].listed()) == (Options((160, 128)), ("lstm", "gru", "cifg"))
    assert first_values(wide) == first_values(edited().rnn.space_for("standard"))


@pytest.mark.parametrize(
    ("own", "wider", "joined"),
    [
        ("[96, 64]", "{low: 128, high: 256, step: 32}", Range(96, 64, 256, step=32)),
        ("[100]", "{low: 128, high: 256, step: 32}", Range(100, 100, 256)),
        ("{first: 32, low: 16, high: 64, log: true}", "[512]", Range(32, 16, 512, log=True)),
    ],
)
def test_wider_joins_lists_and_ranges_and_keeps_the_first_value(edited, own, wider, joined):
    rnn = edited(UNITS, f"units: {own}", WIDER_UNITS, f"units: {wider}").rnn
    assert rnn.space_for("thorough")["units"] == joined


def test_thorough_includes_the_thesis_spaces(edited):
    rnn = dict(embedding=[50, 100], cell=["lstm", "gru"], units=[128, 256, 512])
    rnn |= dict(optimizer=["sgd", "adam"], learning_rate=[1e-3, 1e-4], batch_words=[16, 32, 64])
    transformer = dict(layers=[2, 4], heads=[2, 4], embedding=[64, 128], dropout=[0.2, 0.3, 0.4])
    transformer |= dict(feed_forward=[256, 512, 1024], learning_rate=[1e-3, 1e-4, 1e-5])
    for family, thesis in [(edited().rnn, rnn), (edited().transformer, transformer)]:
        assert family.trials.thorough == 50
        for name, values in {**thesis, "patience": [5]}.items():
            allowed = family.space_for("thorough")[name].listed()
            if isinstance(allowed[0], float):
                assert min(allowed) <= min(values) <= max(values) <= max(allowed)
            else:
                assert set(values) <= set(allowed)
