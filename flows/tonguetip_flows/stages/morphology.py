"""The morphology stage: the morphs of every published word, in build/morphology/morphs.json.

It learns nothing from words that only the validation or test text has, so that whatever uses the
morphs can still be measured on text that is new to it.
"""

from collections.abc import Iterator
from pathlib import Path

from tonguetip import console
from tonguetip.corpus.account import load_account
from tonguetip.corpus.readers.gathering import gathered
from tonguetip.errors import UserError
from tonguetip.morphology.examples import Entry, Examples, unanalysed
from tonguetip.morphology.readers import analysed, entries_of
from tonguetip.morphology.tuning import tuned
from tonguetip.storage import formats, paths
from tonguetip.storage.files import content_hash
from tonguetip.workspace import Workspace

_FEWEST = 50  # different analysed words; below this, the text alone teaches more


def run(workspace: Workspace) -> None:
    folder = workspace.root / paths.MORPHOLOGY
    folder.mkdir(parents=True, exist_ok=True)
    root, settings = workspace.root, workspace.settings
    train, held_out = _words(workspace, "train"), _words(workspace, "valid", "test")
    examples = Examples.of(_entries(workspace, train, held_out - train))
    if examples.different >= _FEWEST:
        console.say(examples.account())
        method, rows = settings.morphology.method, examples.rows
        trials = getattr(settings.morphology.trials, settings.preset)
    else:
        method, rows, trials = settings.morphology.unsupervised, unanalysed(train), 0
        console.say(
            f"Learning morphs from the text alone: it has {examples.different} analysed words, "
            f"and {_FEWEST} are needed."
        )
    if not rows:
        raise UserError("No word is short enough to cut. Turn morphology off in params.yaml.")
    segmenter, scores = tuned(root, method, rows, settings.morphology, trials, settings.seed)
    segmenter.save(folder, scores)
    words = sorted(train | held_out)
    morphs = dict(zip(words, segmenter.morphs(words), strict=True))
    formats.MORPHS.write(folder / "morphs.json", {"morphs": morphs})


def _words(workspace: Workspace, *parts: str) -> set[str]:
    orthography = workspace.orthography
    sentences = (sentence for part in parts for sentence in workspace.sentences(part))
    return {orthography.fold(word) for text in sentences for word in orthography.words(text)}


def _entries(workspace: Workspace, train: set[str], unseen: set[str]) -> Iterator[Entry]:
    """The analyses that may be learned from, spelt as the models spell words."""
    orthography, raw = workspace.orthography, workspace.root / paths.RAW
    named = workspace.root / workspace.settings.morphology.analyses
    among_sources = named.resolve().is_relative_to(raw.resolve())

    def fold(text: str) -> str:
        return orthography.fold(orthography.normalise(text))

    for entry in _published(workspace.root, named) if among_sources else analysed([named]):
        word = fold(entry.word)
        if word in train or not (among_sources or word in unseen):
            morphs, canonical = list(map(fold, entry.morphs)), list(map(fold, entry.canonical))
            yield entry._replace(word=word, morphs=morphs, canonical=canonical)


def _published(root: Path, within: Path) -> Iterator[Entry]:
    """The morpheme tiers of the published sources, less what excluded speakers said."""
    sources = {s.id: s for s in load_account(root).sources if s.consent == "publish"}
    # A source in an archive has a path that leads through it.
    files = (root / paths.RAW / source.file for source in sources.values())
    stored = (next(p for p in (path, *path.parents) if p.exists()) for path in files)
    with gathered([p for p in stored if p.resolve().is_relative_to(within.resolve())]) as found:
        for file in found:
            if source := sources.get(content_hash(file.path)):
                for entry in entries_of(file):
                    if "excluded" not in source.removed or entry.speaker in source.speakers:
                        yield entry
