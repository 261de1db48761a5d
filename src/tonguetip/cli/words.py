"""`tonguetip words`: write the sheet on which a community reviews its words, or take it back."""

import argparse

from tonguetip.review.exporting import export_sheet
from tonguetip.review.importing import Import
from tonguetip.review.sheet.columns import is_workbook
from tonguetip.storage.locking import locked
from tonguetip.workspace import Workspace
from tonguetip_flows.stages.ingest import read_corpus


def run(args: argparse.Namespace) -> None:
    workspace = Workspace.here()
    root, settings = workspace.root, workspace.settings
    is_workbook(args.sheet)  # a wrong name is refused before the corpus is read
    with locked(root):
        # Not the last run's data/clean: a file may have become private since then.
        corpus = read_corpus(root, settings.corpus, settings.orthography)
        if args.action == "export":
            print(export_sheet(root, corpus, args.sheet))
        else:
            taken = Import(root, corpus, args.sheet)
            taken.save()
            print(taken.summary())
