"""Whose words a source holds, and which of them may be published."""

from tonguetip.consent.register import Register, Source
from tonguetip.corpus.readers import Reading
from tonguetip.corpus.readers.file import Passage


def divided(
    reading: Reading, source: Source, register: Register
) -> tuple[list[Passage], list[Passage]]:
    """Divide a source's passages into those that may be published and those that are private."""
    return (reading.passages, []) if source.consent == "publish" else ([], reading.passages)
