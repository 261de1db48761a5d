"""Keys saved by a release's Keyman model under the referee's rules, beside Keyman's word list.

    python benchmarks/keyman_savings.py FOLDER RELEASE

FOLDER has the referee's train.txt and test.txt, and RELEASE was built from that train.txt. It
needs ../shared/referee and Node, which runs the very script that the package holds.
"""

import argparse
import json
import subprocess
import sys
import time
import unicodedata
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

ROOT = Path(__file__).parents[1]
CONTEXT = 64  # the code points that Keyman hands to a model
sys.path.insert(0, str(ROOT.parent / "shared/referee"))
referee = import_module("referee")


class Keyman:
    """A Keyman model running in Node, with the interface that the referee scores."""

    def __init__(self, script: Path) -> None:
        command = ["node", str(ROOT / "apps/web/test/run-keyman.mjs"), str(script)]
        self.node = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )

    def offers(
        self, previous: list[str], words: list[str], prefix: str, k: int
    ) -> list[tuple[str, bool]]:
        assert self.node.stdin and self.node.stdout
        text = unicodedata.normalize("NFC", " ".join(previous) + "\n" + " ".join([*words, prefix]))
        call = ["predict", {"insert": text[-1], "deleteLeft": 0}, {"left": text[-CONTEXT - 1 : -1]}]
        print(json.dumps(call), file=self.node.stdin, flush=True)
        found = json.loads(self.node.stdout.readline())
        return [(referee.fold(each["sample"]["displayAs"]), False) for each in found[:k]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("release", type=Path)
    args = parser.parse_args()
    train, test = (referee.read(args.folder / f"{part}.txt") for part in ("train", "test"))
    with TemporaryDirectory() as scratch:
        ZipFile(next(args.release.glob("keyman/*.model.kmp"))).extractall(scratch)
        started = time.perf_counter()
        keyman = Keyman(next(Path(scratch).glob("*.js")))
        keyman.offers([], [], "", 3)
        print(f"first suggestions after {time.perf_counter() - started:.2f} s, with Node's start")
        ours = referee.score(keyman, test, 3)
    for name, row in {
        "word list": referee.score(referee.WordList(train), test, 3),
        "ours": ours,
    }.items():
        print("{:10} saved {saved:.2f}%, next word {next_word:.2f}%".format(name, **row))


if __name__ == "__main__":
    main()
