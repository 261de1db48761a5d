"""Speakers' labels in a typed transcript: `Ana: ...`, `[00:15] Ana: ...`, or `Ana 00:15` above."""

from collections import Counter
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import regex

from tonguetip.corpus.readers.file import Passage

_WORD = r"[\w.'’/-]++"  # `regex` counts combining marks and joiners as parts of a word
_NAME = rf"[*_]{{0,2}}(?P<name>(?=['’]?[^\W\d_]){_WORD}(?:\s{_WORD}){{0,4}}?)\**"
_OFFSET = r"\d{1,3}(?::\d\d){1,3}(?:[.,]\d{1,3})?"
_TIME = rf"[\[(#]?{_OFFSET}(?:\s*(?:[-–]|-->)\s*{_OFFSET})?[\])#]?"
_LABEL = regex.compile(
    rf"\s*(?:(?P<time>{_TIME})[\s–—-]*|\d{{1,4}}[.)]?\s+|[-–—>•]+\s*)?{_NAME}"
    rf"(?:\s*(?P<time>{_TIME})|\s*[(\[][^()\[\]]{{1,40}}[)\]])?"
    r"(?:\s?(?P<colon>[:：፦]\**)(?P<gap>\s*)|(?P<gap>\s*)$)"
)
_TIME_ALONE = regex.compile(rf"\s*{_TIME}(?:\s+|$)")
_COLON_IN_WORD = regex.compile(r"[\p{L}\p{M}]:\p{Ll}")
_ENDS_IN_COLON = regex.compile(r"(?<= )[\p{Ll}\p{M}'’]++(?=:)")
_QUOTES = tuple('"“«„‘')
_OPENING = 15  # lines of titles and details that may stand above the first turn


class _Label(NamedTuple):
    name: str
    said: str
    spaced: bool  # unlike `ko:ro`
    time: str  # if one follows the name


def without_speaker_labels(lines: list[Passage]) -> list[Passage]:
    """Turn labels into speakers, if the lines are a transcript. A turn lasts to the next label."""
    filled = {i: line.text for i, line in enumerate(lines) if line.text}
    labels = _speakers({i: x for i, text in filled.items() if (x := _label(text))}, filled)
    if not _is_transcript(labels, filled):
        return lines
    passages = []
    speaker = ""
    for i, line in enumerate(lines):
        time = _TIME_ALONE.match(line.text)
        speaker, text, *_ = labels.get(i) or (speaker, line.text[time.end() if time else 0 :])
        passages.append(line._replace(text=text, speaker=line.speaker or speaker))
    return passages


def is_like_a_name(name: str) -> bool:
    """Tell whether a few words could be a name: `Maria da Luz` and `सीता` could, `He said` not."""
    words = name.split()
    if name == name.upper() == name.lower():  # a script without capitals
        return 0 < len(words) <= 3
    return len(words) <= 5 and not words[0].islower() and not words[-1].islower()


def _label(text: str) -> _Label | None:
    found = _LABEL.match(text) if ":" in text or "：" in text or "፦" in text else None
    if not found or not (found["colon"] or found["time"]):
        return None
    name, said = " ".join(found["name"].strip("_").split()), text[found.end() :]
    timed = bool(found["time"]) and found.start("time") > found.start("name")
    if not found["colon"] and not (timed and is_like_a_name(name) and not name.endswith(".")):
        return None
    spaced = bool(found["gap"]) or not said or found["colon"] != ":"
    if not spaced and said[0].isdigit():
        return None
    return _Label(name, said, spaced, found["time"] if timed else "")


def _speakers(labels: dict[int, _Label], filled: dict[int, str]) -> dict[int, _Label]:
    """Keep the labels that name someone, and are not a line's opening words before a colon."""
    spaced = {label.name for label in labels.values() if label.spaced}
    # A recording starts at 0:00, where no chapter does: `Luke 3:16` is not a label.
    recorded = any(label.time.startswith("0") for label in labels.values())
    labels = {
        i: label
        for i, label in labels.items()
        if label.name in spaced or (label.said[0].isupper() and is_like_a_name(label.name))
        if recorded or not label.time[:1].isdigit()
    }
    nearly_all = len(labels) >= 0.8 * len(filled)
    if labels and sum(bool(_COLON_IN_WORD.search(t)) for t in filled.values()) > len(filled) / 5:
        # The colon is a letter here, so `Ne: tami` may be two words.
        words = {word for text in filled.values() for word in _ENDS_IN_COLON.findall(text)}
        nearly_all = nearly_all and words.isdisjoint(x.name.lower() for x in labels.values())
        labels = {
            i: label
            for i, label in labels.items()
            if nearly_all or label.name.isupper() or not label.said[:1].islower()
        }
    counts = Counter(label.name for label in labels.values())
    return {
        i: label
        for i, label in labels.items()
        if is_like_a_name(label.name)
        or (
            len(label.name.split()) <= 3
            and (nearly_all or (counts[label.name] > 1 and not label.said.startswith(_QUOTES)))
        )
    }


def _is_transcript(labels: dict[int, _Label], filled: dict[int, str]) -> bool:
    """Tell whether labels are frequent, or open the text and then take turns."""
    counts = Counter(label.name for label in labels.values())
    recurring = sum(count for count in counts.values() if count > 1)
    if recurring >= max(2, 0.3 * len(filled)):
        return True
    places = [n for n, i in enumerate(filled) if i in labels]
    named = [name for name in counts if is_like_a_name(name)]
    if len(places) < 2 or 2 * len(named) < len(counts):
        return False
    opens = places[0] < _OPENING
    if sum(counts[name] > 1 for name in named) > 1 and 2 * recurring > len(places):
        return opens or 12 * len(places) > places[-1] - places[0]
    # Few speak twice. `Title:` and `Author:` are told from them by the whole story that follows.
    turn = median(after - before for before, after in pairwise(places))
    return opens and len(counts) <= (8 if turn > 1 else 3) and len(filled) - places[-1] <= 4 * turn
