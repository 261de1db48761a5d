"""WhatsApp chats, as Android and iPhone export them in any locale."""

import re
from collections.abc import Iterable
from itertools import islice

from tonguetip.corpus.readers.file import Passage, Tier

_DATE = r"\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}\.?"
_TIME = r"(?:[^\d\[\]]{1,12})?\d{1,2}(?:[:.]| h )\d\d(?:[:.]\d\d)?(?:[^\d\[\]:–-]{1,16}?)?"
_STAMP = re.compile(
    rf"\s*(?:(?P<iphone>\[(?:{_DATE}{_TIME}|{_TIME}{_DATE})\])|{_DATE}{_TIME}(?:\s[-–]|:))\s+"
)
_DIRECTION_MARKS = dict.fromkeys(map(ord, "\ufeff\u200f\u061c\u202a\u202b\u202c"))
# A notice such as `Ana changed the subject to "Trip: day 2"` has a colon and no sender.
_SENDER = re.compile(r'([^:"“«]{1,60}):(?:\s+|$)')
_NOT_TYPED = re.compile(
    r"<[^<>]*>|null|(image|video|audio|sticker|GIF|document|contact card) omitted"
    r"|.*\.\w{2,4} \([^()]*\)|(live )?location( shared|: .*)|missed (voice|video) call"
    r"|(this message was|you) deleted( this message)?\.?|waiting for this message.*"
    r"|messages and calls are end-to-end encrypted.*|poll:|option: .*"
    r"|(se eliminó|eliminaste) este mensaje\.?|mensagem apagada|ce message a été supprimé\.?",
    re.IGNORECASE,
)
_MENTION_OR_EDIT = re.compile(r"@\u2068[^\u2069]{0,80}\u2069|\u200e?<[^<>]{1,80}>$")


def is_chat(lines: Iterable[Passage]) -> bool:
    """Tell whether the first lines are a chat's.

    A chat taken for plain text would be published, so little evidence is asked for.
    """
    filled = (line.text for line in lines if line.text.strip())
    texts = [_bare(text).replace("\u200e", "") for text in islice(filled, 500)]
    stamps = list(map(_STAMP.match, texts))
    sent = sum(bool(stamp and _SENDER.match(stamp.string, stamp.end())) for stamp in stamps)
    return sent >= 3 or (any(stamps[:1]) and (sent > 0 or all(stamps)))


def read(lines: Iterable[Passage]) -> Tier:
    """Read the messages that people typed, each with its sender."""
    passages = []
    sender = ""  # empty inside a notice, which can run over several lines as a message can
    for line in lines:
        text = _bare(line.text).lstrip("\u200e")
        if stamp := _STAMP.match(text):
            sent = _SENDER.match(text, stamp.end())
            sender, text = (
                (sent[1].strip("\u200e~\u202f "), text[sent.end() :]) if sent else ("", "")
            )
            # An iPhone starts its own notices with this mark, whatever their language.
            if stamp["iphone"] and text.startswith("\u200e") and not re.search("[?!]", text):
                sender = ""
        text = _MENTION_OR_EDIT.sub("", text.strip()).replace("\u200e", "").strip()
        if sender and not _NOT_TYPED.fullmatch(text) and "<attached: " not in text:
            passages.append(Passage(text, line.place, sender))
    return Tier(passages, kind="chat")


def _bare(text: str) -> str:
    return text.translate(_DIRECTION_MARKS)
