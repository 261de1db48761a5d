"""Searching a workspace's raw text for what a withdrawal has not settled."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tonguetip.consent.holdings import Holding, holdings
from tonguetip.consent.names import Name
from tonguetip.consent.raw_text import RawText, raw_text
from tonguetip.consent.register import Register, load_register
from tonguetip.consent.remainders import speakers_in
from tonguetip.corpus.readers import remainder
from tonguetip.corpus.readers.file import Passage
from tonguetip.corpus.withdrawn_text import WithdrawnText
from tonguetip.storage import paths
from tonguetip.workspace import Workspace

# In all but a mention, the person's own text may remain.
Kind = Literal["speaker", "label", "copy", "file name", "unsearched", "mention"]


class Finding(NamedTuple):
    kind: Kind
    holding: Holding
    places: list[str]  # such as `line 4`
    speaker: str = ""  # who may be the person


@dataclass(frozen=True)
class Search:
    """Looks for one person's name, and for withdrawn sentences."""

    name: Name
    text: WithdrawnText
    files: frozenset[str]  # the hashes of those that were withdrawn
    namesakes: tuple[Name, ...]  # other contributors, whose longer names hold this one

    @classmethod
    def of(cls, name: Name, text: WithdrawnText, register: Register) -> "Search":
        others = (other for other in register.contributors if not name.is_(other))
        namesakes = tuple(Name(other) for other in others if name.is_in(other))
        return cls(name, text, frozenset(register.withdrawn), namesakes)

    def labels(self, lines: list[Passage]) -> list[str]:
        """Give the places where the name stands as a speaker's or an author's would."""
        return [line.place for line in lines if self.name.labels(self._own(line.text))]

    def is_in(self, text: str) -> bool:
        return self.name.is_in(self._own(text))

    def findings(self, holding: Holding, *, is_cleared: bool) -> Iterator[Finding]:
        """Give the reasons to think that a file has the person's text, or else its mentions."""
        lines, is_whole = _lines(holding)
        doubts = [] if is_cleared else list(self._doubts(holding, lines, is_whole))
        yield from doubts[:1]
        places = [line.place for line in lines if self.is_in(line.text)]
        places += ["its name"] if self.is_in(holding.name) else []
        if places and not doubts:
            yield Finding("mention", holding, places)

    def _doubts(self, holding: Holding, lines: list[Passage], is_whole: bool) -> Iterator[Finding]:
        readings = holding.readings if holding.is_text else []
        is_a_list = bool(readings) and all(reading.kind == "words" for reading in readings)
        for speaker in sorted({speaker for r in readings for speaker in speakers_in(r)}):
            if self.name.resembles(self._own(speaker)):
                turns = [p.place for r in readings for p in r.passages if p.speaker == speaker]
                yield Finding("speaker", holding, turns, speaker)
        # A name alone on its line is an entry there, not a heading.
        if not (holding.is_a_note or is_a_list) and (places := self.labels(lines)):
            yield Finding("label", holding, places)
        if not (holding.is_a_note or is_a_list) and (copy := self.text.first_copy(lines)):
            yield Finding("copy", holding, [copy.place])
        if lines and holding.digest in self.files:
            yield Finding("copy", holding, [])
        if not holding.is_a_note and self.is_in(holding.name):
            yield Finding("file name", holding, [])
        if not is_whole and (holding.is_text or holding.is_analysed):
            yield Finding("unsearched", holding, [])

    def _own(self, text: str) -> str:
        for other in self.namesakes:
            text = other.removed_from(text)
        return text


def search(workspace: Workspace, name: Name, cleared: Collection[str] = ()) -> list[Finding]:
    """Search every file. `cleared` are the hashes of those that the user has checked."""
    raw = workspace.root / paths.RAW
    register = load_register(raw)
    looking = Search.of(name, WithdrawnText.load(raw), register)
    return [
        finding
        for holding in holdings(workspace, register)
        for finding in looking.findings(
            holding, is_cleared=bool(cleared) and holding.digest in cleared
        )
    ]


def _lines(holding: Holding) -> RawText:
    """Give a file's raw text. That of a scan is what its reader finds."""
    lines, is_whole = raw_text(holding.path)
    if holding.path.suffix == remainder.ENDING:  # JSON, in which these two are escaped
        lines = [line._replace(text=re.sub(r"\\[nt]", "\t", line.text)) for line in lines]
    if holding.path.suffix.lower() == ".csv":  # in which `Ana, we went` is two cells
        lines = [
            line._replace(text=re.sub(r'("[^"]*")|,', lambda found: found[1] or "\t", line.text))
            for line in lines
        ]
    if is_whole or not holding.is_text:
        return RawText(lines, is_whole)
    read = [passage for reading in holding.readings for passage in reading.passages]
    return RawText(lines + read, bool(read) and holding.path.suffix.lower() != ".zip")
