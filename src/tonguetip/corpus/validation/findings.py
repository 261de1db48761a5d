"""Words that speakers may not write as the corpus does, each with what to do about it."""

import json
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


class Note(NamedTuple):
    """Words with the same note make one finding in the report."""

    says: str
    fix: str


def look_alikes(lexicon: Mapping[str, int]) -> dict[str, Note]:
    """Folded words that use the rarer of two characters that look the same."""
    # `ئ` decomposes into `ي` and a hamza, but is a letter of its own.
    letters = {word: _composed(word) if "\u0654" in word else word for word in lexicon}
    characters = _characters({letters[word]: times for word, times in lexicon.items()})
    notes = {}
    for group in _LOOK_ALIKES:
        usual = max(group, key=lambda character: characters[character])
        for rare in group.replace(usual, ""):
            words = [word for word in lexicon if rare in letters[word]] if characters[rare] else []
            if _script(rare) != _script(usual):  # a word wholly in another script is no slip
                words = [w for w in words if not _script(rare) or len(_scripts(w)) > 1]
            # Two different letters are seldom swapped, so some word must be spelt both ways.
            if characters[rare] > characters[usual] / 5:
                words = words if any(w.replace(rare, usual) in lexicon for w in words) else []
            note = Note(
                f"{_named(rare)} looks like {_named(usual)}, "
                f"which is written {characters[usual]:,} times",
                f"If they are one letter, set orthography.variants: {json.dumps({rare: usual})}",
            )
            notes.update(dict.fromkeys(words, note))
    return notes


def stray_scripts(lexicon: Mapping[str, int]) -> dict[str, Note]:
    """Words with letters from another script, other than those the alphabet has taken in."""
    scripts: Counter[str] = Counter()
    for character, count in _characters(lexicon).items():
        scripts[_script(character)] += count * bool(_script(character))
    usual = max(scripts, key=lambda script: scripts[script], default="")
    strays = {word: found for word in lexicon if (found := _scripts(word)) - {usual}}
    mixed = Counter(c for word, found in strays.items() if usual in found for c in set(word))
    notes = {}
    for word, found in strays.items():
        foreign = [c for c in word if _script(c) not in ("", usual)]
        if usual not in found:
            notes[word] = Note(
                f"{_script(foreign[0]).title()} letters in {usual.title()} text",
                "Correct them in the file. To drop whole sentences in another language, set "
                "corpus.contact_example",
            )
        elif rare := [letter for letter in foreign if mixed[letter] < 20]:
            notes[word] = Note(
                f"{_named(rare[0])} in a {usual.title()} word",
                "If it is not a letter of the alphabet, correct it in the file, or replace it "
                "with orthography.variants",
            )
    return notes


def clitic_boundaries(lexicon: Mapping[str, int], letters: str) -> dict[str, Note]:
    """Words with `=`. It is not removed unasked, since some orthographies, as Ainu's, write it."""
    note = Note(
        "= inside words, so the keyboard offers it and has a key for it",
        'If speakers do not write it, set orthography.variants: {"=": ""} to join the parts, or '
        '{"=": " "} to part them, and take the key out of layout.txt',
    )
    return {word: note for word in lexicon if "=" in word and "=" not in letters}


def spelling_variants(lexicon: Mapping[str, int]) -> dict[str, Note]:
    """Rare words that differ from a common one only by accents, signs or a doubled letter."""
    alike: dict[str, list[str]] = defaultdict(list)
    for word in lexicon:
        bare = word if word.isalpha() else "".join(filter(str.isalpha, word))
        alike[re.sub(r"(.)\1+", r"\1", bare)].append(word)
    notes = {}
    for words in alike.values():
        usual = max(words, key=lambda word: lexicon[word])
        for word in words:
            if 10 * lexicon[word] <= lexicon[usual] and sum(map(str.isalpha, usual)) > 2:
                notes[word] = Note(
                    f"{isolated(word)} may be {isolated(usual)}, "
                    f"which is written {lexicon[usual]:,} times",
                    "Correct it in the file, or merge the letters that differ with "
                    "orthography.variants",
                )
    return notes


def _characters(lexicon: Mapping[str, int]) -> Counter[str]:
    counts = Counter("".join(lexicon))
    for word, times in lexicon.items():
        for character in word if times > 1 else ():
            counts[character] += times - 1
    return counts


def _scripts(word: str) -> set[str]:
    return set(map(_script, word)) - {""}


@cache
def _script(character: str) -> str:
    script = unicodedata.name(character, "").partition(" ")[0]
    script = "CJK" if script.startswith(("HIRAGANA", "KATAKANA")) else script
    return script if character.isalpha() and script not in _NOT_OF_A_SCRIPT else ""


def _named(character: str) -> str:
    shown = "◌" * bool(unicodedata.combining(character)) + character
    return f"{isolated(shown)} (U+{ord(character):04X} {unicodedata.name(character).lower()})"


def isolated(word: str) -> str:
    """Right-to-left letters would otherwise turn the English around them."""
    rtl = any(unicodedata.bidirectional(c) in ("R", "AL") for c in word)
    return f"\u2068{_composed(word)}\u2069" if rtl else _composed(word)


def _composed(word: str) -> str:
    return unicodedata.normalize("NFC", word)
