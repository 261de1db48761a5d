"""Retraining on real text, one sentence a line. Workspaces stay in --work, to be used again.

growth: build from ten elevenths, add the rest, and fine-tune beside a full build of the same text.
loop: build from half, and feed the rest as three volunteers and a junk file, under each consent.
"""

import argparse
import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from tonguetip.releasing import history
from tonguetip.settings.params import read_yaml, write_params
from tonguetip.storage.files import read_json, write_json

TONGUETIP = Path(sys.executable).with_name("tonguetip")
BLOCK = 50


def run(root: Path, *arguments: object, check: bool = True) -> float:
    start = time.perf_counter()
    subprocess.run([TONGUETIP, *map(str, arguments)], cwd=root, check=check, stdout=sys.stderr)
    return time.perf_counter() - start


def written(path: Path, lines: list[str]) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def first_build(work: Path, lines: list[str], preset: str) -> Path:
    if not (work / "first/release").exists():
        text = written(work / "first.txt", lines)
        run(work, "build", text, "--language", "und", "--out", "first", "--preset", preset)
    return work / "first"


def growth(work: Path, lines: list[str], preset: str) -> None:
    later: list[bool] = []
    words = Counter[bool]()
    for start in range(0, len(lines), BLOCK):
        block = lines[start : start + BLOCK]
        is_new = words[True] + len(" ".join(block).split()) / 2 < words[False] / 10
        words[is_new] += len(" ".join(block).split())
        later += [is_new] * len(block)
    first = first_build(work, [s for s, new in zip(lines, later, strict=True) if not new], preset)
    added = written(work / "added.txt", [s for s, new in zip(lines, later, strict=True) if new])
    print("| Way | Seconds | Keys saved | The champion before |")
    for way in ("fine-tuned", "full"):
        root = work / way
        if not (root / "seconds.json").exists():
            shutil.copytree(first, root, dirs_exist_ok=True)
            if way == "full":
                params = read_yaml(root / "params.yaml")
                params["retraining"]["growth"] = 0
                write_params(params, root / "params.yaml")
            run(root, "add", added, "--contributor", "volunteer", "--consent", "publish")
            write_json(root / "seconds.json", run(root, "retrain"))
        figures, seconds = history.decisions(root)[-1].figures, read_json(root / "seconds.json")
        print(
            f"| {way} | {seconds:.0f} | {figures['challenger']:.2f} | {figures['champion']:.2f} |"
        )


def loop(work: Path, lines: list[str], preset: str, junk: Path, consents: list[str]) -> None:
    half, sixth = len(lines) // 2, -(-len(lines) // 6)
    first = first_build(work, lines[:half], preset)
    files = [written(work / f"{n + 1}.txt", lines[half + n * sixth :][:sixth]) for n in range(3)]
    print("| Consent | File | Run | Challenger | Champion | Decision | Seconds |")
    for consent in consents:
        root = work / consent
        shutil.rmtree(root, ignore_errors=True)
        shutil.copytree(first, root)
        for number, file in enumerate([*files, junk]):
            name, before = f"volunteer {number + 1}", len(history.decisions(root))
            run(root, "add", file, "--contributor", name, "--consent", consent, check=False)
            seconds, cells = run(root, "retrain"), ["", "", "", "Nothing new"]
            for decision in history.decisions(root)[before:]:
                way = "fine-tuned" if decision.lineage and decision.lineage.fine_tuned else "full"
                saved = [f"{decision.figures[who]:.2f}" for who in ("challenger", "champion")]
                cells = [way, *saved, decision.title]
            print("|", " | ".join([consent, file.name, *cells, f"{seconds:.0f}"]), "|", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["growth", "loop"])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--work", required=True, type=Path)
    parser.add_argument("--preset", default="standard")
    parser.add_argument("--junk", type=Path, help="for the loop: a file in another language")
    parser.add_argument("--consent", nargs="+", default=["publish", "private"])
    args = parser.parse_args()
    given = args.work.resolve(), args.corpus.read_text(encoding="utf-8").splitlines(), args.preset
    growth(*given) if args.what == "growth" else loop(*given, args.junk.resolve(), args.consent)
