"""layout.txt: which keys there are and where. The file itself explains its sections."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tonguetip.corpus.edited import fault, read_lines
from tonguetip.storage import formats
from tonguetip.storage.files import write_whole

Row = list[str]
CARRIER = "◌"  # shows a mark that has no letter
WIDEST, LONGEST_KEY, EMOJI_PAGE = 13, 16, 32

_PREAMBLE = f"""\
# The keys of this keyboard. Edit freely: an edit ships without retraining, and a run changes
# only the key of a letter that you merge into another. Delete the file to derive it from the text
# again. `tonguetip layout` checks it.
#
# A line is a row, from left to right, with spaces between its keys. A key may type several
# letters, such as ng. Write a mark on a dotted circle, {CARRIER}\u0301, or any character as U+0301.
# Capitals are added for you. A letter of your text that is on no key is put on a long press.
format = {formats.KEYBOARD_TEXT.version}
"""
# The most lines, the most keys on one, and the comment of each section.
_SECTIONS = {
    "letters": (7, WIDEST, "An accent key works before its letter or after it."),
    "beside space": (1, 4, "The first key is left of the space bar, and the rest are right of it."),
    "long press": (999, 999, "A key, then what holding it offers."),
    "symbols": (4, WIDEST, "The first page of digits and symbols."),
    "more symbols": (4, WIDEST, "The second page."),
    "emoji": (6, EMOJI_PAGE, f"A line is a page of up to {EMOJI_PAGE}."),
}
_HEADING = re.compile(r"\[ ?([A-Za-z]{2}[A-Za-z ]*?) ?\]")
_NEEDED = ("letters", "symbols", "more symbols")


@dataclass(frozen=True)
class Layout:
    """The content of layout.txt: rows of keys, each given as the text that it types."""

    letters: list[Row]
    beside_space: Row
    long_press: dict[str, Row]
    symbols: list[Row]
    more_symbols: list[Row]
    emoji: list[Row]

    @property
    def typed(self) -> set[str]:
        """What one press or one long press types."""
        rows = [*self.letters, self.beside_space, *self.symbols, *self.more_symbols]
        keys = {key for row in rows for key in row}
        return keys.union(*(self.long_press.get(key, ()) for key in keys))

    def write(self, path: Path) -> None:
        write_whole(path, self.text())

    def text(self) -> str:
        """Give the content of layout.txt, with the comments that explain it."""
        held = [[key, *more] for key, more in self.long_press.items()]
        parts = [self.letters, [self.beside_space], held, self.symbols, self.more_symbols]
        text = _PREAMBLE
        for (name, section), rows in zip(_SECTIONS.items(), [*parts, self.emoji], strict=True):
            text += f"\n[{name}]\n# {section[2]}\n" + "".join(map(_line, rows))
        return text

    @classmethod
    def read(cls, path: Path) -> "Layout":
        """Read layout.txt, and name the line of any fault."""
        found: dict[str, list[Row]] = {name: [] for name in _SECTIONS}
        name, number, headings = "", 1, ", ".join(f"[{name}]" for name in _SECTIONS)
        for number, line in read_lines(path, formats.KEYBOARD_TEXT):
            if heading := _HEADING.fullmatch(line):
                name = heading[1].lower()
                if name not in _SECTIONS:
                    raise fault(path, number, f"there is no section {line}. Use {headings}.")
                continue
            if not name:
                raise fault(path, number, f"put this line under one of {headings}.")
            most_rows, most_keys, _ = _SECTIONS[name]
            row = [_key(token, path, number) for token in line.split()]
            if len(row) > most_keys:
                raise fault(path, number, f"{len(row)} keys do not fit. Keep {most_keys} or fewer.")
            if len(found[name]) == most_rows:
                raise fault(path, number, f"[{name}] holds {most_rows} line(s). Remove this one.")
            found[name].append(row)
        for name in _NEEDED:
            if not found[name]:
                fix = "Add them, or delete the file to derive it again."
                raise fault(path, number, f"the file ends with no keys under [{name}]. {fix}")
        held: dict[str, Row] = {}
        for key, *more in found["long press"]:
            held[key] = list(dict.fromkeys([*held.get(key, []), *more]))
        beside = [key for row in found["beside space"] for key in row]
        pages = found["symbols"], found["more symbols"], found["emoji"]
        return cls(found["letters"], beside, held, *pages)


def replace_keys(path: Path, successors: Mapping[str, str]) -> None:
    """Change some keys of layout.txt, or remove those with no successor. All other lines stay."""
    lines, section = dict(enumerate(path.read_text(encoding="utf-8-sig").split("\n"), 1)), ""
    for number, line in read_lines(path, formats.KEYBOARD_TEXT):
        if heading := _HEADING.fullmatch(line):
            section = heading[1].lower()
        elif not successors.keys().isdisjoint(old := [_key(t, path, number) for t in line.split()]):
            row = [successors.get(key, key) for key in old]
            is_idle = section == "long press" and not (row[0] and any(row[1:]))
            lines[number] = _line([key for key in row if key]).rstrip()
            if is_idle or not any(row):
                del lines[number]
    write_whole(path, "\n".join(lines.values()))


def is_mark(key: str) -> bool:
    """Tell whether a key starts with a combining mark of any script."""
    return unicodedata.category(key[0])[0] == "M"


def shown(key: str) -> str:
    """Make a key visible: a mark goes on its carrier, and an invisible sign becomes its number."""
    if not key.isprintable() and len(key) == 1:
        return f"U+{ord(key):04X}"
    return CARRIER + key if is_mark(key) else key


def _line(row: Row) -> str:
    line = " ".join(map(shown, row))
    return re.sub("^#", "U+0023", line) + "\n"


def _key(token: str, path: Path, number: int) -> str:
    def character(found: re.Match[str]) -> str:
        point = int(found[1], 16)
        if point > 0x10FFFF or unicodedata.category(chr(point)) in ("Cc", "Cs"):
            raise fault(path, number, f"{found[0]} cannot be typed. Check its digits.")
        return chr(point)

    key = re.sub(r"[Uu]\+([0-9A-Fa-f]{4,6})", character, token)
    if len(key) > LONGEST_KEY or re.search(r"[Uu]\+\w|\w[,;]", key):
        fix = "Put only spaces between keys, and four to six digits after U+."
        raise fault(path, number, f"{token} is not one key. {fix}")
    return unicodedata.normalize("NFC", key.removeprefix(CARRIER) or key)
