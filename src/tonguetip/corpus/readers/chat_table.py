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
    r"address|(phone ?)?number|phone|(sender|from|author) ?id|número|teléfono|source",
)
TEXT = r"(message ?)?(body|text|content)|messages?|msg|sms|mensaje|mensagem|nachricht|сообщение"
_ANYONE = re.compile(r"(author|user)( ?name)?|autor|name|nombre|nom|number|número|source|de")
_MESSAGE = re.compile(r"messages?|message ?(body|text)|body|msg|sms|mensaje|mensagem")
_DIRECTION = re.compile(r"type|direction|folder|(msg|message) ?(box|type)|tipo")
_OUTGOING = re.compile(r"2|sent|out.*|enviad[oa]s?|envoyés?|gesendet", re.IGNORECASE)
UNKNOWN = ("", "(Unknown)")  # the second is a backup's name for a number with no contact
_SPEAKER = ("speaker", "participant")
_PHONE = re.compile(r"\+?\d[\d ()-]{6,}")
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
    dated = [tier.name for tier in tiers if _is_stamps(tier)]
    worded = [tier for tier in tiers if tier.name not in dated and tier.passages]
    headed = [tier for tier in worded if re.fullmatch(TEXT, plain_key(tier.name))]
    if len(worded) < 2 or not (dated or headed):
        return None
    text = max(headed or worded, key=lambda tier: sum(p.text.count(" ") for p in tier.passages))
    if not headed and (text.kind == "words" or role_of(text.name) == "own"):
        return None  # a dictionary, or sentences that were gathered with a form
    cells = {plain_key(tier.name): {p.place: p.text for p in tier.passages} for tier in tiers}

    def row(place: str) -> dict[str, str]:
        return {key: column.get(place, "") for key, column in cells.items()}

    others = [plain_key(tier.name) for tier in worded if tier is not text]
    sample = list(map(row, places[:_SAMPLE]))
    times = [" ".join(fields[plain_key(name)] for name in dated) for fields in sample]
    senders = _sender_columns(sample, times, others, bool(_MESSAGE.fullmatch(plain_key(text.name))))
    if not senders:
        return None

    def sent(passage: Passage) -> Passage:
        fields = row(passage.place)
        sender = next((fields[key] for key in senders if fields[key] not in UNKNOWN), "?")
        own = is_outgoing(fields) and (sender == "?" or not re.fullmatch(SENDER[0], senders[0]))
        return Passage(passage.text, passage.place, messages.OWNER if own else sender)

    return [
        replace(
            tier,
            passages=messages.typed(list(map(sent, tier.passages))),
            role="own" if tier is text else "aside",
            kind="chat",
        )
        for tier in tiers
    ]


def _sender_columns(
    rows: list[dict[str, str]], times: list[str], keys: list[str], of_messages: bool
) -> list[str]:
    """Find the columns that name a sender: by their headings, or else by who answers whom."""
    stamps = [stamp for time in times if (stamp := find_stamp(time)) and stamp.is_full]
    # A spreadsheet gives a bare date the time of midnight.
    timed = 2 * sum(bool(stamp.minute) for stamp in stamps) > len(rows)
    timed = timed or any(map(_EPOCH.fullmatch, times[0].split()))
    headed = [key for heading in SENDER for key in keys if re.fullmatch(heading, key)]
    phoned = any(_PHONE.fullmatch(row[key]) for row in rows for key in headed)
    telling = phoned or not all(map(_ANYONE.fullmatch, headed))
    if headed and timed + telling + of_messages >= 2:
        return headed
    if not timed or len(stamps) < len(rows):
        return []
    return [
        key
        for key in [*headed, *keys]
        if key in headed or role_of(key) == "unknown" or (of_messages and key in _SPEAKER)
        if chat.is_conversation([(row[key], at) for row, at in zip(rows, stamps, strict=True)])
        if key != "source"
    ]


def _is_stamps(tier: Tier) -> bool:
    def is_stamp(cell: str) -> bool:
        stamp = find_stamp(cell)
        return bool(_EPOCH.fullmatch(cell) or (stamp and len(stamp.before + stamp.after) <= 12))

    sample = tier.passages[:20]
    return bool(sample) and sum(is_stamp(passage.text) for passage in sample) > 0.8 * len(sample)
