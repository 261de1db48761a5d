"""LIFT dictionaries, as FLEx and WeSay export them. They give words and no sentences."""

import re
from collections import defaultdict

from tonguetip.corpus.readers.file import File, Passage, Tier

_BOUND = re.compile(r"fix|bound|clitic")  # morph types that are never a word alone


def read(file: File) -> list[Tier]:
    """Read the headwords that can stand alone, as a word list for each writing system."""
    systems: dict[str, list[Passage]] = defaultdict(list)
    for n, entry in enumerate(file.xml("lift").iter("entry"), 1):
        if entry.get("dateDeleted"):
            continue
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
        Tier(words, system, "aside" if re.search("fonipa|audio", system) else "own", "words")
        for system, words in systems.items()
    ]
