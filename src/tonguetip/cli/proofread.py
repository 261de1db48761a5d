"""`tonguetip proofread`: likely errors, one a line and likeliest first; or the words for a gap."""

import argparse
import sys
from contextlib import nullcontext
from pathlib import Path

from tonguetip.errors import UserError
from tonguetip.proofreading import SURE
from tonguetip.storage import paths

AROUND = 30  # characters of context on each side
FILLINGS = 10


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="text to check; by default, the corpus"
    )
    parser.add_argument(
        "--tier", action="append", default=[], metavar="PATTERN", help="a tier or column to read"
    )
    parser.add_argument(
        "--least",
        type=float,
        default=100 * SURE,
        metavar="SCORE",
        help="list findings from this score, out of 100 (%(default)g)",
    )
    parser.add_argument("--fill", metavar="SENTENCE", help="suggest words for the _ in a sentence")


def run(args: argparse.Namespace) -> None:
    from tonguetip import console
    from tonguetip.corpus.records import Extra, read_records
    from tonguetip.proofreading.lines import Lines
    from tonguetip.proofreading.proofreader import Proofreader
    from tonguetip.proofreading.rescorer import Rescorer
    from tonguetip.workspace import Workspace

    if not 0 <= args.least <= 100:
        raise UserError("--least: give a score from 0 to 100.")
    if args.fill is not None and args.files:
        raise UserError("Give files to check or --fill, not both. Put the sentence in quotes.")
    if args.tier and not args.files:
        raise UserError("--tier chooses among the tiers of a FILE. Give one, or leave it out.")
    workspace = Workspace.here()
    root, settings = workspace.root, workspace.settings
    if not (root / paths.ACCOUNT).exists():
        raise UserError(f"{root} has not read its sources yet. Build it first.")
    corpus = Lines.of_corpus(workspace)
    lines = Lines.of_files(workspace, args.files, args.tier) if args.files else corpus
    rescorer = (
        Rescorer.load(root / paths.PROOFREADING) if settings.proofreading.enabled else Rescorer()
    )
    listed = read_records(root / paths.WORD_LISTS, Extra)
    reader = Proofreader(
        corpus.texts,
        workspace.orthography,
        listed,
        set(workspace.blocked()),
        rescorer,
        settings.seed,
    )
    # The masked model loads TensorFlow, which has no switch for its announcements.
    is_noisy = rescorer.errors or rescorer.gaps
    quiet = console.noise_to(root / paths.log("proofread")) if is_noisy else nullcontext()
    if args.fill is not None:
        with quiet:
            fillings = reader.fill(args.fill)
        for word, chance in fillings[:FILLINGS]:
            print(f"{word}\t{chance:.1%}")
        return

    print(f"Checking {len(lines.texts):,} sentences", file=sys.stderr)
    with quiet:
        findings = reader.check(lines.texts, args.least / 100)
    for sentence, start, end, fix, score in findings:
        text, where = lines.texts[sentence], lines.where(sentence, start, end)
        print(f"{where}: {text[start:end]} → {fix}\t{100 * score:.0f}\t{_quoted(text, start, end)}")
    sys.stdout.flush()
    more = " A lower --least lists more." if args.least > 0 else ""
    print(f"Likely errors: {len(findings):,}.{more}", file=sys.stderr)


def _quoted(text: str, start: int, end: int) -> str:
    """Quote a stretch in its context, as in `…the whole words [around] it…`."""
    before, after = text[:start], text[end:]
    before = "…" + before[-AROUND:].split(" ", 1)[-1] if len(before) > AROUND else before
    after = after[:AROUND].rsplit(" ", 1)[0] + "…" if len(after) > AROUND else after
    return f"{before}[{text[start:end]}]{after}"
