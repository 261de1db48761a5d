"""The expectations that a new workspace starts with, as Great Expectations stores them.

Every threshold is here. `tables.py` measures the columns, and docs/corpus.md explains them.
"""

from typing import Any

Expectation = dict[str, Any]
MIN_SENTENCES = {"$PARAMETER": "min_sentences"}  # stands for corpus.min_sentences in params.yaml

BETWEEN = "expect_column_values_to_be_between"
UNIQUE = "expect_column_values_to_be_unique"
DIFFERENT_VALUES = "expect_column_unique_value_count_to_be_between"
ROWS = "expect_table_row_count_to_be_between"


def _expect(title: str, kind: str, severity: str = "warning", **kwargs: object) -> Expectation:
    return {"description": title, "type": kind, "kwargs": kwargs, "severity": severity, "meta": {}}


# By table. Expectations with one title make one check in the report.
DEFAULTS: dict[str, list[Expectation]] = {
    "sources": [_expect("Encoding damage", BETWEEN, column="damaged_passages", max_value=0.0)],
    "sentences": [
        _expect(
            "Enough sentences", DIFFERENT_VALUES, "critical", column="key", min_value=MIN_SENTENCES
        ),
        _expect("Lost letters", BETWEEN, column="lost_letters", max_value=0.0),
        _expect(
            "Other languages",
            BETWEEN,
            column="other_language_share",
            max_value=0.25,
            strict_max=True,
        ),
        _expect("Duplicate sentences", UNIQUE, column="key"),
    ],
    "characters": [
        _expect(
            "Look-alike letters", BETWEEN, column="look_alike_ratio", max_value=5.0, strict_max=True
        ),
        _expect("Look-alike letters", BETWEEN, column="words_spelt_both_ways", max_value=0.0),
        _expect("Stray scripts", BETWEEN, column="mixed_script_words", min_value=20.0),
    ],
    "words": [
        _expect("Enough words", ROWS, "critical", min_value=10),
        _expect(
            "Words are divided", BETWEEN, "critical", column="length", max_value=50.0, mostly=0.5
        ),
        _expect(
            "Stray scripts", BETWEEN, column="main_script_share", min_value=0.0, strict_min=True
        ),
        _expect("Clitic boundaries", BETWEEN, column="clitic_boundaries", max_value=0.0),
        _expect(
            "Likely spelling variants",
            BETWEEN,
            column="variant_ratio",
            max_value=10.0,
            strict_max=True,
        ),
        _expect("Very long words", BETWEEN, column="length", max_value=50.0),
    ],
}
