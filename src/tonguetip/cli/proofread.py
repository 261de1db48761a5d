"""`tonguetip proofread`: likely errors, one a line and likeliest first; or the words for a gap."""

import argparse
import os
import sys
from pathlib import Path

from tonguetip.errors import UserError
from tonguetip.proofreading import SURE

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
    from tonguetip.proofreading.verdict import Verdict
    from tonguetip.workspace import Workspace

    if not 0 <= args.least <= 100:
        raise UserError("--least: give a score from 0 to 100.")
    if args.fill is not None and args.files:
        raise UserError("Give files to check or --fill, not both. Put the sentence in quotes.")
    workspace = Workspace.here()
    root, settings = workspace.root, workspace.settings
    if not (root / "data/clean/account.json").exists():
        raise UserError(f"{root} has not read its sources yet. Build it first.")
    corpus = Lines.of_corpus(workspace)
    lines = Lines.of_files(workspace, args.files, args.tier) if args.files else corpus
    verdict = (
        Verdict.load(root / "build/proofreading") if settings.proofreading.enabled else Verdict()
    )
    listed = read_records(root / "data/clean/words.jsonl", Extra)
    reader = Proofreader(
        corpus.texts,
        workspace.orthography,
        listed,
        set(workspace.blocked()),
        verdict,
        settings.seed,
    )
    terminal = os.fdopen(os.dup(2), "w", encoding="utf-8", buffering=1)
    if verdict.errors or verdict.gaps:  # TensorFlow has no switch for its announcements
        console.divert_noise(root / "logs/proofread.log")
    if args.fill is not None:
        for word, chance in reader.fill(args.fill)[:FILLINGS]:
            console.say(f"{word}\t{chance:.1%}")
        return

    print(f"Checking {len(lines.texts):,} sentences", file=terminal)
    findings = [found for found in reader.check(lines.texts) if 100 * found.score >= args.least]
    for sentence, start, end, fix, score in findings:
        text = lines.texts[sentence]
        before, word, after = text[:start], text[start:end], text[end:]
        before = "…" + before[-AROUND:].split(" ", 1)[-1] if len(before) > AROUND else before
        after = after[:AROUND].rsplit(" ", 1)[0] + "…" if len(after) > AROUND else after
        where = lines.where(sentence, start, end)
        console.say(f"{where}: {word} → {fix}\t{100 * score:.0f}\t{before}[{word}]{after}")
    sys.stdout.flush()
    more = " A lower --least lists more." * (args.least > 0)
    print(f"Likely errors: {len(findings):,}.{more}", file=terminal)
