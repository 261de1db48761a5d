"""The arguments of every subcommand, and how errors reach the user."""

import argparse
import io
import os
import shutil
import sys
from importlib import import_module
from pathlib import Path

from tonguetip.errors import UserError
from tonguetip.startup import prepare_process
from tonguetip.storage import paths

NEARLY_FULL = 5_000_000  # bytes
# These commands first finish a withdrawal that was interrupted.
CHANGING = ("add", "apk", "approve", "retrain", "rollback", "words")


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="tonguetip", description="A predictive keyboard from a few thousand sentences."
    )
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, text: str, *shared: argparse.ArgumentParser) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=text, description=text, parents=shared)

    tiers = argparse.ArgumentParser(add_help=False)
    tiers.add_argument(
        "--tier", action="append", default=[], metavar="PATTERN", help="a tier or column to read"
    )
    files = argparse.ArgumentParser(add_help=False, parents=[tiers])
    files.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a file, folder or zip")
    model = argparse.ArgumentParser(add_help=False)
    model.add_argument("--model", type=Path, default=Path(paths.RELEASE), metavar="RELEASE")

    build = command("build", "make a workspace from your files and build its keyboard", files)
    build.add_argument("--language", required=True, metavar="TAG", help="such as mi or bal-Arab")
    build.add_argument("--name", help="the language's own name, which the keyboard shows")
    build.add_argument("--out", required=True, type=Path, metavar="DIR", help="the workspace")
    build.add_argument(
        "--preset", choices=["quick", "standard", "thorough"], help="how long to tune"
    )
    build.add_argument("--contributor", default="", metavar="NAME", help="who gave these files")
    build.add_argument("--terms", default="", metavar="TEXT", help="their conditions, to record")
    build.add_argument(
        "--consent", choices=["publish", "private"], help="by default only chats are private"
    )

    add = command("add", "add a volunteer's files, or with none, record their consent", tiers)
    add.add_argument("files", nargs="*", type=Path, metavar="FILE", help="a file, folder or zip")
    add.add_argument("--contributor", metavar="NAME", help="who gave these files, if not you")
    add.add_argument(
        "--consent", choices=["publish", "private"], help="a corrected file keeps the one it had"
    )
    add.add_argument("--terms", default="", metavar="TEXT", help="their conditions, to record")
    add.add_argument("--trust", action="store_true", help="take a file that would be held")
    add.add_argument("--all", action="store_true", help="give this consent to all that they gave")
    add.add_argument(
        "--related",
        action="extend",
        nargs="+",
        default=[],
        type=Path,
        metavar="FILE",
        help="text in a related language, which is not part of the corpus",
    )
    add.add_argument("--workspace", type=Path, default=Path(), metavar="DIR", help="if not here")

    command("retrain", "take in the inbox and release a better keyboard, if there is one")
    watch = command("watch", "retrain on the schedule in params.yaml, and show the runs")
    watch.add_argument("--port", type=int, default=0, help="by default, any free one")
    command("status", "show the sources, the quarantine, the champion and its history")
    command("rollback", "go back to the model before this one, keeping people's decisions")
    approve = command("approve", "release what is waiting for a person")
    approve.add_argument(
        "sources", nargs="*", metavar="SOURCE", help="ship this source's text with no contest"
    )
    withdraw = command("withdraw", "remove a person's text, and all that was made from it")
    withdraw.add_argument("name", metavar="NAME", help="a contributor or a speaker")
    withdraw.add_argument("-y", "--yes", action="store_true", help="do not ask first")
    for option, text in {
        "--theirs": "a file in the workspace that is theirs too, to delete",
        "--not-theirs": "a listed file that you have checked, and that holds none of their text",
    }.items():
        withdraw.add_argument(
            option, action="append", default=[], type=Path, metavar="FILE", help=text
        )
    withdraw.add_argument(
        "--earlier",
        action="store_true",
        help="purge every earlier version of the corpus, even if their name is not found in one",
    )

    read = command("read", "print the sentences found in files, one a line", files)
    shown = read.add_mutually_exclusive_group()
    for name, text in {
        "words": "the words as the keyboard will learn them, with tabs between",
        "keys": "the layout.txt that would be derived",
    }.items():
        shown.add_argument(f"--{name}", dest="show", action="store_const", const=name, help=text)

    words = command("words", "have the community review the words, on a sheet")
    words.add_argument("action", choices=["export", "import"], help="write it, or take it back")
    words.add_argument("sheet", type=Path, metavar="SHEET", help="a file ending in .xlsx or .csv")

    suggest = command("suggest", "print suggestions for the text before the cursor", model)
    suggest.add_argument("text", metavar="TEXT")
    suggest.add_argument("-k", type=int, default=3, help="how many (3)")
    suggest.add_argument("--phrases", action="store_true", help="allow two or three words")

    evaluate = command("evaluate", "measure a release on any text", model, tiers)
    evaluate.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="a file, folder or zip"
    )
    evaluate.add_argument(
        "--held-out",
        action="store_true",
        help="measure the fit that its report measured; with no FILE, on the report's test text",
    )
    evaluate.add_argument("--json", action="store_true", help="print the figures as JSON")

    compare = command("compare", "open this workspace's runs in the MLflow UI")
    runs = command("runs", "open this workspace's builds in the Prefect UI, and start none")
    for server in (compare, runs, command("try", "open the web keyboard", model)):
        server.add_argument("--port", type=int, default=0, help="by default, any free one")
        server.add_argument("--no-browser", action="store_true", help="only print the address")

    apk = command("apk", "make the Android app, release/keyboard.apk")
    apk.add_argument(
        "--new-key", action="store_true", help="start a separate app, if the signing key is lost"
    )

    command("layout", "check layout.txt and translations.txt, and print the keys")

    for name, text in {
        "segment": "learn to cut words into morphs, and cut them",
        "proofread": "list likely typing and OCR errors, or fill a gap in a sentence",
    }.items():
        import_module(f"tonguetip.cli.{name}").arguments(command(name, text))

    stage = command("stage", "run one stage of dvc.yaml; DVC calls this")
    stage.add_argument("name", metavar="STAGE")
    stage.add_argument("family", nargs="?", default="")
    return top


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    args = parser().parse_args()
    prepare_process()
    try:
        if args.command in CHANGING and Path(paths.UNFINISHED_PURGE).exists():
            import_module("tonguetip.cli.withdraw").finish_interrupted()
        import_module(f"tonguetip.cli.{args.command}").run(args)
        sys.stdout.flush()
    except BrokenPipeError:  # as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    except Exception as error:
        # Each database and library has its own way of failing on a full disk.
        place = getattr(args, "out", None)
        if shutil.disk_usage(place if place and place.exists() else ".").free < NEARLY_FULL:
            print("tonguetip: the disk is full. Free some space and try again.", file=sys.stderr)
        elif not isinstance(error, UserError | OSError):
            raise
        if isinstance(error, UserError | OSError):
            print(f"tonguetip: {error}", file=sys.stderr)
        sys.exit(1)
    except KeyboardInterrupt:
        print("\nStopped. The same command goes on from here.", file=sys.stderr)
        sys.exit(130)
