"""When two sentences count as the same one."""

import hashlib
import unicodedata

import regex

_NOT_A_LETTER = regex.compile(r"[^\p{Ll}\p{Lu}\p{Lo}\p{Mc}]+")


def sentence_key(text: str) -> str:
    """Hash a sentence's bare letters: `Ka pai!` and `kā  pai` have the same key.

    It is blind to the orthography, which may be inferred differently once more text arrives.
    """
    letters = unicodedata.normalize("NFD", text).upper().lower()
    return hashlib.sha256(_NOT_A_LETTER.sub("", letters).encode()).hexdigest()[:16]
