"""The figures that `dvc metrics` and `dvc plots` show. They hold no text, so git takes them."""

import csv
import io
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from tonguetip.storage import paths
from tonguetip.storage.files import write_json, write_whole


def write_figures(root: Path, figures: Mapping[str, Any]) -> None:
    """Write a release's metrics.json where DVC reads it, and two tables from it for plotting."""
    write_json(root / paths.METRICS, figures)
    test = figures["test"]
    menus = sorted(int(key.removeprefix("top_")) for key in test if key.startswith("top_"))
    _write_table(
        root / paths.MENU_PLOT,
        ["suggestions", "keys_saved", "next_word"],
        ([n, test.get(f"keys_saved_at_{n}", test["keys_saved"]), test[f"top_{n}"]] for n in menus),
    )
    columns = ["keys_saved", "size_mb", "p99_ms"]
    _write_table(
        root / paths.FAMILY_PLOT,
        ["family", *columns],
        ([family, *map(found.get, columns)] for family, found in figures["validation"].items()),
    )


def _write_table(path: Path, header: list[str], rows: Iterable[list[Any]]) -> None:
    table = io.StringIO()
    csv.writer(table, lineterminator="\n").writerows([header, *rows])
    write_whole(path, table.getvalue())
