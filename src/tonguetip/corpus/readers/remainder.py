"""What is left of a file once a speaker has withdrawn from it: the others' passages, as JSON."""

import json

from tonguetip.corpus.readers.file import File, Kind, Passage, Tier
from tonguetip.errors import UserError

ENDING = ".remainder"
FORMAT = 1


def read(file: File) -> list[Tier]:
    stored = json.loads(file.text)
    if stored["format"] > FORMAT:
        raise UserError("a newer Tonguetip wrote this. Upgrade to open it.")
    return [Tier([Passage(*fields) for fields in stored["passages"]], kind=stored["kind"])]


def written(passages: list[Passage], kind: Kind) -> str:
    return json.dumps({"format": FORMAT, "kind": kind, "passages": passages}, ensure_ascii=False)
