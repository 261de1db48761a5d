"""Time-aligned tiers, which may hold one word an interval where sentences are wanted."""

from collections.abc import Sequence

from tonguetip.corpus.readers.file import Passage, clock

_PAUSE = 0.3  # seconds

Interval = tuple[float, float, str]


def utterances(intervals: Sequence[Interval], tier: str, speaker: str) -> list[Passage]:
    """Make a passage of each interval, except that single words are joined up to each pause."""
    by_word = is_by_word([text for _, _, text in intervals])
    groups: list[tuple[float, list[str]]] = []
    last_end = 0.0
    for start, end, text in intervals:
        if not (groups and by_word and start - last_end < _PAUSE):
            groups.append((start, []))
        groups[-1][1].append(text)
        last_end = end
    return [
        Passage(" ".join(texts), f"tier {tier}, {clock(start)}", speaker, start=start)
        for start, texts in groups
    ]


def is_by_word(texts: list[str]) -> bool:
    """Tell whether nearly every interval holds one word."""
    words = [text for text in texts if len(text.split()) == 1]
    # Sounds are left apart, so that they are not taken for a sentence.
    return len(words) > 0.9 * len(texts) and sum(map(len, words)) > 2.5 * len(words)
