"""Messages in a table, such as a backup of a phone's SMS: a sender, a time and a text a row."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tonguetip.corpus.readers import chat, messages
from tonguetip.corpus.readers.file import Passage, Tier
from tonguetip.corpus.readers.stamps import find_stamp
from tonguetip.corpus.readers.tiers import role_of

# Headings of tables, and keys of the apps' own exports, the most telling first.
SENDER = (
    r"(sender|from)( ?name)?|remitente|remetente|expéditeur|absender|отправитель|de|von",
    r"contact( ?name)?|contacto|contato|(author|user)( ?name)?|autor|name|nombre|nom",
    r"address|(phone ?)?number|phone|(sender|from) ?id|número|teléfono|source",
)
TEXT = r"(message ?)?(body|text|content)|messages?|msg|sms|mensaje|mensagem|nachricht|сообщение"
_MESSAGE = re.compile(r"messages?|message ?(body|text)|body|msg|sms|mensaje|mensagem")
_DIRECTION = re.compile(r"type|direction|folder|(msg|message) ?(box|type)|tipo")
_OUTGOING = re.compile(r"2|sent|out.*|enviad[oa]s?|envoyés?|gesendet", re.IGNORECASE)
_EPOCH = re.compile(r"1\d{9}(\d{3})?")
_SAMPLE = 500  # rows


def plain_key(heading: str) -> str:
    """Write a heading or key in small letters and with spaces: `Sender_Name` is `sender name`."""
    return re.sub(r"[\s_-]+", " ", heading).strip().lower()


def is_outgoing(fields: dict[str, str]) -> bool:
    """Tell whether the phone's owner sent a message, which is then filed under its recipient."""
    return any(_DIRECTION.fullmatch(k) and _OUTGOING.fullmatch(v) for k, v in fields.items())


def read(tiers: list[Tier], places: Sequence[str]) -> list[Tier] | None:
    """Read a table's columns again as a chat, if its rows, at these places, are messages."""
    cells = {plain_key(tier.name): {p.place: p.text for p in tier.passages} for tier in tiers}
    rows = {
        at: {key: column.get(at, "") for key, column in cells.items()} for at in places[:_SAMPLE]
    }
    worded = [tier for tier in tiers if not _is_stamps(tier) and tier.passages]
    if len(worded) < 2:
        return None
    headed = [tier for tier in worded if re.fullmatch(TEXT, plain_key(tier.name))]
    text = max(headed or worded, key=lambda tier: sum(p.text.count(" ") for p in tier.passages))
    others = [plain_key(tier.name) for tier in worded if tier is not text]
    senders = [key for heading in SENDER for key in others if re.fullmatch(heading, key)]
    dated = [plain_key(tier.name) for tier in tiers if _is_stamps(tier)]
    times = [" ".join(row[key] for key in dated) for row in rows.values()]
    stamps = [stamp for time in times if (stamp := find_stamp(time)) and stamp.is_full]
    # A spreadsheet gives a bare date the time of midnight.
    timed = 2 * sum(bool(stamp.minute) for stamp in stamps) > len(rows)
    timed = timed or any(map(_EPOCH.fullmatch, times[0].split()))
    named = bool(_MESSAGE.fullmatch(plain_key(text.name)))
    if not (senders and ((timed and (headed or text.kind != "words")) or named)):
        if not timed or len(stamps) < len(rows) or text.kind == "words":
            return None
        senders = [
            key
            for key in others
            if role_of(key) == "unknown" or (named and key in ("speaker", "participant"))
            if chat.is_conversation(
                [(r[key], s) for r, s in zip(rows.values(), stamps, strict=True)]
            )
        ]
        if not senders:
            return None

    def sent(passage: Passage) -> list[Passage]:
        row = {key: column.get(passage.place, "") for key, column in cells.items()}
        sender = next((row[key] for key in senders if row[key] not in ("", "(Unknown)")), "?")
        own = is_outgoing(row) and (sender == "?" or not re.fullmatch(SENDER[0], senders[0]))
        start = Passage("", passage.place, sender)
        return [start, Passage(passage.text, passage.place, messages.OWNER if own else sender)]

    return [
        replace(
            tier,
            passages=messages.typed([line for p in tier.passages for line in sent(p)]),
            role="own" if tier is text else "aside",
            kind="chat",
        )
        for tier in tiers
    ]


def _is_stamps(tier: Tier) -> bool:
    def is_stamp(cell: str) -> bool:
        stamp = find_stamp(cell)
        return bool(_EPOCH.fullmatch(cell) or (stamp and len(stamp.before + stamp.after) <= 12))

    sample = tier.passages[:20]
    return bool(sample) and sum(is_stamp(passage.text) for passage in sample) > 0.8 * len(sample)
