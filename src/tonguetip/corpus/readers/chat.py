"""Messages between people in lines of text, however an app exported them or a person copied them.

A chat is known by its shape: headers of a sender and a time, which answer one another.
"""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby, pairwise

import regex

from tonguetip.corpus.readers import messages
from tonguetip.corpus.readers.chat_headers import LAYOUTS, Header, Headers, Stamps, stands_alone
from tonguetip.corpus.readers.file import Passage, Tier
from tonguetip.corpus.readers.stamps import Stamp, find_stamp

_DIRECTION_MARKS = re.compile("[\ufeff\u200e\u200f\u061c\u202a-\u202c\u2066-\u2069]")
# Where pasting has lost the break before `[3/2, 10:15] Ana: `.
_RUN_TOGETHER = re.compile(
    r" (?=\[(?=[^\[\]]{0,24}, )[^\[\]]{0,24}\d:\d\d[^\[\]]{0,24}\] [^:]{1,60}: )"
)
_SENTENCE = regex.compile(r"\p{Sentence_Terminal}\W*$")
_REPLY = 20  # minutes, within which a message counts as an answer
_TITLE = 300  # characters above the first message; more than this is text of its own


def read(lines: Iterable[Passage]) -> Tier | None:
    """Read the messages that people typed, each with its sender, if the lines hold a chat."""
    filled = [
        line._replace(text=text) if text != line.text else line
        for line in lines
        if line.text.strip('",;| \t\xa0')
        for text in _RUN_TOGETHER.split(line.text.replace("\xa0", " ").replace("\u202f", " "))
    ]
    texts = [_DIRECTION_MARKS.sub("", line.text).strip() for line in filled]
    stamps = {i: stamp for i, text in enumerate(texts) if (stamp := find_stamp(text))}
    readings = (dict(sorted(layout(texts, stamps).items())) for layout in LAYOUTS)
    if not (fitting := [headers for headers in readings if _is_chat(headers, texts, stamps)]):
        return None
    headers = max(fitting, key=_fit)
    # Messages from several apps may have been pasted into one file.
    sure = {i: header for other in fitting for i, header in other.items() if header.certain}
    headers = sure | {i: h for i, h in headers.items() if h.sender or i not in sure}
    first, used = min(headers), {header.stamp for header in headers.values()}
    found = filled[:first] if sum(map(len, texts[:first])) > _TITLE else []
    sender = ""  # empty inside a notice, which can run over several lines as a message can
    for i in range(first, len(filled)):
        line = filled[i]
        if i in headers:
            sender = " ".join(headers[i].sender.strip("~ *>").split())
            # An empty line parts two messages, where a printed page's lines are joined.
            found.append(Passage("", line.place, sender))
            line = line._replace(text=_as_written(headers[i].text, line.text))
            # An iPhone starts its own notices with this mark, whatever their language.
            if line.text.startswith("\u200e") and headers[i].joint == "]":
                sender = sender if re.search("[?!]", line.text) else ""
        elif (stamp := stamps.get(i)) and (stamp in used or _heads_a_day(stamp)):
            continue
        if sender:
            found.append(line._replace(speaker=sender))
    return Tier(messages.typed(found), kind="chat")


def is_conversation(turns: list[tuple[str, Stamp]]) -> bool:
    """Tell whether senders recur and answer one another, as a diary's weekdays do not."""
    changes = [(one, other) for (a, one), (b, other) in pairwise(turns) if a != b]
    runs = [sender for sender, _ in groupby(sender for sender, _ in turns)]
    returns = sum(one == other for one, other in zip(runs, runs[2:], strict=False))
    recur = _recur(Counter(sender for sender, _ in turns))
    if all(stamp.of_day and stamp.minute is not None for _, stamp in turns):
        same_day = sum(one.day == other.day for one, other in changes)
        answered = 4 * same_day >= len(changes) > 0 or 3 * returns >= len(changes) > 0
        return answered and (recur or len(turns) <= 4)
    # Verses, timetables and datelines also have half of a stamp, so more is asked.
    replies = sum(
        one.day == other.day and 0 <= (other.minute or 0) - (one.minute or 0) <= _REPLY
        for one, other in changes
    )
    return recur and replies > 1 and 2 * replies >= len(changes) >= len(set(runs))


