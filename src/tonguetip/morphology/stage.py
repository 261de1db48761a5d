"""The morphology stage: the morphs of every published word, in build/morphology/morphs.json."""

import random
from pathlib import Path

import morfessor

from tonguetip.files import write_json
from tonguetip.morphology.cuts import cut_at, cuts_of
from tonguetip.workspace import Workspace


def run(workspace: Workspace, folder: Path) -> None:
    random.seed(workspace.settings.seed)
    morfessor.utils.show_progress_bar = False
    model = morfessor.BaselineModel()
    model.load_data([(1, word) for word in _words(workspace, "train")])
    model.train_batch()
    words = _words(workspace, "train", "valid", "test")
    morphs = {word: cut_at(word, cuts_of(model.viterbi_segment(word, 0)[0])) for word in words}
    write_json(folder / "morphs.json", {"format": 1, "morphs": morphs})


def _words(workspace: Workspace, *parts: str) -> list[str]:
    orthography = workspace.orthography
    sentences = (sentence for part in parts for sentence in workspace.sentences(part))
    return sorted({orthography.fold(w) for text in sentences for w in orthography.words(text)})
