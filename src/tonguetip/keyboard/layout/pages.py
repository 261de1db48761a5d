"""layout.json: every page of keys, with widths, capitals, spoken names and the page that follows.

Hosts draw these and follow them, so shift and caps lock are pages like any other.
"""

import unicodedata
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from tonguetip.corpus.orthography import Orthography
from tonguetip.keyboard.layout import bases, composition, icons
from tonguetip.keyboard.layout.keys import EMOJI_PAGE, Layout, Row, is_mark, shown
from tonguetip.storage import formats

CLOSING = ",:;)]}»”،؛、"  # with sentence ends: these follow a word at once, and a separator follows
_INVISIBLE = {"\u200c": "⟩|⟨", "\u200d": "⟩+⟨", "\u200b": "⟩ ⟨"}
_LETTERS_A_LABEL = 3


@dataclass(frozen=True)
class Key:
    """One key as a host draws it."""

    kind: str  # text, accent, space, enter, erase, shift, page or gap
    label: str = ""
    text: str = ""
    spoken: str = ""
    next: str = ""  # the page that follows, if it changes
    width: float = 1  # a share of its row
    more: list["Key"] = field(default_factory=list)  # what holding it offers
    icon: icons.Lines = field(default_factory=list)  # in place of a label
    lit: bool = False


Page = list[list[Key]]


def tables(
    layout: Layout, orthography: Orthography, about: dict[str, str], texts: dict[str, str]
) -> dict[str, Any]:
    """Make the content of layout.json.

    `about` has the language's tag, name, credit and licence.
    """
    adding, removing = composition.accent_tables(layout.typed, orthography.upper)
    pages = _Pages(layout, orthography, about["name"], texts).all()
    content = {
        **about,
        "orthography": asdict(orthography),
        "pages": {name: [list(map(asdict, row)) for row in page] for name, page in pages.items()},
        "adding": adding,
        "removing": removing,
        "last_letter": composition.LAST_LETTER,
        "erased": composition.ERASED,
        "closing": "".join(
            sign for sign in orthography.sentence_ends + CLOSING if sign not in orthography.letters
        ),
        "texts": texts,
    }
    return formats.LAYOUT_TABLES.stamped(content)