def _heads_a_day(stamp: Stamp) -> bool:
    """Tell whether a line is an app's, such as `Tue, 3/2/2026`, and not `see you at 10:30`."""
    return stands_alone(stamp) and len(stamp.before.split()) <= 1


def _recur(counts: Counter[str]) -> bool:
    return 2 * sum(count for count in counts.values() if count > 1) >= counts.total()


def _is_chat(headers: Headers, texts: list[str], stamps: Stamps) -> bool:
    """Tell whether one layout's headers are a chat's.

    A chat taken for plain text would be published, so little evidence is asked for.
    """
    sent = {i: header for i, header in headers.items() if header.sender}
    # A diary's entries are sentences after a stamp. An app's notices seldom are, or share a day.
    entries = [
        h.stamp.day for h in headers.values() if not h.sender and _SENTENCE.search(h.text[-9:])
    ]
    if certain := [(h.sender, h.stamp) for h in sent.values() if h.certain]:
        stray = len(certain) == 1 and min(headers) >= 3 and len(texts) > 50
        outnumber = len(certain) >= len(set(entries)) and not stray
        if outnumber or (len(certain) > 2 and is_conversation(certain)):
            return True
    elif not sent:
        notices = [h for h in headers.values() if h.stamp.is_full and h.joint in ("]", " -")]
        days = {header.stamp.day for header in notices}
        return len(notices) == len(texts) > 2 * max(len(entries), len(days), 1) - 2
    if 2 * len(sent) < len(headers) or len(entries) > len(sent) / 2 or _is_recording(sent, stamps):
        return False
    # A list of names and times has no messages between them.
    silent = sum(not h.text and (i + 1 in sent or i + 1 == len(texts)) for i, h in sent.items())
    if 2 * silent > len(sent):
        return False
    turns = [(header.sender, header.stamp) for header in sent.values()]
    return is_conversation(turns) or _is_log(list(sent.values()))


def _is_log(sent: list[Header]) -> bool:
    """Tell whether a few people's lines are messages by their form alone: `[10:15] Ana: text`."""
    senders = Counter(header.sender for header in sent)
    if len(sent) < 2 or (len(sent) > 4 and (len(senders) > len(sent) / 2 or not _recur(senders))):
        return False
    if any(header.stamp.minute is None for header in sent):
        return all(h.joint in ("]", " -") and h.text for h in sent) and 1 < len(senders) < len(sent)
    minutes = [header.stamp.minute or 0 for header in sent]
    quick = all(h.text and not h.stamp.before for h in sent) and max(minutes) - min(minutes) <= 5
    marked = ((h.joint in ("]", " -", "\t") and h.text) or h.joint == "—" for h in sent)
    return quick or all(marked)


def _is_recording(sent: Headers, stamps: Stamps) -> bool:
    """Tell whether the times are places in a recording, which start near zero or pass 24:00."""
    above = stamps.get(min(sent) - 1)
    if any(header.stamp.of_day for header in sent.values()):
        return False
    if above and above.day and stands_alone(above) and sent[min(sent)].joint == "\t":
        return False
    minutes = [header.stamp.minute or 0 for header in sent.values()]
    return minutes[0] < 3 * 60 or max(minutes) > 24 * 60


def _fit(headers: Headers) -> tuple[int, int]:
    """Score a layout by its messages: first those that are beyond doubt, then recurring senders."""
    counts = Counter(header.sender for header in headers.values() if header.sender)
    certain = sum(header.certain for header in headers.values())
    return certain * (2 * certain > counts.total()), counts.total() - len(counts)


def _as_written(text: str, line: str) -> str:
    """Give the end of a line with its direction marks, which show notices and mentions."""
    if not text or not _DIRECTION_MARKS.search(line):
        return text
    kept = [i for i, sign in enumerate(line.rstrip()) if not _DIRECTION_MARKS.match(sign)]
    start = kept[-len(text) - 1] + 1 if len(kept) > len(text) else 0
    return line[start:] if _DIRECTION_MARKS.sub("", line[start:]).strip() == text else text
