"""Build each corpus and score it with an outside referee, beside the peers' methods.

The referee is a script with two commands: `split CORPUS FOLDER` writes train.txt and test.txt,
and `score FOLDER --model RELEASE --json` prints a row of figures for each predictor.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tonguetip.settings.params import read_yaml, write_params
from tonguetip.workspace import scaffold

COLUMNS = [
    ("word list", "saved"),
    ("kneser-ney", "saved"),
    ("tonguetip", "saved"),
    ("whole words", "saved"),
    ("learning", "saved"),
    ("kneser-ney", "next_word"),
    ("tonguetip", "next_word"),
]


def lighten(folder: Path, out: Path) -> None:
    """One n-gram trial, one RNN trial and no transformer, and every eighth block of test text."""
    lines = (folder / "test.txt").read_text("utf-8").splitlines(keepends=True)
    sample = (line for i, line in enumerate(lines) if i // 50 % 8 == 0)
    (folder / "test.txt").write_text("".join(sample), "utf-8")
    scaffold.prepare(out, "und", "standard")
    params = read_yaml(out / "params.yaml")
    for family, trials in {"ngram": 1, "rnn": 1, "transformer": 0}.items():
        params[family]["trials"]["standard"] = trials
    write_params(params, out / "params.yaml")


def measure(corpus: Path, args: argparse.Namespace) -> dict:
    """Results are kept in `work`, so that a stopped benchmark goes on."""
    folder, preset = args.work / ("large" if args.large else corpus.stem), args.preset
    result, out = folder / f"{preset}.json", folder / preset
    if not result.exists():
        judge = [sys.executable, args.referee]
        subprocess.run([*judge, "split", corpus, folder], check=True)
        if args.large:
            lighten(folder, out)
        build = [Path(sys.executable).with_name("tonguetip"), "build", folder / "train.txt"]
        build += ["--language", "und", "--out", out, "--preset", preset]
        start = time.perf_counter()
        subprocess.run(build, check=True, stdout=sys.stderr)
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
    parser.add_argument("--jobs", type=int, default=1, help="corpora at once, each on one thread")
    parser.add_argument("--large", action="store_true", help=lighten.__doc__)
    args = parser.parse_args()
    if args.jobs > 1:
        threads = ("OMP_NUM_THREADS", "TF_NUM_INTRAOP_THREADS", "TF_NUM_INTEROP_THREADS")
        os.environ.update(dict.fromkeys(threads, "1"))
    with ThreadPoolExecutor(args.jobs) as pool:
        measured = pool.map(lambda corpus: measure(corpus, args), args.corpora)
        results = dict(zip((corpus.stem for corpus in args.corpora), measured, strict=True))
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
