"""The ways in which messaging apps put a sender and a time above or before a message.

Each layout takes a file's lines and their stamps, and gives what would be its headers, by line.
To add one, write such a function and list it in `LAYOUTS`. `chat.py` chooses among them.
"""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import regex

from tonguetip.corpus.readers.labels import is_like_a_name
from tonguetip.corpus.readers.stamps import Stamp

_WEEKDAY = regex.compile(r"[\s>*•-]*[\[(]?\s*(?:[\p{L}\p{M}.]{1,14}+[,،]?\s?){0,3}[\[(]?")
_CLOSE = r"[^\d\[\]:–-]{0,16}?"  # such as a language's word for `in the evening`
_JOINT = re.compile(rf"{_CLOSE}(\]|\s[-–—|](?=\s))\s*|(\)):?\s*|(:|,?)\s+|(,)(?=.*,\+?\d+,)")
# A notice such as `Ana changed the subject to "Trip: day 2"` has a colon and no sender.
_SENDER = re.compile(
    r'<([^<>]{1,60})>\s|([^:"“«\t]{1,60}?)(?: ?:(?:\s+|$)|：)|([^,]{1,60}),\+?\d{5,},'
)
_DASHED = re.compile(r"(\w[\w .'’]{0,40}?) [-–—|] ")
_ADDRESSED = re.compile(r"^From\s+(.+?)\s+to\s.*", re.IGNORECASE)  # as in Zoom
_TABBED = re.compile(r"\t([^\t]{1,60})\t([^\t]*)$")
_NAME_FIRST = regex.compile(
    r"\[?(?P<name>[^\[\]\t]{1,60}?)\]?(?P<joint>[,:]?\s*[\[(])[^\d\[\]]{0,30}"
    r"|(?P<name>[^\[\]\t]{1,60}?)(?P<joint>\s?[—–|·•]\s?| - |, |\s\s+)[^\d\[\]]{0,30}"
    r"|(?P<name>[^\[\]\t:]{1,60}?)(?P<joint> )(?:(?i:today|yesterday)(?: at)? )?"
)
_AFTER_NAME_FIRST = re.compile(rf"{_CLOSE}[\])]:?\s*|:\s+|\s[-–—]\s|\s*:?$")
_NO_MORE = re.compile(r"[\s,\])=*-]*+(?:\([^()]*\)|[^\d\s]{1,12})?[\s\])=*-]*")
_FROM = re.compile(r"(?i:from|sender|de|von|van|da|dari|от) ?: *([^<]{1,60}?)\s*(?:[<(].*)?")
_FIELD = re.compile(r"[^\W\d][\w -]{1,15}:(?:\s.*)?")


class Header(NamedTuple):
    """A line that begins a message or a notice, or that is part of such a beginning."""

    sender: str  # empty for a notice, such as that someone has joined
    text: str  # of the message, if it starts on this line
    stamp: Stamp
    joint: str = ""  # the signs between the sender and the stamp
    certain: bool = False  # only messages are written so, even if one person sent them all


Stamps = dict[int, Stamp]
Headers = dict[int, Header]


def stands_alone(stamp: Stamp) -> bool:
    """Tell whether a stamp has its line to itself, but for a word such as `Tuesday`."""
    before = stamp.before.lstrip("-= ")
    return bool(_WEEKDAY.fullmatch(before) and _NO_MORE.fullmatch(stamp.after))


def _stamp_then_sender(lines: list[str], stamps: Stamps) -> Headers:
    """Read `[3/2, 10:15] Ana: text`, as in WhatsApp, Viber and Skype, and LINE's three columns."""
    headers = {}
    for i, stamp in stamps.items():
        joined = _WEEKDAY.fullmatch(stamp.before) and _JOINT.match(stamp.after)
        if not joined or (joined[4] and stamp.before):  # the second is a table's row
            continue
        joint, rest = "".join(filter(None, joined.groups())), stamp.after[joined.end() :]
        if not stamp.day and (sent := _TABBED.match(stamp.after)):
            headers[i] = Header(sent[1], sent[2].strip('"'), stamp, "\t")
        elif sent := _SENDER.match(rest):
            sender = _ADDRESSED.sub(r"\1", "".join(filter(None, sent.groups())))
            certain = stamp.is_full and bool(joint)
            if not (joint or stamp.of_day) and " " in sender and not is_like_a_name(sender):
                sender = ""  # such as `12:10 Jesus said: ...`
            headers[i] = Header(
                sender, rest[sent.end() :].strip('"' * (joint == ",")), stamp, joint, certain
            )
        elif (sent := _DASHED.match(rest)) and stamp.is_full and is_like_a_name(sent[1]):
            headers[i] = Header(sent[1], rest[sent.end() :], stamp, joint)
        else:
            headers[i] = Header("", rest, stamp, "\t" if stamp.after[0] == "\t" else joint)
    usual = _usual_joint(headers)
    return {
        i: header
        for i, header in headers.items()
        if header.certain or (header.joint, header.stamp.is_full) == usual
    }


def _stamp_and_sender_above(lines: list[str], stamps: Stamps) -> Headers:
    """Read `[3/2/26 10:15] Ana` above a message, as in Discord's exports."""
    return {
        i: Header(name, "", stamp)
        for i, stamp in stamps.items()
        if _WEEKDAY.fullmatch(stamp.before) and (joined := _JOINT.match(stamp.after))
        if _could_be_a_sender(name := stamp.after[joined.end() :]) and i + 1 not in stamps
    }


