"""Interlinear texts exported from FieldWorks Language Explorer (.flextext)."""

import unicodedata
from collections import Counter
from xml.etree.ElementTree import Element

from tonguetip.corpus.readers.file import File, Passage, Tier


def read(file: File) -> list[Tier]:
    """Read a tier for each writing system. All but the baseline are asides."""
    root = file.xml("document")
    own = baseline(root)
    return [
        Tier(_passages(root, system), system or "text", "own" if system == own else "aside")
        for system in _systems(root)
    ]


def baseline(root: Element) -> str:
    """Name the writing system of the text as written, which FLEx lists first in each word."""
    firsts = (unit.find("item[@type='txt']") for unit in root.iterfind(".//phrases/*/words/word"))
    systems = Counter(item.get("lang", "") for item in firsts if item is not None) or _systems(root)
    return max(systems, key=systems.__getitem__, default="")


def _systems(root: Element) -> Counter[str]:
    return Counter(item.get("lang", "") for item in root.iterfind(".//item[@type='txt']"))


def _passages(root: Element, system: str) -> list[Passage]:
    passages = []
    for t, text in enumerate(root.iter("interlinear-text"), 1):
        # Some versions of FLEx call a phrase <word>.
        for p, phrase in enumerate(text.iterfind(".//phrases/*"), 1):
            number = phrase.findtext("item[@type='segnum']") or p
            sentence = written(phrase, system) or _from_words(phrase, system)
            place = f"text {t}, sentence {number}"
            passages.append(Passage(sentence, place, phrase.get("speaker", ""), f"text {t}"))
    return passages


def written(unit: Element, system: str, kind: str = "txt") -> str:
    """Give one item of a phrase, word or morph, in one writing system."""
    items = unit.iterfind(f"item[@type='{kind}']")
    return next(("".join(i.itertext()) for i in items if i.get("lang", "") == system), "").strip()


def _from_words(phrase: Element, system: str) -> str:
    """Rebuild a sentence from its words and punctuation: `«`, `a`, `»`, `.` gives `«a».`"""
    parts: list[str] = []
    opening = worded = False
    for word in phrase.iterfind("words/word"):
        if sign := word.findtext("item[@type='punct']", "").strip():
            opens = unicodedata.category(sign[0]) in ("Ps", "Pi") or sign[0] in "¿¡"
            opens |= sign == '"' and "".join(parts).count('"') % 2 == 0
            parts.append(f" {sign}" if opens and not opening else sign)
            opening = opens
        else:
            morphs = (written(morph, system).strip("-=") for morph in word.iter("morph"))
            text = written(word, system) or "".join(morphs)
            parts.append(text if opening else f" {text}")
            opening, worded = False, worded or bool(text)
    return "".join(parts).strip() if worded else ""
