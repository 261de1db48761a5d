"""LIFT dictionaries, as FLEx and WeSay export them. They give words and no sentences."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from tonguetip.corpus.readers.file import File, Passage, Tier
from tonguetip.corpus.readers.restrictions import says_restricted

_BOUND = re.compile(r"fix|bound|clitic")  # morph types that are never a word alone
_PARTS = ("sense", "subsense", "variant", "example")


def read(file: File) -> list[Tier]:
    """Read the headwords that can stand alone, as a word list for each writing system."""
    entries = dict(enumerate(file.xml("lift").iter("entry"), 1))
    entries = {n: entry for n, entry in entries.items() if not entry.get("dateDeleted")}
    closed = {entry for entry in entries.values() if _is_closed(entry)}
    ids = {part.get("id") for entry in closed for part in entry.iter()} - {None}
    systems: dict[str, list[Passage]] = defaultdict(list)
    restricted = []
    for n, entry in entries.items():
        if entry in closed or _is_a_variant_of(ids, entry):
            restricted.append(f"entry {n}")
            continue
        parts = (part for part in entry.iter() if part.tag in _PARTS)
        restricted += [f"entry {n}, {part.tag}" for part in parts if _is_marked(part)]
        forms = entry.findall("citation/form")
        kinds = entry.iterfind("trait[@name='morph-type']")
        if not any(_BOUND.search(kind.get("value", "")) for kind in kinds):
            forms += entry.findall("lexical-unit/form")
        words = {
            (form.get("lang", "words"), "".join(text.itertext()).strip())
            for form in forms
            for text in form.iterfind("text")
        }
        for system, word in sorted(words):
            if word == word.strip("-=*"):
                systems[system].append(Passage(word, f"entry {n}"))
    return [
        Tier(
            words,
            system,
            "aside" if re.search("fonipa|audio", system) else "own",
            "words",
            restricted=restricted,
        )
        for system, words in systems.items()
    ] or [Tier([], restricted=restricted)]


def _is_closed(entry: Element) -> bool:
    """Tell whether an entry is marked, or has no sense that is not."""
    senses = entry.findall("sense")
    return _is_marked(entry) or (bool(senses) and all(map(_is_marked, senses)))


def _is_marked(part: Element) -> bool:
    """Tell whether an entry or a part of one is kept out of a publication, or is restricted."""
    for mark in part:
        name = mark.get("name") or mark.get("type") or ""
        said = "".join([mark.get("value", ""), *mark.itertext()]).strip()
        if said and name in ("do-not-publish-in", "restrictions"):
            return True
        if mark.tag in ("trait", "field") and says_restricted(name, said):
            return True
    return False


def _is_a_variant_of(ids: set[str | None], entry: Element) -> bool:
    """Tell whether an entry is only another form of one of these. FLEx exports variants so."""
    links = entry.iterfind("relation[@type='_component-lexeme']")
    return any(
        link.get("ref") in ids
        and (entry.find("sense") is None or link.find("trait[@name='variant-type']") is not None)
        for link in links
    )
