"""Toolbox and Shoebox texts and dictionaries, in backslash fields."""

import re
from bisect import bisect
from collections import defaultdict

from tonguetip.corpus.readers.file import File, Passage, Role, Tier
from tonguetip.corpus.readers.restrictions import says_restricted
from tonguetip.corpus.readers.tiers import role_of

_FIELD = re.compile(r"^\\(\S+)(.*?)(?=^\\|\Z)", re.MULTILINE | re.DOTALL)
_SPEAKER = ("ELANParticipant", "sp", "spkr", "speaker")
_ROLES: dict[str, Role] = {"t": "own", "lx": "own", **dict.fromkeys("mgpf", "aside")}
# MDF's fields for restrictions, as FLEx has one, and those whose value may state one.
_RESTRICTIONS = ("oe", "on")
_USE = {"st": "status", **dict.fromkeys(["ue", "un", "ur", "uv", "or", "ov"], "usage")}

Record = dict[str, list[tuple[str, int]]]  # by marker, each value and its line


def read(file: File) -> list[Tier]:
    """Read a tier for each field marker."""
    found, opener = records(file)
    tiers: dict[str, list[Passage]] = defaultdict(list)
    document = ""
    restricted: list[str] = []
    for whole in found:
        record, closed = _open_part(whole) if "lx" in whole else (whole, [])
        restricted += [f"line {line}" for line in closed]
        document = record["id"][0][0] if "id" in record else document
        speaker = speaker_of(record)
        for marker, parts in record.items():
            text = text_of(record, marker)
            if opener != "lx" or text == text.strip("-="):
                tiers[marker].append(Passage(text, f"line {parts[0][1]}", speaker, document))
    return [
        Tier(
            passages,
            name,
            _ROLES.get(name) or role_of(name),
            "words" if name == "lx" else "text",
            restricted=restricted,
        )
        for name, passages in tiers.items()
    ] or [Tier([], restricted=restricted)]


def _open_part(entry: Record) -> tuple[Record, list[int]]:
    """Take what is restricted out of an MDF entry, and give the lines where each such part starts.

    A mark closes its sense or subentry. The entry is closed by its status, or with all its senses.
    """
    top = entry["lx"][0][1]
    senses, subentries = ([line for _, line in entry.get(marker, [])] for marker in ("sn", "se"))
    starts = sorted([top, *senses, *subentries])

    def part(line: int) -> int:
        return starts[bisect(starts, line) - 1]

    closed = {
        top if marker == "st" else part(line)
        for marker, values in entry.items()
        for value, line in values
        if (value and marker in _RESTRICTIONS) or says_restricted(_USE.get(marker, marker), value)
    }
    own = [line for line in senses if not subentries or line < subentries[0]]
    if top in closed or (own and closed.issuperset(own)):
        return {}, [top]
    kept = {m: [v for v in values if part(v[1]) not in closed] for m, values in entry.items()}
    return {marker: values for marker, values in kept.items() if values}, sorted(closed)


def records(file: File) -> tuple[list[Record], str]:
    """Parse a file into its records, and name the marker that opens one."""
    fields = []
    line, counted = 1, 0
    for field in _FIELD.finditer(file.text):
        line, counted = line + file.text.count("\n", counted, field.start()), field.start()
        if not field[1].startswith("_"):
            fields.append((field[1], " ".join(field[2].split()), line))
    markers = list(dict.fromkeys(marker for marker, _, _ in fields))
    opener = next((m for m in ["lx", "ref", *markers] if m in markers and m != "id"), "")

    found: list[Record] = []
    for marker, value, line in fields:
        if not found or marker in (opener, "id"):
            found.append(defaultdict(list))
        found[-1][marker].append((value, line))
    return found, opener


def text_of(record: Record, marker: str) -> str:
    """Join the values of a field, which a record holds several times if a long sentence wraps."""
    return " ".join(value for value, _ in record[marker])


def speaker_of(record: Record) -> str:
    """Name a record's speaker, if one of its fields does."""
    return next((record[marker][0][0] for marker in _SPEAKER if marker in record), "")
