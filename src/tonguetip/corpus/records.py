"""What the data stages hand to training, stored as JSON lines."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple, TypeVar

from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.repeats import sentence_key
from tonguetip.storage import paths
from tonguetip.storage.files import read_json

PARTS = ("train", "valid", "test")
Record = TypeVar("Record")


class Sentence(NamedTuple):
    """A normalised sentence, with its case and punctuation, and where it came from."""

    text: str
    source: str  # the file, relative to data/raw
    document: str
    speaker: str
    place: str  # a line, or a tier and a time
    key: str = ""  # its `sentence_key` as it was read, which no spelling rule or correction changes

    def keyed(self) -> "Sentence":
        """Give the same sentence with a key, which those that 0.1.0 stored do not have."""
        return self if self.key else self._replace(key=sentence_key(self.text))


class Extra(NamedTuple):
    """One to three words known without a sentence: from a word list, or common to private texts."""

    words: list[str]
    times: int
    private: bool  # if so, it may be counted but never trains a network or the speller
    source: str = ""  # of a listed word, in data/clean: its file, relative to data/raw


def write_records(path: Path, records: Iterable[Sentence] | Iterable[Extra]) -> None:
    """Write sentences or extras, one JSON array a line."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="\n") as lines:
        lines.writelines(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def read_records(path: Path, kind: Callable[..., Record]) -> list[Record]:
    """Read such a file back, as `Sentence` or `Extra`."""
    with path.open(encoding="utf-8", newline="\n") as lines:
        return [kind(*json.loads(line)) for line in lines]


def load_orthography(workspace: Path) -> Orthography:
    """Read the orthography that the last ingest inferred."""
    return Orthography(**read_json(workspace / paths.ORTHOGRAPHY))
