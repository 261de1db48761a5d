"""Measure how evenly a corpus is spelt: look-alike letters, mixed scripts and spelling variants.

A lexicon here gives the number of times that each folded word is written.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

_LOOK_ALIKES = [
    "\u0331\u0320\u0332",  # lines below
    "\u0327\u0326",  # cedilla and comma below
    "\u0304\u0305",
    "\u0301\u0341",
    "\u0323\u0329",
    "'ʼ´`‘ʻꞌ′ʹ",
    "əǝә",
    "ɛεԑ",
    "ɔↄͻ",
    "ɣγ",
    "ŋƞη",
    "ʔɂˀ",
    "łɫƚ",
    "đðɖ",
    "ʊυ",
    "ɩι",
    "ʒӡ",
    "ӏ1",
    "یيى",
    "کك",
    "ہهھە",
    *["aа", "cс", "eе", "oоο", "pр", "xх", "yу", "iі", "jј", "sѕ"],  # Latin, and Cyrillic or Greek
]
_NOT_OF_A_SCRIPT = ("MODIFIER", "COMBINING", "MASCULINE", "FEMININE")


class LookAlike(NamedTuple):
    """How a character is used beside a commoner one that looks the same."""

    usual: str  # the commoner character
    usual_times: int
    ratio: float  # how many times commoner it is
    words: list[str]  # those with the rarer one
    spelt_both_ways: int  # how many of them are also written with the commoner one


def look_alikes(lexicon: Mapping[str, int]) -> dict[str, LookAlike]:
    """Find the characters that have a commoner look-alike."""
    # `ئ` decomposes into `ي` and a hamza, but is a letter of its own.
    letters = {w: unicodedata.normalize("NFC", w) if "\u0654" in w else w for w in lexicon}
    counts = count_characters({letters[word]: times for word, times in lexicon.items()})
    found = {}
    for group in _LOOK_ALIKES:
        usual = max(group, key=lambda character: counts[character])
        for rare in group.replace(usual, ""):
            words = [word for word in lexicon if rare in letters[word]] if counts[rare] else []
            if script_of(rare) not in ("", script_of(usual)):
                # A word wholly in another script is no slip.
                words = [word for word in words if len(scripts_of(word)) > 1]
            if words:
                both = sum(word.replace(rare, usual) in lexicon for word in words)
                found[rare] = LookAlike(
                    usual, counts[usual], counts[usual] / counts[rare], words, both
                )
    return found


def usual_spellings(lexicon: Mapping[str, int]) -> dict[str, str]:
    """Map words to a commoner one that differs only by marks, signs or a doubled letter.

    Words of one or two letters are left out, since so many of them differ only so.
    """
    doubled = re.compile(r"(.)(?=\1)")
    alike: dict[str, list[str]] = defaultdict(list)
    for word in lexicon:
        bare = word if word.isalpha() else "".join(filter(str.isalpha, word))
        alike[doubled.sub("", bare)].append(word)
    spellings = {}
    for words in alike.values():
        if len(words) > 1:
            usual = max(words, key=lambda word: lexicon[word])
            if sum(map(str.isalpha, usual)) > 2:
                spellings.update({word: usual for word in words if word != usual})
    return spellings


def count_characters(lexicon: Mapping[str, int]) -> Counter[str]:
    """Count how often each character is written."""
    counts = Counter("".join(lexicon))
    for word, times in lexicon.items():
        for character in word if times > 1 else ():
            counts[character] += times - 1
    return counts


def main_script(characters: Mapping[str, int]) -> str:
    """Name the script that most letters are in."""
    scripts: Counter[str] = Counter()
    for character, times in characters.items():
        if script := script_of(character):
            scripts[script] += times
    return max(scripts, key=lambda script: scripts[script], default="")


def scripts_of(word: str) -> set[str]:
    """Name the scripts of a word's letters."""
    return set(map(script_of, word)) - {""}


@cache
def script_of(character: str) -> str:
    """Name a letter's script, as in `LATIN`. Marks, signs and letters of any script have none."""
    script = unicodedata.name(character, "").partition(" ")[0]
    script = "CJK" if script.startswith(("HIRAGANA", "KATAKANA")) else script
    return script if character.isalpha() and script not in _NOT_OF_A_SCRIPT else ""
