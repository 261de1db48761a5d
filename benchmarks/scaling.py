"""The time and peak memory of each stage and command, on the first so many words of some text."""

import argparse
import subprocess
import sys
import time
from contextlib import suppress
from itertools import accumulate, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tonguetip.releasing import history

TONGUETIP = Path(sys.executable).with_name("tonguetip")
LATER = 2000  # words after the corpus, which are evaluated on and added


def watched(root: Path, *arguments: object) -> dict[str, float]:
    """The seconds of a command and of each stage that it starts, and the GB of its processes."""
    start, peak, begun = time.perf_counter(), 0, {}
    old = set(root.glob("logs/*"))
    process = psutil.Popen([TONGUETIP, *map(str, arguments)], cwd=root, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        for log in set(root.glob("logs/*")) - old:
            begun.setdefault(log.stem, time.perf_counter())
        with suppress(psutil.Error):
            peak = max(peak, sum(p.memory_info().rss for p in [process, *process.children(True)]))
        with suppress(psutil.TimeoutExpired):
            process.wait(0.2)
    if process.returncode:
        sys.exit(f"{arguments[0]} failed")
    end = time.perf_counter()
    stages = {name: b - a for (name, a), (_, b) in pairwise([*begun.items(), ("", end)])}
    return {"seconds": end - start, "GB": peak / 1e9, **stages}


def measure(lines: list[str], words: int, preset: str, root: Path) -> dict[str, str]:
    totals = list(accumulate(len(line.split()) for line in lines))
    for name, (low, high) in {"text": (0, words), "later": (words, words + LATER)}.items():
        chosen = (line for line, total in zip(lines, totals, strict=True) if low < total <= high)
        (root / f"{name}.txt").write_text("\n".join(chosen), encoding="utf-8")
    commands = {
        "build": ["text.txt", "--language", "und", "--out", ".", "--preset", preset],
        "--help": [],
        "read": ["text.txt"],
        "suggest": [lines[0][:12]],
        "evaluate": ["later.txt"],
        "layout": [],
        "retrain with nothing new": [],
        "apk": [],
        "add": ["later.txt", "--contributor", "volunteer", "--consent", "publish"],
        "status": [],
        "retrain after add": [],
        "rollback": [],
        "withdraw": ["volunteer", "--yes"],
    }
    cells = {}
    for name, arguments in commands.items():
        if name == "rollback" and not history.previous(root):
            continue  # the added text did not win
        found = watched(root, name.split()[0], *arguments)
        cells[name] = f"{found.pop('seconds'):.2f} s, {found.pop('GB'):.1f} GB"
        if name == "build":
            cells |= {f"– {stage}": f"{seconds:.1f} s" for stage, seconds in found.items()}
    return cells


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", nargs="+", type=Path, help="one sentence a line")
    parser.add_argument("--words", nargs="+", type=int, default=[5000, 50_000, 500_000, 1_300_000])
    parser.add_argument("--preset", default="quick")
    args = parser.parse_args()
    every = [line for path in args.texts for line in path.read_text("utf-8").splitlines()]
    for size in args.words:
        with TemporaryDirectory() as folder:
            row = measure(list(dict.fromkeys(every)), size, args.preset, Path(folder))
        print(f"{size:,} words", *(f"  {k}: {v}" for k, v in row.items()), sep="\n", flush=True)
