"""The sentences of data/related: other languages' text, cleaned as the corpus is."""

from collections.abc import Iterable
from pathlib import Path

from tonguetip.corpus.barred import usable
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.readers import Reading, limits
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.records import Sentence, load_orthography, read_records, write_records
from tonguetip.corpus.settings import CorpusSettings
from tonguetip.corpus.withdrawn_text import WithdrawnText
from tonguetip.errors import UserError
from tonguetip.storage import paths

_NO_TEXT = ("readme", "thumbs", "desktop")


def related_files(folder: Path) -> list[Path]:
    """List a folder's files, less hidden ones and its own notes."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        and path.stem.lower() not in _NO_TEXT
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def refuse_chat(file: File, reading: Reading) -> None:
    if reading.kind == "chat":
        raise UserError(
            f"{file.name}: this is a chat, and chats are private. All that is in "
            f"{paths.RELATED} is trained on as published text, so leave it out."
        )


def write_related(root: Path, corpus: CorpusSettings) -> None:
    """Read data/related into data/split, once the corpus's own parts are there."""
    found: list[str] = []
    if related_files(root / paths.RELATED):
        own = [s.text for part in paths.PART.values() for s in read_records(root / part, Sentence)]
        found = _read(root, corpus, load_orthography(root), own)
    write_records(root / paths.RELATED_SENTENCES, (Sentence(s, "", "", "", "") for s in found))


def _read(
    root: Path, corpus: CorpusSettings, orthography: Orthography, own: Iterable[str]
) -> list[str]:
    """Read each sentence once, in the corpus's orthography, less any that is among its `own`."""
    # Most runs have no related text, and the readers are slow to import.
    from tonguetip.corpus.cleaning.cleaner import Cleaner
    from tonguetip.corpus.readers import read_file
    from tonguetip.corpus.readers.gathering import gathered
    from tonguetip.corpus.repeats import sentence_key

    folder, passages, size = root / paths.RELATED, [], 0
    withdrawn = WithdrawnText.load(root / paths.RAW)
    with gathered([folder], corpus.tiers) as files:
        for file in usable(root, files):
            reading = read_file(file)
            refuse_chat(file, reading)
            passages += withdrawn.left_of(reading.passages, word_list=reading.kind == "words")
            size += sum(passage.text.count(" ") + 1 for passage in reading.passages)
            if size > limits.WORDS:
                raise UserError(f"{folder} holds over {limits.WORDS:,} words. Leave some out.")
    cleaner, seen = Cleaner(corpus), set(map(sentence_key, own))
    sentences = []
    for sentence in cleaner.sentences(cleaner.scrub(passages), orthography):
        text = orthography.normalise(sentence.text)
        if (key := sentence_key(text)) not in seen:
            seen.add(key)
            sentences.append(text)
    return sentences
