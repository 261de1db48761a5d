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
    """Serialise the passages that remain, one a line, so that a person can delete any of them."""
    rows = "".join(f"{json.dumps(passage, ensure_ascii=False)},\n" for passage in passages)
    head = json.dumps(formats.REMAINDER.stamped({"kind": kind})).removesuffix("}")
    return f'{head}, "passages": [\n{rows}["", ""]]}}\n'  # an empty one, after the last comma
