"""Which combining marks are accents: marks that people leave out, and still read the word.

The vowel signs of Indic scripts, Thai and Thaana are not accents. A word without them is another
word, so they count as letters.
"""

import re
import unicodedata

# Ranges for a regular expression's character class.
DIACRITICS = "\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff"  # shared by all alphabets
_POINTS = (  # each script's own optional marks, mostly for vowels and tones
    "\u0483-\u0487"  # Cyrillic
    "\u0591-\u05c7"  # Hebrew
    "\u0610-\u06ed"  # Arabic
    "\u0711-\u074a"  # Syriac
    "\u07eb-\u07f3"  # N'Ko
    "\u0816-\u08ff"  # Samaritan, Mandaic, and Arabic as other languages extend it
)
_ACCENTS = frozenset(
    sign
    for sign in re.findall(f"[{DIACRITICS}{_POINTS}]", "".join(map(chr, range(0x2000))))
    if unicodedata.category(sign) == "Mn"
)


def is_accent(sign: str) -> bool:
    """Tell whether one character of decomposed (NFD) text is an accent.

    The acute of `á` and the fatha of `بَ` are accents. The vowel sign of `कु` is not.
    """
    return sign in _ACCENTS
