"""The files of spelling rules and of corrections: one `OLD > NEW` a line."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from tonguetip.corpus.edited import fault, read_lines
from tonguetip.storage import formats

EVERY_SOURCE = "*"
_NUMBERED = re.compile(r"[Uu]\+(1[0-9A-F]{4}|[0-9A-Fa-f]{4})")


class Rule(NamedTuple):
    """One line of either file."""

    old: str
    new: str
    path: Path
    line: int
    heading: str = EVERY_SOURCE  # the sources that it applies to


class Rules(NamedTuple):
    """All that people have decided which changes how the text is read."""

    spelling: tuple[Rule, ...] = ()
    corrections: tuple[Rule, ...] = ()
    added: tuple[str, ...] = ()  # words whose signs must count as letters

    def for_source(self, name: str) -> tuple[Rule, ...]:
        """List a source's spelling rules in order, each once however often it was pasted."""
        firsts: dict[tuple[str, str], Rule] = {}
        for rule in self.spelling:
            if matches(rule.heading, name):
                firsts.setdefault((rule.old, rule.new), rule)
        return tuple(firsts.values())


NO_RULES = Rules()


def matches(heading: str, name: str) -> bool:
    """Tell whether a heading names a source, its folder, or a pattern such as `*.eaf`."""
    heading, name = (
        " ".join(unicodedata.normalize("NFC", text).casefold().replace("\\", "/").split())
        for text in (heading, name)
    )
    pattern = heading.strip("/").replace("[", "[[]")  # file names have brackets
    return fnmatchcase(f"/{name}/", f"*/{pattern}/*")


def read_spelling(path: Path) -> tuple[Rule, ...]:
    """Read spelling.txt, giving each rule the heading above it."""
    rules, heading = [], EVERY_SOURCE
    for number, line in _lines(path):
        if named := _heading(line):
            heading = named
        else:
            rules.append(_rule(path, number, line)._replace(heading=heading))
    return tuple(rules)


def read_corrections(path: Path) -> tuple[Rule, ...]:
    """Read corrections.txt."""
    rules = []
    for number, line in _lines(path):
        if _heading(line):
            raise fault(path, number, "a correction applies to every source. Remove the heading.")
        rules.append(_rule(path, number, line))
        if not rules[-1].new.strip():
            raise fault(path, number, "put the right word after >, or block this one instead.")
    return tuple(rules)


def without_rules(text: str, rules: Iterable[Rule], headings: Collection[str] = ()) -> str:
    """Take some rules out of a file's text, and each section that is under none of `headings`."""
    numbers, heading, kept = {rule.line for rule in rules}, EVERY_SOURCE, []
    for number, line in enumerate(StringIO(text), 1):
        heading = _heading(line) or heading
        if number not in numbers and (heading == EVERY_SOURCE or heading in headings):
            kept.append(line)
    return "".join(kept)


def _heading(line: str) -> str:
    """Give what a line such as `[old.txt]  # a comment` names, or nothing for any other line."""
    found = re.fullmatch(r"\[(.+?)\]( #.*)?", " ".join(line.split()))
    return found[1].strip() if found else ""


def rule_line(old: str, new: str) -> str:
    """Write a rule as either file reads it: U+0320 stands for a sign that would not show."""

    def legible(text: str) -> str:
        return "".join(
            f"U+{ord(sign):04X}"
            if sign in "#>[◌"
            or not sign.isprintable()
            or (unicodedata.category(sign)[0] == "M" and not any(map(str.isalpha, text[:i])))
            else sign
            for i, sign in enumerate(text)
        )

    return f"{legible(old)} > {legible(new)}".rstrip()


def _lines(path: Path) -> list[tuple[int, str]]:
    return read_lines(path, formats.REVIEW) if path.exists() else []


def _rule(path: Path, number: int, line: str) -> Rule:
    def character(found: re.Match[str]) -> str:
        sign = chr(int(found[1], 16))
        if unicodedata.category(sign) in ("Cc", "Cs"):
            raise fault(path, number, f"{found[0]} is not a letter. Check its digits.")
        return sign

    sides = [side.strip() for side in line.partition(" #")[0].split(">")]
    if len(sides) != 2 or not sides[0].strip("◌") or " " in sides[0]:
        raise fault(path, number, "write one OLD > NEW on each line, with no space inside OLD.")
    if re.search(r"[Uu]\+\w", _NUMBERED.sub("", " ".join(sides))):
        raise fault(path, number, "put four digits after U+, as in U+0320.")
    old, new = (_NUMBERED.sub(character, side.replace("◌", "")) for side in sides)
    return Rule(unicodedata.normalize("NFC", old), unicodedata.normalize("NFC", new), path, number)
