"""Build each corpus and score it with an outside referee, beside the peers' methods.

The referee is a script with two commands: `split CORPUS FOLDER` writes train.txt and test.txt,
and `score FOLDER --model RELEASE --json` prints a row of figures for each predictor.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

COLUMNS = [
    ("word list", "saved"),
    ("kneser-ney", "saved"),
    ("tonguetip", "saved"),
    ("whole words", "saved"),
    ("learning", "saved"),
    ("kneser-ney", "next_word"),
    ("tonguetip", "next_word"),
]


def measure(corpus: Path, referee: Path, work: Path, preset: str) -> dict:
    """Results are kept in `work`, so that a stopped benchmark goes on."""
    folder = work / corpus.stem
    result, out = folder / f"{preset}.json", folder / preset
    if not result.exists():
        judge = [sys.executable, referee]
        subprocess.run([*judge, "split", corpus, folder], check=True)
        build = [Path(sys.executable).with_name("tonguetip"), "build", folder / "train.txt"]
        start = time.perf_counter()
        subprocess.run([*build, "--language", "und", "--out", out, "--preset", preset], check=True)
        seconds = time.perf_counter() - start
        rows = subprocess.check_output(
            [*judge, "score", folder, "--model", out / "release", "--json"]
        )
        metrics = json.loads((out / "release/metrics.json").read_text(encoding="utf-8"))
        result.write_text(json.dumps({**json.loads(rows), **metrics, "seconds": seconds}), "utf-8")
    return json.loads(result.read_text(encoding="utf-8"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+", type=Path)
    parser.add_argument("--referee", required=True, type=Path)
    parser.add_argument("--work", required=True, type=Path)
    parser.add_argument("--preset", default="standard")
    args = parser.parse_args()
    results = {c.stem: measure(c, args.referee, args.work, args.preset) for c in args.corpora}
    print("| corpus |", " | ".join(map(" ".join, COLUMNS)), "| winner | MB |")
    for name, found in results.items():
        cells = [f"{found[row][key]:.2f}" for row, key in COLUMNS]
        print(
            "|", " | ".join([name, *cells, found["family"], str(found["shipped"]["size_mb"])]), "|"
        )
    means = [statistics.mean(found[row][key] for found in results.values()) for row, key in COLUMNS]
    print("| mean |", " | ".join(f"{mean:.2f}" for mean in means), "| | |")


if __name__ == "__main__":
    main()
