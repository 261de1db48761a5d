"""The collect stage: put the sources under DVC's care, and in the demo fetch them first.

data/raw and data/related are DVC data sources, not this stage's outputs. People edit them, and
`dvc exp run` keeps the edits to a source but undoes those to an output.
"""

from tonguetip.corpus.demo import write_demo
from tonguetip.storage import paths
from tonguetip.storage.files import write_whole
from tonguetip.workspace import Workspace

_NOTE = "Text in related languages may go in this folder. All of it is used as published text.\n"


def run(workspace: Workspace) -> None:
    root = workspace.root
    if workspace.settings.demo:
        write_demo(root / paths.RAW)
    if not (root / paths.RELATED_NOTE).exists():  # DVC cannot carry an empty folder
        write_whole(root / paths.RELATED_NOTE, _NOTE)
    for folder, pointer in paths.POINTERS.items():
        (root / folder).mkdir(exist_ok=True)
        if not (root / pointer).exists():  # DVC adds the hash
            write_whole(root / pointer, f"outs:\n- hash: md5\n  path: {folder.name}\n")
    write_whole(root / paths.COLLECTED, "yes")