@dataclass(frozen=True)
class _Pages:
    layout: Layout
    orthography: Orthography
    name: str
    texts: dict[str, str]

    def all(self) -> dict[str, Page]:
        """Make every page, by its name."""
        layout, orthography, texts = self.layout, self.orthography, self.texts
        shift = Key("shift", spoken=texts["shift"], next="shift", icon=icons.SHIFT)
        raised = replace(shift, next="letters", lit=True)
        is_upper = orthography.casing == "upper"  # then shift gives the few small letters
        first = str.lower if is_upper else orthography.capitalise
        every = str.lower if is_upper else orthography.upper
        pages = {"letters": self._letters(str, None)}
        if any(first(key) != key for row in layout.letters for key in row):
            pages = {
                "letters": self._letters(str, shift),
                "shift": self._letters(
                    first, replace(raised, spoken=texts["caps_lock"], next="caps"), "letters"
                ),
                "caps": self._letters(every, replace(raised, icon=icons.LOCKED)),
            }
            if orthography.sentence_capitals and not is_upper:
                pages["opening"] = self._letters(first, raised, "letters")
        for name, rows, turn in [
            ("symbols", layout.symbols, self._turn("1/2", "more_symbols")),
            ("more_symbols", layout.more_symbols, self._turn("2/2", "symbols")),
        ]:
            body = _framed([self._keys(row) for row in rows], turn, self._erase)
            pages[name] = [*body, self._bottom(self._home, "letters")]
        return pages | self._emoji() | {"numbers": self._numbers()}

    def _letters(self, case: Callable[[str], str], shift: Key | None, after: str = "") -> Page:
        rows = [self._keys(row, case, after) for row in self.layout.letters]
        return [*_framed(rows, shift, self._erase), self._bottom(self._turn("?123", "symbols"))]

    def _bottom(self, turn: Key, after_space: str = "") -> list[Key]:
        beside = self._keys(self.layout.beside_space)
        emoji = [replace(self._turn("", "emoji"), icon=icons.SMILE)] if self.layout.emoji else []
        width = 7 - len(beside) - len(emoji)
        space = Key("space", self.name, " ", self.texts["space"], after_space, width)
        enter = replace(self._enter, width=1.5)
        return [replace(turn, width=1.5), *beside[:1], *emoji, space, *beside[1:], enter]

    def _emoji(self) -> dict[str, Page]:
        lines, width = self.layout.emoji, EMOJI_PAGE // 4
        names = ["emoji", *(f"emoji_{i}" for i in range(2, len(lines) + 1))][: len(lines)]
        tabs = [
            Key("page", line[0], spoken=f"{self.texts['emoji']} {line[0]}", next=name)
            for name, line in zip(names, lines, strict=True)
        ]
        home, erase = replace(self._home, width=1.3), replace(self._erase, width=1.3)
        pages = {}
        for name, line in zip(names, lines, strict=True):
            keys = self._keys(line) + [Key("gap")] * (EMOJI_PAGE - len(line))
            bottom = [home, *(replace(tab, lit=tab.next == name) for tab in tabs), erase]
            pages[name] = [*(keys[i : i + width] for i in range(0, EMOJI_PAGE, width)), bottom]
        return pages

    def _numbers(self) -> Page:
        rows = [[Key("text", key, key, key) for key in row] for row in bases.NUMBERS]
        rows[2].append(self._erase)
        rows[3].append(self._enter)
        space = Key("space", "␣", " ", self.texts["space"])
        extra = [*(Key("text", key, key, key) for key in "*#"), space, self._turn("!?", "symbols")]
        return [[replace(first, width=0.7), *row] for first, row in zip(extra, rows, strict=True)]

    def _keys(self, row: Row, case: Callable[[str], str] = str, after: str = "") -> list[Key]:
        def key(plain: str) -> Key:
            text = plain if is_mark(plain) else unicodedata.normalize("NFC", case(plain))
            label, spoken = _INVISIBLE.get(text) or shown(text), text
            if label != text:
                spoken = unicodedata.name(text[0], text).removeprefix("COMBINING ").lower()
            if composition.is_dead_key(text):
                return Key("accent", label, text, spoken)
            return Key("text", label, text, spoken, after)

        return [
            replace(key(plain), more=list(map(key, self.layout.long_press.get(plain, ()))))
            for plain in row
        ]

    def _turn(self, label: str, page: str) -> Key:
        return Key("page", label, spoken=self.texts[page], next=page)

    @property
    def _home(self) -> Key:
        keys = {key for row in self.layout.letters for key in row if key.isalpha()}
        # The first letters of the alphabet, which neither a hamza nor an accented letter is.
        letters = sorted(key for key in keys - {"ء"} if len(unicodedata.normalize("NFD", key)) == 1)
        label = "".join(letters[:_LETTERS_A_LABEL]) or "ABC"
        # Kept apart, or a joining script would show them as a word.
        joined = self.orthography.direction == "rtl"
        return self._turn("\u200c".join(label) if joined else label.upper(), "letters")

    @property
    def _erase(self) -> Key:
        return Key("erase", spoken=self.texts["backspace"], icon=self._facing(icons.ERASE))

    @property
    def _enter(self) -> Key:
        return Key("enter", text="\n", spoken=self.texts["enter"], icon=self._facing(icons.ENTER))

    def _facing(self, icon: icons.Lines) -> icons.Lines:
        return icons.mirrored(icon) if self.orthography.direction == "rtl" else icon


def _framed(rows: Page, left: Key | None, right: Key) -> Page:
    """Give keys one width: centre short rows, and put a wide key at each end of the last."""
    ends = 2 if left else 1
    width = max(*map(len, rows), len(rows[-1]) + ends, 1)
    framed = []
    for row in rows[:-1]:
        gap = [Key("gap", width=(width - len(row)) / 2)] if len(row) < width else []
        framed.append([*gap, *row, *gap])
    wide = min((width - len(rows[-1])) / ends, 2)
    spare = (width - len(rows[-1]) - wide * ends) / 2
    gap = [Key("gap", width=spare)] if spare else []
    opening = [replace(left, width=wide)] if left else []
    return [*framed, [*opening, *gap, *rows[-1], *gap, replace(right, width=wide)]]
