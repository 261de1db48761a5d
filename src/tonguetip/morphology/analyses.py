"""The analysed words that a workspace's segmenter may learn from.

It learns nothing from words that only the validation or test text has, so that whatever uses the
morphs can still be measured on text that is new to it.
"""

from collections.abc import Iterator
from pathlib import Path

from tonguetip.corpus.account import load_account
from tonguetip.corpus.barred import usable
from tonguetip.corpus.readers.gathering import gathered
from tonguetip.morphology.examples import Entry
from tonguetip.morphology.readers import analysed, entries_of
from tonguetip.storage import paths
from tonguetip.storage.files import content_hash
from tonguetip.workspace import Workspace


def words_of(workspace: Workspace, *parts: str) -> set[str]:
    """Give the different words of some parts of the text, folded."""
    orthography = workspace.orthography
    sentences = (sentence for part in parts for sentence in workspace.sentences(part))
    return {orthography.fold(word) for text in sentences for word in orthography.words(text)}


def allowed_analyses(workspace: Workspace, train: set[str], unseen: set[str]) -> Iterator[Entry]:
    """Read the analyses of `train` words, and those from outside the corpus but for `unseen` ones.

    They are spelt as the models spell words.
    """
    orthography, raw = workspace.orthography, workspace.root / paths.RAW
    named = workspace.root / workspace.settings.morphology.analyses
    among_sources = named.resolve().is_relative_to(raw.resolve())

    def fold(text: str) -> str:
        return orthography.fold(orthography.normalise(text))

    for entry in (
        _published(workspace.root, named) if among_sources else _outside(workspace.root, named)
    ):
        word = fold(entry.word)
        if word in train or not (among_sources or word in unseen):
            morphs, canonical = list(map(fold, entry.morphs)), list(map(fold, entry.canonical))
            yield entry._replace(word=word, morphs=morphs, canonical=canonical)


def _outside(root: Path, named: Path) -> list[Entry]:
    """Read analyses that are not among the sources, less private and withdrawn files."""
    with gathered([named]) as files:
        kept = usable(root, files)
        if len(kept) < len(files):
            return [entry for file in kept for entry in entries_of(file)]
    return analysed([named])


def _published(root: Path, within: Path) -> Iterator[Entry]:
    """Read the morpheme tiers of the published sources, less what excluded speakers said."""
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
