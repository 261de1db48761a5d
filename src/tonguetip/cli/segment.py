"""`tonguetip segment`: learn to cut words into morphs, cut them, and measure the cuts."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from tonguetip import console
from tonguetip.errors import UserError
from tonguetip.morphology import CANONICAL, METHODS, UNSUPERVISED
from tonguetip.storage import paths

_FEWEST = 10  # different words to learn from
_LINES = 20_000  # that are cut at a time


def arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    train = actions.add_parser("train", help="learn from analysed words, or from text alone")
    apply = actions.add_parser("apply", help="cut the words on standard input, line for line")
    score = actions.add_parser("score", help="measure a segmenter on analysed words")
    for action in (train, score):
        action.add_argument(
            "files", nargs="+", type=Path, metavar="FILE", help="a list, or ELAN, FLEx or Toolbox"
        )
        action.add_argument(
            "--tier", action="append", default=[], metavar="PATTERN", help="the tier to learn from"
        )
    for action in (apply, score):
        action.add_argument("--model", required=True, type=Path, metavar="DIR")
    train.add_argument("--out", required=True, type=Path, metavar="DIR", help="for the segmenter")
    train.add_argument("--method", choices=METHODS, help="by default, that of params.yaml")
    train.add_argument("--trials", type=int, metavar="N", help="0 skips tuning and measuring")


def run(args: argparse.Namespace) -> None:
    {"train": _train, "apply": _apply, "score": _score}[args.action](args)


def _train(args: argparse.Namespace) -> None:
    from tonguetip.corpus.cleaning.preparation import sentences_in
    from tonguetip.corpus.inference import infer
    from tonguetip.morphology.examples import Examples, unanalysed
    from tonguetip.morphology.readers import NoMorphs, analysed
    from tonguetip.settings.params import load_settings, template

    params = Path(paths.PARAMS)
    in_workspace = params.is_file() and b"\nmorphology:" in params.read_bytes()
    chosen = load_settings(params if in_workspace else template("params.yaml"))
    method = args.method or chosen.morphology.method
    trials = (
        getattr(chosen.morphology.trials, chosen.preset) if args.trials is None else args.trials
    )
    if trials < 0:
        raise UserError("--trials must be 0 or more.")
    if args.out.is_file():
        raise UserError(f"{args.out} is a file. Give --out the name of a folder.")
    try:
        examples = Examples.of(analysed(args.files, args.tier))
        console.say(examples.account())
    except NoMorphs:
        if method not in UNSUPERVISED:
            raise
        sentences = sentences_in(args.files, args.tier, chosen.corpus, chosen.orthography)
        orthography = infer(sentences, chosen.orthography)
        examples = Examples(unanalysed(w for text in sentences for w in orthography.words(text)))
        console.say(f"{examples.different:,} different words, with no morphs to tune by.")
        trials = 0
    if examples.different < _FEWEST:
        raise UserError(f"That is too few to learn from. Give at least {_FEWEST} different words.")

    root = Path() if in_workspace else args.out
    with console.noise_to(root / paths.log("segment")):
        from tonguetip.morphology.tuning import tuned

        segmenter, scores = tuned(
            root, method, examples.rows, chosen.morphology, trials, chosen.seed
        )
    segmenter.save(args.out, scores)
    console.say(f"Use it with: tonguetip segment apply --model {args.out} < words.txt")


def _apply(args: argparse.Namespace) -> None:
    from tonguetip.morphology.segmenter import Segmenter

    segmenter, done = Segmenter.load(args.model), 0
    while batch := list(islice(sys.stdin.buffer, 1 if sys.stdin.isatty() else _LINES)):
        try:
            text = b"".join(batch).decode("utf-8-sig")
        except UnicodeDecodeError as error:
            line = done + error.object.count(b"\n", 0, error.start) + 1
            raise UserError(f"Line {line} of the input is not UTF-8. Save it as UTF-8.") from error
        lines = [line.rstrip("\r") for line in text.removesuffix("\n").split("\n")]
        with _quietly(segmenter.method):
            lines = segmenter.hyphenate(lines)
        print(*lines, sep="\n", flush=True)
        done += len(batch)


def _score(args: argparse.Namespace) -> None:
    from tonguetip.morphology.examples import Examples
    from tonguetip.morphology.readers import analysed
    from tonguetip.morphology.segmenter import Segmenter

    segmenter = Segmenter.load(args.model)
    examples = Examples.of(analysed(args.files, args.tier))
    print(examples.account())
    if not examples.rows:
        raise UserError("No row is left to measure. Check that the morphs spell their words.")
    with _quietly(segmenter.method):
        scores = segmenter.measure(examples.rows)
    print(scores)
    if known := sum(segmenter.knows(row.word) for row in examples.rows):
        print(f"{known:,} of these words were learned from, so new words will score lower.")


@contextmanager
def _quietly(method: str) -> Iterator[None]:
    """Mute TensorFlow's announcements, if the method is canonical and so loads it."""
    from tempfile import TemporaryDirectory

    if method not in CANONICAL:
        yield
        return
    with TemporaryDirectory(prefix="tonguetip-") as folder, console.noise_to(Path(folder, "log")):
        yield
