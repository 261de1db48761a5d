"""Run a workspace's suites on the measured tables with Great Expectations."""

import logging
import os
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from tonguetip.corpus.validation.defaults import MIN_SENTENCES, Expectation
from tonguetip.corpus.validation.suite import BrokenSuite, read_suite
from tonguetip.errors import UserError
from tonguetip.storage import paths

if TYPE_CHECKING:
    from pandas import DataFrame

# A workspace may come from someone else, so a suite can neither run code nor fetch anything.
_REFUSED_TYPES = {
    "expect_column_values_to_match_json_schema": "a schema can fetch others from the network",
    "expect_query_results_to_match_comparison": "it runs SQL",
    "unexpected_rows_expectation": "it runs SQL",
}
_EVERY_FAILING_ROW = {"result_format": "COMPLETE", "return_unexpected_index_query": False}


class ExpectationVerdict(NamedTuple):
    """What Great Expectations found for one expectation."""

    table: str
    title: str
    kind: str  # the expectation's type
    kwargs: dict[str, Any]
    notes: str
    passed: bool
    critical: bool
    rows: list[int]  # those that fail, if it judges rows one by one
    observed: object  # the figure that it judged, if it judges a whole column or table


def run_suites(
    root: Path, tables: Mapping[str, "DataFrame"], min_sentences: int
) -> list[ExpectationVerdict]:
    """Give a verdict for each expectation in expectations/, in the order of the files."""
    os.environ["GX_ANALYTICS_ENABLED"] = "false"
    import great_expectations as gx
    from great_expectations.data_context.types.base import ProgressBarsConfig

    for path in sorted((root / paths.EXPECTATIONS).glob("[!.]*.json")):
        if path.stem not in tables:
            names = ", ".join(paths.suite(table).name for table in tables)
            raise UserError(f"{path} would never run. Move its expectations into one of {names}.")
    logging.getLogger("great_expectations").setLevel(logging.WARNING)
    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    source = context.data_sources.add_pandas("corpus")
    verdicts = []
    for table, frame in tables.items():
        path = root / paths.suite(table)
        expectations = _load(path, list(frame.columns), min_sentences)
        whole = source.add_dataframe_asset(table).add_batch_definition_whole_dataframe(table)
        batch = whole.get_batch({"dataframe": frame})
        suite = gx.ExpectationSuite(name=table, expectations=expectations)
        outcome: Any = batch.validate(suite, result_format=_EVERY_FAILING_ROW)
        for result in sorted(
            outcome.results, key=lambda one: one.expectation_config.meta["number"]
        ):
            verdicts.append(_verdict(path, result))
    return verdicts


def _load(path: Path, columns: list[str], min_sentences: int) -> list[Any]:
    """Build each expectation by itself, since a whole suite skips the faulty ones in silence."""
    from great_expectations.exceptions import GreatExpectationsError
    from great_expectations.expectations.expectation_configuration import ExpectationConfiguration

    expectations = []
    for number, stored in enumerate(read_suite(path)["expectations"], 1):
        try:
            _check(stored, columns)
            kwargs = {
                key: min_sentences if value == MIN_SENTENCES else value
                for key, value in stored["kwargs"].items()
            }
            expectation = ExpectationConfiguration(**stored | {"kwargs": kwargs}).to_domain_obj()
        except (GreatExpectationsError, ValueError, TypeError) as error:
            raise BrokenSuite(path, f"expectation {number}: {_one_line(error)}") from error
        expectation.id, expectation.meta = None, {"number": number}
        expectations.append(expectation)
    return expectations


def _check(stored: Expectation, columns: list[str]) -> None:
    """Raise ValueError for an expectation that is unsafe to run, or that names no real column."""
    kind, kwargs = stored.get("type"), stored.get("kwargs")
    if not isinstance(kind, str) or not isinstance(kwargs, dict):
        raise ValueError('it needs "type": "expect_..." and "kwargs": {...}')
    if kind in _REFUSED_TYPES:
        raise ValueError(f"{kind} is not allowed, because {_REFUSED_TYPES[kind]}")
    if kwargs.get("row_condition"):
        raise ValueError("row_condition is not allowed, because pandas evaluates it as code")
    for value in kwargs.values():
        if isinstance(value, dict) and "$PARAMETER" in value and value != MIN_SENTENCES:
            raise ValueError("the only $PARAMETER is min_sentences")
    named = [kwargs[key] for key in ("column", "column_A", "column_B") if key in kwargs]
    for column in [*named, *kwargs.get("column_list", ())]:
        if column not in columns:
            nearest = get_close_matches(str(column), columns, n=len(columns), cutoff=0)
            raise ValueError(f"there is no column '{column}'. Use one of {', '.join(nearest)}")


def _verdict(path: Path, result: Any) -> ExpectationVerdict:
    config = result.expectation_config
    # One exception is reported as it is, and those of metrics by the metric's name.
    for raised in [result.exception_info, *result.exception_info.values()]:
        if isinstance(raised, Mapping) and raised.get("raised_exception"):
            reason = _one_line(raised["exception_message"])
            raise BrokenSuite(path, f"expectation {config.meta['number']} cannot run: {reason}")
    kwargs = {key: value for key, value in config.kwargs.items() if key != "batch_id"}
    notes = config.notes or ""
    return ExpectationVerdict(
        table=path.stem,
        title=config.description or f"{kwargs.get('column', path.stem)}: {config.type}",
        kind=config.type,
        kwargs=kwargs,
        notes=notes if isinstance(notes, str) else " ".join(notes),
        passed=bool(result.success),
        critical=config.severity == "critical",
        rows=list(result.result.get("unexpected_index_list") or []),
        observed=result.result.get("observed_value"),
    )


def _one_line(error: object) -> str:
    return " ".join(str(error).split())[:300]
