"""The suites in expectations/ decide what is reported and what stops a build."""

import copy
import json
import re

import pytest

from tonguetip.corpus.validation.defaults import BETWEEN, DEFAULTS
from tonguetip.corpus.validation.suite import write_default_suites
from tonguetip.corpus.validation.tables import MeasuredCorpus
from tonguetip.errors import UserError
from tonguetip.workspace import Workspace
from tonguetip_flows.stages.validate import validate


@pytest.fixture
def built(workspace, write, invent):
    workspace.add(write("a.txt", [*invent(40), "Koro zorblimaxu wena."])).build()
    write_default_suites(workspace.path)
    (workspace.path / "blocklist.txt").touch()
    return workspace


def stored(root, table):
    return json.loads((root / f"expectations/{table}.json").read_bytes())


def edit(root, table, change):
    suite = stored(root, table)
    change(suite["expectations"])
    (root / f"expectations/{table}.json").write_text(json.dumps(suite), encoding="utf-8")


def titled(expectations, title):
    return next(one for one in expectations if one.get("description") == title)


def page(workspace, **settings):
    (workspace.path / "params.yaml").write_text(json.dumps({"corpus": settings}), "utf-8")
    validate(Workspace(workspace.path))
    return (workspace.path / "reports/corpus.html").read_text(encoding="utf-8")


def test_columns_are_measurements(workspace, write):
    lines = ["Tämi tämi tämi tami ko=ro.", "He went to the w?na.", "Wena w\u0435na жаба."]
    tables = MeasuredCorpus(workspace.add(write("a.txt", lines)).build().path).tables
    assert not any(kind == "bool" for table in tables.values() for kind in table.dtypes)
    sentences, words = tables["sentences"], tables["words"].set_index("word")
    assert sentences["lost_letters"].tolist() == [0, 1, 0]
    assert sentences["other_language_share"].tolist() == [0, 3 / 12, 0]
    assert (words.at["tami", "variant_ratio"], words.at["tämi", "length"]) == (3, 5)
    assert words.loc[["wena", "w\u0435na", "жаба"], "main_script_share"].tolist() == [1, 0.75, 0]
    cyrillic = tables["characters"].set_index("character").loc["\u0435"]
    assert cyrillic.tolist() == [1, 4, 1, 1]  # once, beside four of e, in one word, spelt both ways


def test_the_files_are_stable_and_hold_nothing_of_the_corpus(built, tmp_path):
    write_default_suites(tmp_path / "empty")
    page(built, min_sentences=11)
    without_text = {p.name: p.read_bytes() for p in (tmp_path / "empty/expectations").iterdir()}
    assert built.contents("expectations") == {
        f"expectations/{n}": b for n, b in without_text.items()
    }


def test_a_threshold_and_a_severity_decide(built):
    assert "Over 8 letters" not in page(built)
    edit(
        built.path,
        "words",
        lambda all: titled(all, "Very long words")["kwargs"].update(max_value=8),
    )
    assert re.search(r"(?s)Over 8 letters.*zorblimaxu.*a\.txt, line 41", page(built))
    edit(
        built.path, "words", lambda all: titled(all, "Very long words").update(severity="critical")
    )
    with pytest.raises(UserError, match=r"a\.txt, line 41: Over 8 letters"):
        page(built)


def test_min_sentences_counts_until_its_expectation_is_removed(built):
    with pytest.raises(UserError, match="41 different sentences .* 42 are needed"):
        page(built, min_sentences=42)
    edit(built.path, "sentences", lambda all: all.remove(titled(all, "Enough sentences")))
    assert "Enough sentences" not in page(built, min_sentences=42)


@pytest.mark.parametrize(
    ("table", "kind", "kwargs", "message"),
    [
        ("words", "values_to_not_match_regex", {"column": "word", "regex": "x"}, "a.txt, line 41"),
        (
            "characters",
            "values_to_not_be_in_set",
            {"column": "character", "value_set": ["z"]},
            "41",
        ),
        ("sentences", "values_to_be_between", {"column": "words", "min_value": 4}, "line 41"),
        ("sources", "values_to_be_between", {"column": "words", "min_value": 999}, "a.txt: Not"),
        ("sentences", "max_to_be_between", {"column": "words", "max_value": 2}, "Observed: 9"),
    ],
)
def test_ones_own_expectation_is_reported_and_can_stop_a_build(built, table, kind, kwargs, message):
    own = {"type": f"expect_column_{kind}", "kwargs": kwargs, "severity": "warning"}
    own |= {"description": "<script>Ours", "notes": "Ask <b>Lumi</b>."}
    edit(built.path, table, lambda all: all.append(own))
    shown = page(built)
    assert re.search(r"(?s)<h2[^>]*>&lt;script&gt;Ours.*Ask &lt;b&gt;Lumi", shown)
    assert "<script" not in shown
    edit(built.path, table, lambda all: all[-1].pop("severity"))
    with pytest.raises(UserError, match=f"(?s){message}.*Ask <b>Lumi"):
        page(built)


