"""`tonguetip stage`: the commands of dvc.yaml."""

import argparse
import os
import traceback
from pathlib import Path

from tonguetip import console
from tonguetip.errors import UserError
from tonguetip.workspace import Workspace

FLOWS = ("validate", "tune", "select", "package")
# Each has a section of params.yaml with `enabled`, and a package whose stage.py writes build/NAME.
OPTIONAL = ("morphology", "open_vocabulary", "tagging", "proofreading")


def run(args: argparse.Namespace) -> None:
    workspace = Workspace.here()
    log = Path("logs") / f"{args.name}-{args.family}".rstrip("-")
    console.divert_noise(log.with_suffix(".log"))
    try:
        if args.name in OPTIONAL:
            _optional(workspace, args.name)
        elif args.name in FLOWS:
            _flow(workspace, args.name, args.family)
        else:
            _plain(workspace, args.name)
    except (UserError, OSError):
        raise
    except Exception as error:
        traceback.print_exc()
        raise UserError(
            f"The {args.name} stage failed with {type(error).__name__}. "
            f"{workspace.root / log}.log has the details; release/ is unchanged."
        ) from error


def _plain(workspace: Workspace, name: str) -> None:
    root, settings = workspace.root, workspace.settings
    if name == "collect" and settings.demo:
        from tonguetip.corpus.demo import write_demo

        write_demo(root / "data/raw")
    elif name == "ingest":
        from tonguetip.corpus.ingest import ingest

        console.say("Reading the sources")
        ingest(root, settings.corpus, settings.orthography)
    elif name == "split":
        from tonguetip.corpus.splits import split

        split(root, settings.split)
    elif name == "promote":
        from tonguetip.releasing.promotion import promote
        from tonguetip.releasing.summary import summary

        promote(root)
        console.say("\n" + summary(root, Path(os.environ.get("TONGUETIP_CALLED_FROM", root))))


def _optional(workspace: Workspace, name: str) -> None:
    (workspace.root / "build" / name).mkdir(parents=True, exist_ok=True)
    if getattr(workspace.settings, name).enabled:
        _flow(workspace, "optional", name)


def _flow(workspace: Workspace, name: str, family: str) -> None:
    from tonguetip_flows.server import prefect_server

    from tonguetip.tuning.entrants import Entrant, reason_to_skip

    if name == "tune" and (reason := reason_to_skip(workspace, family)):
        console.say(f"Leaving out the {family}: {reason}")
        Entrant(family, reason).save(workspace.root / "build" / family)
        return
    with prefect_server(workspace.root):
        from tonguetip_flows import stages
        from tonguetip_flows.steps import Stopped

        try:
            getattr(stages, name)(*[family] if family else [])
        except Stopped as stopped:
            raise UserError(stopped.reason) from None
