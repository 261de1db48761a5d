"""What a key or a suggestion does to the text, by the tables of layout.json.

This is the reference for the web and Android hosts, and the same cases hold all three.
"""

import unicodedata
from typing import Any, NamedTuple

import regex

from tonguetip.corpus.orthography import LINE_ENDS, Orthography
from tonguetip.runtime.predictor import Suggestion

NEAR = 40  # no letter or emoji is longer


class Edit(NamedTuple):
    """A change to the text just before the cursor."""

    removed: str  # from before the cursor
    inserted: str


class Typist:
    """Turns presses into edits, and remembers the page and any waiting accents."""

    def __init__(self, tables: dict[str, Any]) -> None:
        self.tables = tables
        self.orthography = Orthography(**tables["orthography"])
        self.page = "letters"
        self.pending = ""  # accents that wait for their letter
        self._spaced = False  # whether the last edit added a separator that nobody typed

    def moved(self, before: str) -> None:
        """Start afresh, because the cursor was put somewhere else."""
        self.pending, self._spaced = "", False
        self._settle(before)

    def press(self, key: dict[str, Any], before: str) -> Edit:
        """Press a key of layout.json, given the text before the cursor."""
        self.page = key["next"] or self.page
        if key["kind"] in ("shift", "page"):
            if key["kind"] == "page":
                self._settle(before)
            return Edit("", "")
        spaced, self._spaced = self._spaced, False
        if key["kind"] == "erase":
            edit = Edit("" if self.pending else self._last("erased", before), "")
            self.pending = ""
        elif key["kind"] == "accent":
            edit = self._accent(key["text"], before)
        else:
            edit = self._write(key["text"], before, spaced)
        return self._made(edit, before)

    def pick(self, suggestion: Suggestion, before: str) -> Edit:
        """Take a suggestion, given the text before the cursor."""
        separator = self.orthography.separator
        lead = separator if not suggestion.replaces and self._closes(before[-1:]) else ""
        self.pending, self._spaced = "", not suggestion.partial and bool(separator)
        self.page = self.page if self.page == "caps" else "letters"
        word = lead + suggestion.word + ("" if suggestion.partial else separator)
        return self._made(Edit(before[len(before) - suggestion.replaces :], word), before)

    def _accent(self, mark: str, before: str) -> Edit:
        """Join an accent to the letter before if the language has the result, or let it wait."""
        letter = self._last("last_letter", before)
        key = _nfc(letter) + mark
        if mark in self.pending:
            self.pending = self.pending.replace(mark, "")
        elif not self.pending and key in self.tables["adding"]:
            return Edit(letter, self.tables["adding"][key])
        else:
            was_idle, self.pending = not self.pending, self.pending + mark
            if was_idle and key in self.tables["removing"]:  # it was meant for the next letter
                return Edit(letter, self.tables["removing"][key])
        return Edit("", "")

    def _write(self, text: str, before: str, spaced: bool) -> Edit:
        marks, self.pending = self.pending, ""
        separator = self.orthography.separator
        if spaced and self._closes(text) and before.endswith(separator):
            self._spaced = True
            return Edit(separator, text + separator)
        if spaced and text == separator:
            return Edit("", "")
        if regex.match(r"\p{M}", text):
            letter = self._last("last_letter", before)
            return Edit(letter, _nfc(letter + text))
        for mark in marks if regex.match(r"\p{L}", text) else ():
            text = self.tables["adding"].get(text + mark) or _nfc(text + mark)
        return Edit("", text)

    def _made(self, edit: Edit, before: str) -> Edit:
        if edit.removed or edit.inserted:
            self._settle(before.removesuffix(edit.removed) + edit.inserted)
        return edit

    def _settle(self, before: str) -> None:
        """Turn shift on where a sentence opens, which is after the space and not the stop."""
        if self.page in ("letters", "opening") and "opening" in self.tables["pages"]:
            last = self.orthography.clauses(before[-NEAR:])[-1]
            is_apart = before[-1:] in LINE_ENDS or not (
                self._closes(before[-1]) or self.orthography.being_typed(before[-NEAR:])
            )
            opens = last.opens_sentence and not last.words and is_apart
            self.page = "opening" if opens else "letters"

    def _closes(self, sign: str) -> bool:
        return len(sign) == 1 and sign in self.tables["closing"]

    def _last(self, pattern: str, before: str) -> str:
        found = regex.search(self.tables[pattern], before[-NEAR:])
        return found[0] if found else ""


def _nfc(text: str) -> str:
    return unicodedata.normalize("NFC", text)
