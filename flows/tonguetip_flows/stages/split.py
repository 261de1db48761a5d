"""The split stage: data/clean in; training, validation and test text out, in data/split."""

from pathlib import Path

from tonguetip.consent.private_text import shared_phrases
from tonguetip.consent.word_counts import listed_words, private_words
from tonguetip.corpus import splits
from tonguetip.corpus.account import load_account
from tonguetip.corpus.records import Extra, Sentence, load_orthography, read_records, write_records
from tonguetip.corpus.related_text import write_related
from tonguetip.corpus.repeats import sentence_key
from tonguetip.corpus.settings import SplitSettings
from tonguetip.storage import paths
from tonguetip.workspace import Workspace


def run(workspace: Workspace) -> None:
    split(workspace.root, workspace.settings.split)
    write_related(workspace.root, workspace.settings.corpus)


def split(root: Path, settings: SplitSettings) -> None:
    """Write each part's sentences, and the extras: listed words and shared private phrases."""
    sentences = read_records(root / paths.SENTENCES, Sentence)
    ledger = splits.assign(root, sentences, settings)
    parts = [ledger[sentence_key(sentence.text)] for sentence in sentences]
    for part, path in paths.PART.items():
        chosen = (s for s, own in zip(sentences, parts, strict=True) if own == part)
        write_records(root / path, chosen)

    private = read_records(root / paths.PRIVATE_SENTENCES, Sentence)
    held_out = {key for key, part in ledger.items() if part != "train"}
    account, orthography = load_account(root), load_orthography(root)
    shared = shared_phrases(private, account, orthography, held_out)
    learned = (s.text for s, part in zip(sentences, parts, strict=True) if part == "train")
    words = listed_words(read_records(root / paths.WORD_LISTS, Extra), account, orthography)
    write_records(root / paths.EXTRAS, words + private_words(shared, learned, orthography))
