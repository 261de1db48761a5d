"""The tagged sentences that a workspace may learn from."""

from collections.abc import Iterator
from pathlib import Path

from tonguetip.corpus.account import load_account
from tonguetip.corpus.barred import usable
from tonguetip.corpus.cleaning.cleaner import split_sentences
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.gathering import gathered
from tonguetip.corpus.records import Sentence, read_records
from tonguetip.corpus.repeats import sentence_key
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.tagging import tagged
from tonguetip.tagging.hmm import stream
from tonguetip.tagging.tagged import Tagged
from tonguetip.workspace import Workspace

FEWEST_WORDS, MOST_TAGS = 100, 1000


class Withheld(UserError):
    """All the tagged text is private or withdrawn."""


def tokens_of(workspace: Workspace) -> Tagged:
    """Read the tagged words that `tagging.text` names, less those that must not be trained on.

    Of the corpus's own treebanks it takes only training sentences. Of other files it takes no
    sentence that is private or held out.
    """
    root, named = workspace.root, workspace.settings.tagging.text
    if (root / named).resolve().is_relative_to((root / paths.RAW).resolve()):
        allowed = set(map(sentence_key, workspace.sentences("train")))
        sentences = [s for s in _own(workspace, root / named) if _keys(s, workspace) <= allowed]
    else:
        held = [s.text for s in read_records(root / paths.PRIVATE_SENTENCES, Sentence)]
        barred = set(
            map(sentence_key, held + workspace.sentences("valid") + workspace.sentences("test"))
        )
        with gathered([root / named]) as files:
            if not (kept := usable(root, files)):
                raise Withheld(f"{named} is private or withdrawn.")
            found = [sentence for file in kept for sentence in tagged.read(file)]
        sentences = [s for s in found if _keys(s, workspace).isdisjoint(barred)]
    tokens = stream(sentences, workspace.orthography)
    tags = [tag for word, tag in tokens if word != tag]
    if len(tags) < FEWEST_WORDS:
        raise UserError(
            f"{named} has {len(tags)} tagged words to learn from, and {FEWEST_WORDS} are needed. "
            "Set tagging.text in params.yaml to a CoNLL-U file, or to a table of words and their "
            f"tags outside {paths.RAW}."
        )
    if len(set(tags)) > MOST_TAGS:
        raise UserError(
            f"{named} has {len(set(tags)):,} different tags, and the limit is {MOST_TAGS:,}. "
            "Check that the column headed POS holds parts of speech."
        )
    return tokens


def _own(workspace: Workspace, within: Path) -> Iterator[Tagged]:
    """Read the published treebanks among the corpus's sources, within one file or folder."""
    for source in load_account(workspace.root).sources:
        file = File(workspace.root / paths.RAW / source.file, source.name)
        is_text = file.path.suffix.lower() in tagged.ENDINGS and file.path.is_file()
        is_named = file.path.resolve().is_relative_to(within.resolve())
        if source.consent == "publish" and is_named and is_text and tagged.is_treebank(file):
            yield from tagged.read(file)


def _keys(sentence: Tagged, workspace: Workspace) -> set[str]:
    """Give a tagged sentence's keys, of which there are several if the corpus would cut it."""
    orthography = workspace.orthography
    text = orthography.normalise(" ".join(word for word, _ in sentence))
    return {sentence_key(s) for s in split_sentences(text, orthography) if orthography.words(s)}
