"""The collect stage: put what people edit under DVC's care, and in the demo fetch the sources.

data/raw, data/related, data/review and blocklist.txt are DVC data sources, not this stage's
outputs, since `dvc exp run` keeps the edits to a source but undoes those to an output.
"""

from tonguetip.corpus.demo import write_demo
from tonguetip.review.decisions import start_review
from tonguetip.storage import paths
from tonguetip.storage.files import write_whole
from tonguetip.workspace import Workspace, block_list

_NOTE = "Text in related languages may go in this folder. All of it is used as published text.\n"


def run(workspace: Workspace) -> None:
    root = workspace.root
    if workspace.settings.demo:
        write_demo(root / paths.RAW)
    if not (root / paths.RELATED_NOTE).exists():  # DVC cannot carry an empty folder
        write_whole(root / paths.RELATED_NOTE, _NOTE)
    (root / paths.RAW).mkdir(exist_ok=True)
    start_review(root)
    block_list.start(root)
    for edited, pointer in paths.POINTERS.items():
        if not (root / pointer).exists():  # DVC adds the hash
            write_whole(root / pointer, f"outs:\n- hash: md5\n  path: {edited.name}\n")
    write_whole(root / paths.COLLECTED, "yes")