def _sender_then_stamp(lines: list[str], stamps: Stamps) -> Headers:
    """Read `Ana, [3.2.2026 10:15]` or `Ana — Today at 10:15`, as in Telegram, Discord and Slack."""
    headers = {}
    for i, stamp in stamps.items():
        named, rest = _NAME_FIRST.fullmatch(stamp.before), _AFTER_NAME_FIRST.match(stamp.after)
        if named and rest and (named["joint"] == ", [" or _could_be_a_sender(named["name"])):
            joint = named["joint"].strip()
            certain = stamp.is_full and joint in (", [", "—") and not stamp.after[rest.end() :]
            headers[i] = Header(named["name"], stamp.after[rest.end() :], stamp, joint, certain)
    # A message can itself end in a time: `see you at 10:30`.
    usual, _ = _usual_joint(headers)
    headers = {i: h for i, h in headers.items() if h.certain or h.joint == usual}
    return headers if usual else _named(headers)


def _stamp_at_the_end(lines: list[str], stamps: Stamps) -> Headers:
    """Read `Ana: text (10:15)`."""
    return {
        i: Header(sent[2], text, stamp)
        for i, stamp in stamps.items()
        if not stamp.after.strip(")] ") and (sent := _SENDER.match(stamp.before)) and sent[2]
        if (text := stamp.before[sent.end() :].rstrip("([-–—, "))
    }


def _sender_above_stamp(lines: list[str], stamps: Stamps) -> Headers:
    """Read a sender's line and then a stamp's, as in Signal."""
    return _on_own_lines(lines, {i - 1: s for i, s in stamps.items() if stands_alone(s)}, stamps)


def _sender_below_stamp(lines: list[str], stamps: Stamps) -> Headers:
    """Read a stamp's line and then a sender's. In Messenger, the stamp ends the message before."""
    below = {i + 1: stamp for i, stamp in stamps.items() if stands_alone(stamp)}
    headers = _on_own_lines(lines, below, stamps)
    if headers and len(lines) in below:
        first, senders = min(below) - 1, {header.sender for header in headers.values()}
        start = next((i for i in reversed(range(first)) if lines[i] in senders), first - 2)
        headers |= _on_own_lines(lines, {start: stamps[first]}, stamps)
    return headers


def _fields(lines: list[str], stamps: Stamps) -> Headers:
    """Read `From: Ana` and `Sent: ...` above a message, as in mail and Signal's backups."""
    headers = {}
    for i in sorted(i for i, s in stamps.items() if s.is_full and _FIELD.fullmatch(lines[i])):
        above = (j for j in range(i, max(i - 6, -1), -1) if _FROM.fullmatch(lines[j]))
        if (top := next(above, None)) is not None and (sent := _FROM.fullmatch(lines[top])):
            for j in range(top, min(top + 8, len(lines))):
                if not _FIELD.fullmatch(lines[j]):
                    break
                headers[j] = Header(sent[1], "", stamps[i], certain=True)
    return headers


def _parted_by_spaces(lines: list[str], stamps: Stamps) -> Headers:
    """Read `10:15 Ana text` below a day's date, as LINE writes on a computer.

    A name is as many words as keep opening lines.
    """
    if not any(
        stamp.day and stands_alone(stamp) and i + 1 in stamps for i, stamp in stamps.items()
    ):
        return {}
    timed = {i: s for i, s in stamps.items() if not s.day and not s.before and s.after.strip()}
    words = {i: stamp.after.split() for i, stamp in timed.items()}
    openings = Counter(tuple(said[:n]) for said in words.values() for n in (1, 2, 3))
    variety = Counter(opening[:-1] for opening in openings)
    headers = {}
    for i, said in words.items():
        n = 1 if variety[()] > 1 else 2  # all the names may begin alike
        while n < min(3, len(said) - 1) and is_like_a_name(said[n]):
            if 2 * variety[tuple(said[:n])] > openings[tuple(said[:n])]:
                break
            n += 1
        headers[i] = Header(" ".join(said[:n]), " ".join(said[n:]), timed[i])
    return headers


def _on_own_lines(lines: list[str], places: Stamps, stamps: Stamps) -> Headers:
    headers = {
        i: Header(lines[i].rstrip(":"), "", stamp)
        for i, stamp in places.items()
        if 0 <= i < len(lines) and i not in stamps and _could_be_a_sender(lines[i].rstrip(":"))
    }
    return _named(headers)


def _could_be_a_sender(name: str) -> bool:
    short = 0 < len(name) <= 60 and len(name.split()) <= 6 and ": " not in name
    return short and bool(re.search(r"[^\W\d]|^\+\d", name)) and not re.search(r"\w\w[.?!,]$", name)


def _named(headers: Headers) -> Headers:
    """Keep the headers whose sender looks like a name, or sends more than once."""
    counts = Counter(header.sender for header in headers.values())
    return {i: h for i, h in headers.items() if counts[h.sender] > 1 or is_like_a_name(h.sender)}


def _usual_joint(headers: Headers) -> tuple[str, bool]:
    sent = [header for header in headers.values() if header.sender] or headers.values()
    kinds = Counter((header.joint, header.stamp.is_full) for header in sent)
    return kinds.most_common(1)[0][0] if kinds else ("", False)


LAYOUTS: list[Callable[[list[str], Stamps], Headers]] = [
    _stamp_then_sender,
    _sender_then_stamp,
    _fields,
    _sender_above_stamp,
    _sender_below_stamp,
    _stamp_and_sender_above,
    _stamp_at_the_end,
    _parted_by_spaces,
]
