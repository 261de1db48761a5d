"""When two sentences count as the same one."""

import hashlib
import unicodedata

import regex

_NOT_A_LETTER = regex.compile(r"[^\p{Ll}\p{Lu}\p{Lo}\p{Mc}]+")


def sentence_key(text: str) -> str:
    """Hash a sentence's bare letters: `Ka pai!` and `kā  pai` have the same key.

    It is blind to the orthography, which may be inferred differently once more text arrives.
    """
    return hashlib.sha256(bare_letters(text).encode()).hexdigest()[:16]


def bare_letters(text: str) -> str:
    """Strip a text of all but its letters, in one case and with no accents."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFD", text).upper().lower())
