"""What a reader is given and what it hands back.

A reader's errors leave the file unnamed, and may start with `line N:`; `read_file` adds the name.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element, ParseError
from zipfile import ZipFile

from tonguetip.corpus.lines import filled_lines
from tonguetip.corpus.readers import limits
from tonguetip.errors import UserError

Kind = Literal["text", "words", "chat"]
Role = Literal["own", "aside", "unknown"]

_SAVE_AS_UTF8 = (
    "If it is text, open it and save it as UTF-8 (in Excel, 'CSV UTF-8'); if it was cut short, "
    "copy it again."
)


class Passage(NamedTuple):
    """A line, paragraph or utterance, not yet cleaned or split into sentences."""

    text: str
    place: str
    speaker: str = ""
    document: str = ""  # empty where the file is one document
    times: int = 1  # a word list's count
    start: float = 0  # seconds into a recording, which puts speakers' turns in order


@dataclass(frozen=True)
class Tier:
    """A tier, column or field. A format with only one stream of text gives one, with no name."""

    passages: list[Passage]
    name: str = ""
    role: Role = "own"  # the language's own text, or something beside it such as a gloss
    kind: Kind = "text"
    speaker: str = ""
    family: str = ""  # shared by the tiers that hold the same thing for different speakers
    number: int = 0  # of a column
    restricted: Sequence[str] = ()  # the places of what its file marks as not to be published


@dataclass(frozen=True)
class File:
    """A file to read, with the name that errors give it and the tiers that were asked for."""

    path: Path
    name: str  # as the user knows it, such as `stories.zip/fox.eaf`
    patterns: Sequence[str] = ()  # from --tier
    origin: str = ""  # the full path that it came from, through any archive

    @cached_property
    def text(self) -> str:
        """The file's content, which must be UTF-8 text."""
        limits.check_size(self.path.stat().st_size, limits.TEXT_BYTES)
        try:
            text = self.path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise UserError(f"line {line}: this is not UTF-8 text. {_SAVE_AS_UTF8}") from error
        if found := re.search("[\x00-\x06]", text):
            line = text.count("\n", 0, found.start()) + 1
            raise UserError(f"line {line}: this is binary data, not UTF-8 text. {_SAVE_AS_UTF8}")
        return text

    def lines(self) -> Iterator[Passage]:
        """Give the lines of the text, with one empty line in place of each run of blank ones."""
        last = 0
        for number, line in filled_lines(self.text):
            if number > last + 1:
                yield Passage("", f"line {last + 1}")
            yield Passage(line, f"line {number}")
            last = number

    def xml(self, root: str) -> Element:
        """Parse the file as XML with no entities, and check the name of its root element."""
        from defusedxml import DefusedXmlException, ElementTree

        limits.check_size(self.path.stat().st_size, limits.TEXT_BYTES)
        try:
            found: Element = ElementTree.parse(self.path).getroot()
        except DefusedXmlException as error:
            raise UserError(
                "it declares XML entities, which can expand without limit. "
                "Export it again from the program that made it."
            ) from error
        except ParseError as error:
            raise UserError(
                f"line {error.position[0]}: the XML is damaged, cut short or wrongly encoded. "
                "Export it again from the program that made it."
            ) from error
        if found.tag != root:
            raise UserError(
                f"its XML holds <{found.tag}> where <{root}> was expected. "
                "Give it the file ending of its real format."
            )
        return found

    def check_office_size(self) -> None:
        """Refuse a Word or Excel file that unpacks to too much, as any zip archive can."""
        with ZipFile(self.path) as archive:
            members = archive.infolist()
        limits.check_unpacked(members, limits.FILE_BYTES)
        parts = [member for member in members if member.filename.endswith((".xml", ".rels"))]
        limits.check_unpacked(parts, limits.TEXT_BYTES)


def clock(seconds: float) -> str:
    """Write a time as ELAN shows it: `75.5` gives `00:01:15.500`."""
    minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
    return f"{minutes // 60:02}:{minutes % 60:02}:{milliseconds / 1000:06.3f}"
