"""What is left of a file once a speaker has withdrawn from it: the others' passages, as JSON."""

import json

from tonguetip.corpus.readers.file import File, Kind, Passage, Tier
from tonguetip.corpus.readers.messages import typed
from tonguetip.storage import formats

ENDING = ".remainder"


def read(file: File) -> list[Tier]:
    """Read the stored passages back."""
    stored = formats.REMAINDER.migrated(json.loads(file.text), "line 1")
    passages = [Passage(*fields) for fields in stored["passages"]]
    # An earlier release left names and notices in a chat's messages.
    return [Tier(typed(passages) if stored["kind"] == "chat" else passages, kind=stored["kind"])]


def written(passages: list[Passage], kind: Kind) -> str:
    """Serialise the passages that remain."""
    return json.dumps(
        formats.REMAINDER.stamped({"kind": kind, "passages": passages}), ensure_ascii=False
    )
