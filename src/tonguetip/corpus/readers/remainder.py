"""What is left of a file once a speaker has withdrawn from it: the others' passages, as JSON."""

import json

from tonguetip.corpus.readers.file import File, Kind, Passage, Tier
from tonguetip.storage import formats

ENDING = ".remainder"


def read(file: File) -> list[Tier]:
    """Read the stored passages back."""
    stored = formats.REMAINDER.migrated(json.loads(file.text), "line 1")
    return [Tier([Passage(*fields) for fields in stored["passages"]], kind=stored["kind"])]


def written(passages: list[Passage], kind: Kind) -> str:
    """Serialise the passages that remain."""
    return json.dumps(
        formats.REMAINDER.stamped({"kind": kind, "passages": passages}), ensure_ascii=False
    )
