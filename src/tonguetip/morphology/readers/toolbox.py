"""Toolbox puts a field of morphs, usually `\\mb`, under each line of text."""

from collections import defaultdict
from itertools import permutations

from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.tiers import is_chosen
from tonguetip.corpus.readers.toolbox import records, speaker_of, text_of
from tonguetip.morphology.examples import Entry
from tonguetip.morphology.interlinear import entries, worth

_SAMPLE = 200  # records by which the two fields are chosen
_MARKERS = 20  # the commonest, among which they are looked for


def read(file: File) -> list[Entry]:
    """Read words and morphs from the pair of fields that fit best."""
    by_marker = defaultdict(list)
    for record in records(file)[0]:
        for marker in record:
            by_marker[marker].append(record)
    markers = sorted(by_marker, key=lambda marker: -len(by_marker[marker]))[:_MARKERS]

    def paired(text: str, morphs: str, most: int | None = None) -> list[Entry]:
        return [
            entry
            for record in by_marker[morphs][:most]
            if text in record
            for entry in entries(text_of(record, text), text_of(record, morphs), speaker_of(record))
        ]

    values = {
        (text, morphs): worth(paired(text, morphs, _SAMPLE))
        for text, morphs in permutations(markers, 2)
        if is_chosen(morphs, file.patterns)
    }
    return paired(*max(values, key=values.__getitem__)) if any(values.values()) else []