def test_great_expectations_loads_edits_and_saves_a_suite(built):
    page(built)  # which imports it with its reporting off
    import great_expectations as gx

    context = gx.get_context(mode="ephemeral")
    for table, defaults in DEFAULTS.items():
        suite = context.suites.add(gx.ExpectationSuite(**stored(built.path, table)))
        assert len(suite.expectations) == len(defaults)
        if table == "words":
            own = gx.expectations.ExpectColumnValueLengthsToBeBetween(column="word", max_value=9)
            suite.add_expectation(own)
        saved = json.dumps(suite.to_json_dict())
        (built.path / f"expectations/{table}.json").write_text(saved, encoding="utf-8")
    with pytest.raises(UserError, match="line 41: Not met: expect_column_value_lengths"):
        page(built)
    # Saving changed no default, so each still follows an upgrade.
    later = {table: [one | {"notes": "New"} for one in all] for table, all in DEFAULTS.items()}
    write_default_suites(built.path, later)
    for table, defaults in DEFAULTS.items():
        notes = [one.get("notes") for one in stored(built.path, table)["expectations"]]
        assert notes.count("New") == len(defaults)


def test_an_upgrade_changes_only_untouched_defaults(tmp_path):
    def change(all):
        titled(all, "Very long words")["kwargs"]["max_value"] = 30
        all.remove(titled(all, "Clitic boundaries"))
        all.append({"type": BETWEEN, "kwargs": {"column": "count", "max_value": 9}})

    write_default_suites(tmp_path)
    edit(tmp_path, "words", change)
    edited = (tmp_path / "expectations/words.json").read_bytes()
    write_default_suites(tmp_path)
    assert (tmp_path / "expectations/words.json").read_bytes() == edited

    later = copy.deepcopy(DEFAULTS["words"])
    for title in ("Very long words", "Clitic boundaries", "Words are divided"):
        titled(later, title)["kwargs"]["max_value"] = 77
    titled(later, "Stray scripts")["description"] = "Its successor"
    write_default_suites(tmp_path, {"words": later})
    found = stored(tmp_path, "words")["expectations"]
    assert {one.get("description"): one["kwargs"].get("max_value") for one in found} == {
        "Enough words": None,
        "Words are divided": 77,
        "Likely spelling variants": 10,
        "Very long words": 30,
        None: 9,
        "Its successor": None,
    }


def own(kind=BETWEEN, **kwargs):
    expectation = {"type": kind, "kwargs": {"column": "length", "max_value": 3} | kwargs}
    return json.dumps({"name": "words", "expectations": [expectation]})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{\n"expectations": [,]}', "line 2 is not valid JSON"),
        ("[]", "a list of objects"),
        ('{"expectations": [{}]}', 'expectation 1: it needs "type"'),
        (own("expect_miracles"), "expectation 1: .*expect_miracles"),
        (own(column="lenght"), "no column 'lenght'. Use one of length"),
        (own(maximum=3), "expectation 1: .*maximum"),
        (own(column="word"), "expectation 1 cannot run"),
        (
            own(row_condition="length > 3", condition_parser="pandas"),
            "row_condition is not allowed",
        ),
        (own(max_value={"$PARAMETER": "2 * 3"}), r"only \$PARAMETER is min_sentences"),
        (own("expect_column_values_to_match_json_schema"), "not allowed"),
    ],
)
def test_a_broken_suite_is_kept_and_named_with_its_fix(built, content, message):
    path = built.path / "expectations/words.json"
    path.write_text(content, encoding="utf-8")
    with pytest.raises(UserError, match=f"words.json: .*{message}.*delete the file"):
        page(built)
    assert path.read_text(encoding="utf-8") == content


def test_a_suite_for_no_table_is_not_ignored(built):
    (built.path / "expectations/mine.json").write_text(own(), encoding="utf-8")
    with pytest.raises(UserError, match="mine.json would never run.*words.json"):
        page(built)
