"""`tonguetip suggest`: one suggestion a line. On a terminal, guesses and beginnings are marked."""

import argparse
import os
import sys

from tonguetip.runtime.predictor import Predictor


def run(args: argparse.Namespace) -> None:
    for found in load_quietly(args).suggest(args.text, args.k, args.phrases):
        marks = ("…" if found.partial else "") + ("" if found.known else "  (made up)")
        print(found.word + marks if sys.stdout.isatty() else found.word)


def load_quietly(args: argparse.Namespace) -> Predictor:
    """Load the predictor that `--model` names, with standard error muted meanwhile.

    LiteRT announces its delegate on standard error, and has no switch for that.
    """
    terminal = os.dup(2)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    try:
        predictor = Predictor.load(args.model)
        predictor.suggest("")
    finally:
        os.dup2(terminal, 2)
    return predictor
