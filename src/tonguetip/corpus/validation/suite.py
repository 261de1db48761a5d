"""The Great Expectations suite that a corpus must pass.

It sees only columns derived from the text, since its results quote the values that fail.
"""

import logging
import os
from collections.abc import Sequence
from typing import Any

from tonguetip.corpus.settings import CorpusSettings

FEWEST_WORDS = 10  # different ones


def run_suite(
    tables: dict[str, dict[str, Sequence[object]]], corpus: CorpusSettings
) -> dict[str, Any]:
    """Each expectation's result, by its title."""
    os.environ["GX_ANALYTICS_ENABLED"] = "false"
    import great_expectations as gx
    import great_expectations.expectations as expect
    import pandas as pd
    from great_expectations.data_context.types.base import ProgressBarsConfig

    def titled(title: str, fatal: bool = False) -> dict[str, Any]:
        return {"meta": {"title": title, "fatal": fatal}}

    def never(column: str, **more: Any) -> Any:
        return expect.ExpectColumnValuesToBeInSet(column=column, value_set=[False], **more)

    suites: dict[str, list[Any]] = {
        "sentences": [
            expect.ExpectColumnUniqueValueCountToBeBetween(
                column="key", min_value=corpus.min_sentences, **titled("Enough sentences", True)
            ),
            expect.ExpectColumnValuesToBeUnique(column="key", **titled("Duplicate sentences")),
            never("lost_letter", **titled("Lost letters")),
            never("translated", **titled("Other languages")),
        ],
        "sources": [never("damaged", **titled("Encoding damage"))],
        "words": [
            expect.ExpectTableRowCountToBeBetween(
                min_value=FEWEST_WORDS, **titled("Enough words", True)
            ),
            never("Very long words", mostly=0.5, **titled("Words are divided", True)),
            *(never(column, **titled(column)) for column in tables["words"]),
        ],
    }
    logging.getLogger("great_expectations").setLevel(logging.WARNING)
    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    source = context.data_sources.add_pandas("corpus")
    results = {}
    for name, expectations in suites.items():
        whole = source.add_dataframe_asset(name).add_batch_definition_whole_dataframe(name)
        batch = whole.get_batch({"dataframe": pd.DataFrame(tables[name])})
        suite = gx.ExpectationSuite(name=name, expectations=expectations)
        outcome: Any = batch.validate(suite, result_format="COMPLETE")
        for result in outcome.results:
            results[result.expectation_config.meta["title"]] = result
    return results
