"""Plain text, and the other formats that people save under the same ending."""

import re

from tonguetip.corpus.readers import (
    delimited,
    prose,
    subtitles,
    textgrid,
    toolbox,
    treebank,
    usfm,
    whatsapp,
)
from tonguetip.corpus.readers.file import File, Tier
from tonguetip.errors import UserError

_OPENINGS = {
    r"\A\\id \w{3}\b(?s:.*)^\\(c \d|v \d|mt\d? |ip |toc1 )": usfm.read,
    r"\A\\_sh |^\\\w+ .*\n(.*\n){0,3}\\\w+ ": toolbox.read,
    r"\AFile type = \"ooTextFile": textgrid.read,
    r"\AWEBVTT|\A\d+\s*\n[\d:,.]+ --> ": subtitles.read,
    treebank.FIRST_WORD: treebank.read,
}


def read(file: File) -> list[Tier]:
    """Recognise a file's format by its content, and read it so."""
    opening = file.text.lstrip()[:20_000]
    if re.match(r"<\?xml|<!doctype|<html|\{\\rtf", opening, re.IGNORECASE):
        raise UserError("it holds XML, HTML or RTF. Save it as plain text or as .docx.")
    if not whatsapp.is_chat(file.lines()):
        for pattern, reader in _OPENINGS.items():
            if re.search(pattern, opening, re.MULTILINE):
                return reader(file)
        if delimited.has_tabs(file.text):
            return delimited.read(file)
    return [prose.interpret(list(file.lines()))]
