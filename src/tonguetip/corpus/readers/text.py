"""Plain text, and the other formats that people save under the same ending."""

import re
from contextlib import suppress

from tonguetip.corpus.readers import (
    chat,
    chat_export,
    delimited,
    prose,
    subtitles,
    textgrid,
    toolbox,
    treebank,
    usfm,
)
from tonguetip.corpus.readers.file import File, Passage, Tier
from tonguetip.corpus.readers.stamps import find_stamp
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
    is_markup = re.match(r"<\?xml|<!doctype|<html|<smses|\{\\rtf", opening, re.IGNORECASE)
    if (is_markup or re.match(r'[\[{\s]+"', opening)) and (found := chat_export.read(file)):
        return [found]
    if is_markup:
        raise UserError("it holds XML, HTML or RTF. Save it as plain text or as .docx.")
    lines = list(file.lines())
    if found := chat.read(lines):
        return [found]
    for pattern, reader in _OPENINGS.items():
        if re.search(pattern, opening, re.MULTILINE):
            return reader(file)
    if delimited.has_tabs(file.text):
        return delimited.read(file)
    return _messages_in_columns(file, lines) or [prose.running_text(lines)]


def _messages_in_columns(file: File, lines: list[Passage]) -> list[Tier]:
    """Read a backup of messages that was saved as CSV under a text file's ending, if it is one."""
    first = [line.text for line in lines[:50] if line.text]
    if 2 * sum(bool(re.search("[,;|]", text) and find_stamp(text)) for text in first) >= len(first):
        with suppress(UserError):
            return [tier for tier in delimited.read(file) if tier.kind == "chat"]
    return []
