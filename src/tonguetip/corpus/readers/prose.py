"""Lines as people type them, in a text file, a Word file or on a printed page."""

import re
from dataclasses import replace
from statistics import median

from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.readers import chat
from tonguetip.corpus.readers.file import Passage, Tier
from tonguetip.corpus.readers.labels import without_speaker_labels

_CLOSED = re.compile(rf"[{re.escape(Orthography.sentence_ends)}:][^\w\s]*$")
_COUNTED = re.compile(r"(\S+)\s+(\d{1,12})")


def ends_sentence(text: str) -> bool:
    """Tell whether a text ends with a sentence's last sign, or with a colon."""
    return bool(_CLOSED.search(text.rstrip()[-6:]))


def interpret(lines: list[Passage], *, printed: bool = False) -> Tier:
    """Read lines as a chat, a word list or running text, whichever they are."""
    if found := chat.read(lines):
        return replace(found, passages=_unwrapped(found.passages)) if printed else found
    return running_text(lines, printed=printed)


def running_text(lines: list[Passage], *, printed: bool = False) -> Tier:
    """Read lines that are not a chat as a word list or as sentences."""
    lines = [line._replace(text=line.text.strip()) for line in lines]
    entries = [_entry(line) for line in lines if line.text and not line.text.startswith("#")]
    lines = without_speaker_labels(lines)
    if is_word_list(entries) and not any(line.speaker and line.text for line in lines):
        return Tier(entries, kind="words")
    return Tier(_unwrapped(lines) if printed or _is_wrapped(lines) else lines)


def is_word_list(entries: list[Passage]) -> bool:
    """Tell whether entries are single words, and not sentences in a script without spaces."""
    words = [e.text for e in entries if len(e.text.split()) == 1 and not ends_sentence(e.text)]
    words = [word for word in words if "\u200b" not in word and "་" not in word[:-1]]
    return len(words) > 0.8 * len(entries) and median(map(len, words)) <= 20


def _entry(line: Passage) -> Passage:
    counted = _COUNTED.fullmatch(line.text)
    return line._replace(text=counted[1], times=int(counted[2])) if counted else line


def _is_wrapped(lines: list[Passage]) -> bool:
    """Tell whether most lines fill a fixed width, with sentences that end inside them."""
    texts = [line.text for line in lines if line.text]
    width = max(map(len, texts), default=0)
    if not 40 <= width <= 132 or 2 * sum(len(text) > 0.8 * width for text in texts) < len(texts):
        return False
    closed = sum(map(ends_sentence, texts))
    return 0 < closed < len(texts) / 2 and any(". " in text for text in texts)


def _unwrapped(lines: list[Passage]) -> list[Passage]:
    """Join a full line to the next, and mend a word that was hyphenated between them."""
    hyphenated = {word for line in lines for word in re.findall(r"\b\w+-\w+", line.text.lower())}
    lengths = sorted(len(line.text) for line in lines if line.text) or [0]
    full = 0.6 * lengths[len(lengths) * 3 // 4]
    groups: list[tuple[Passage, list[str]]] = []
    for before, line in zip([Passage("", ""), *lines], lines, strict=False):
        runs_on = len(before.text) > full and not ends_sentence(before.text)
        broken, rest = re.search(r"\w+-$", before.text[-80:]), re.match(r"\w+", line.text)
        if broken and rest and line.speaker == before.speaker:
            if (broken[0] + rest[0]).lower() not in hyphenated and rest[0].islower():
                groups[-1][1][-1] = groups[-1][1][-1][:-1]
            groups[-1][1].append(line.text)
        elif runs_on and line.text and line.speaker == before.speaker:
            groups[-1][1].append(" " + line.text)
        else:
            groups.append((line, [line.text]))
    return [first._replace(text="".join(parts)) for first, parts in groups]
