"""Sentences with the file and the line where a user will find them."""

import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from tonguetip.corpus.account import load_account
from tonguetip.corpus.cleaning.preparation import SourceText, prepare
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.readers import check_patterns_were_used, read_file
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.gathering import gathered
from tonguetip.corpus.records import Sentence, read_records
from tonguetip.corpus.settings import OrthographySettings
from tonguetip.storage import paths
from tonguetip.workspace import Workspace

_LINE = re.compile(r"line (\d+)")


class SourceLines(NamedTuple):
    name: str
    lines: list[str]  # as saved, where its places are lines


@dataclass
class Lines:
    """Normalised sentences, each with the file and place that it came from."""

    orthography: Orthography
    texts: list[str] = field(default_factory=list)
    origins: list[tuple[SourceLines, str]] = field(default_factory=list)  # with each one's place

    @classmethod
    def of_corpus(cls, workspace: Workspace) -> "Lines":
        """Read a workspace's published sentences."""
        root, found = workspace.root, cls(workspace.orthography)
        names = {source.file: source.name for source in load_account(root).sources}
        sources: dict[str, SourceLines] = {}
        for text, file, _, _, place, _ in read_records(root / paths.SENTENCES, Sentence):
            if file not in sources:
                sources[file] = _source(File(root / paths.RAW / file, names[file]), place)
            found.texts.append(text)
            found.origins.append((sources[file], place))
        return found

    @classmethod
    def of_files(cls, workspace: Workspace, paths: Sequence[Path], tiers: Sequence[str]) -> "Lines":
        """Read other files, and clean them as a build would."""
        corpus, found = workspace.settings.corpus, cls(workspace.orthography)
        with gathered(paths, tiers) as files:
            readings = [read_file(file, [corpus.tiers]) for file in files]
            sources = [
                _source(file, reading.passages[0].place)
                for file, reading in zip(files, readings, strict=True)
            ]
        offered = {s.name: reading.offered for s, reading in zip(sources, readings, strict=True)}
        check_patterns_were_used(tiers, offered)
        given = OrthographySettings(**asdict(found.orthography))
        prepared, _ = prepare([SourceText(reading.passages) for reading in readings], corpus, given)
        for source, text in zip(sources, prepared, strict=True):
            found.texts += [found.orthography.normalise(s.text) for s in text.sentences]
            found.origins += [(source, sentence.place) for sentence in text.sentences]
        return found

    def where(self, sentence: int, start: int, end: int) -> str:
        """Name the file and line of a stretch of one sentence.

        A wrapped paragraph has the place of its first line, so the word is looked for from there.
        """
        (source, place), text = self.origins[sentence], self.texts[sentence]
        paragraph = self._paragraphs[sentence]
        if len(numbers := self._numbers(paragraph)) > 1:
            word = text[start:end].split()[0]
            passed = text.count(word, 0, start)
            passed += sum(earlier.count(word) for earlier in self.texts[paragraph.start : sentence])
            for number in numbers:
                passed -= self.orthography.normalise(source.lines[number - 1]).count(word)
                if passed < 0:
                    return f"{source.name}, line {number}"
        return f"{source.name}, {place}"

    def _numbers(self, paragraph: range) -> list[int]:
        """Number the filled lines from a paragraph's first to the next paragraph."""
        source, place = self.origins[paragraph.start]
        first, end = _LINE.fullmatch(place), len(source.lines) + 1
        for other, following in self.origins[paragraph.stop : paragraph.stop + 1]:
            if other is source and (found := _LINE.fullmatch(following)):
                end = min(int(found[1]), end)
        numbers = range(int(first[1]), end) if first else ()
        return [number for number in numbers if source.lines[number - 1].strip()]

    @cached_property
    def _paragraphs(self) -> list[range]:
        """For each sentence, those that share its place."""
        found: list[range] = []
        for _, group in groupby(self.origins):
            size = len(list(group))
            found += [range(len(found), len(found) + size)] * size
        return found


def _source(file: File, place: str) -> SourceLines:
    has_lines = _LINE.fullmatch(place) and file.path.is_file()
    return SourceLines(file.name, file.text.split("\n") if has_lines else [])
