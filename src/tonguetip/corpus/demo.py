"""The demo corpus: the Otomí side of Tsunkua (Comunidad Elotl), from the `elotl` package."""

import csv
from importlib.metadata import distribution
from pathlib import Path


def write_demo(raw: Path) -> None:
    """Write the demo corpus into a folder of sources, as a table of sentences and documents."""
    source = Path(str(distribution("elotl").locate_file("elotl/corpora/tsunkua.csv")))
    raw.mkdir(parents=True, exist_ok=True)
    with (
        source.open(encoding="utf-8", newline="") as parallel,
        (raw / "tsunkua.csv").open("w", encoding="utf-8", newline="") as table,
    ):
        writer = csv.writer(table, lineterminator="\n")
        writer.writerow(["text", "document"])
        for spanish, otomi, _variety, document, *_ in csv.reader(parallel):
            if otomi != spanish:  # a few rows were never translated
                writer.writerow([otomi, document])
