"""The traces of text that was once opened in the wrong encoding."""

import re

# What an old encoding leaves of a letter that it lacks, though some alphabets do use `?`.
LOST_LETTER = re.compile(r"(?<=[^\W\d])\?+[^\W\dA-Z]")

# U+FFFD, or UTF-8 read as Windows-1252: `Ã©` for `é`, `â€™` for `’`. Pairs that real text has,
# such as a capital before a closing quotation mark, are left out.
DAMAGE = re.compile(
    r"[\ufffd\x80-\x84\x86-\x9f]|[Â-ÅÉÊÌÐÑØÙ][¡-ª¬®-³µ-º¼-¾‚ƒ†‡ˆ‰˜™œ]|â€|á[º»][¡-¿]|à[¤¥¦¸¹]"
)
