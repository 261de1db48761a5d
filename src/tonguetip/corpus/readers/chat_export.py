"""Chats that an app saved as JSON, XML or HTML: Telegram, Messenger, Discord, Signal and SMS."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from html.parser import HTMLParser
from typing import Any

from tonguetip.corpus.readers import chat, messages
from tonguetip.corpus.readers.chat_table import SENDER, TEXT, UNKNOWN, is_outgoing, plain_key
from tonguetip.corpus.readers.file import File, Passage, Tier
from tonguetip.errors import UserError

ENDINGS = (".json", ".jsonl", ".xml", ".html", ".htm")

_TIME = re.compile(r"date.*|time.*|ts|sent( at)?|created( at)?")
_NOTICE = re.compile(r"service|call|call history|group.*|.*(join|leave|subscribe|pinned).*")
_BLOCKS = ("div", "p", "br", "li", "tr", "td", "section", "header", "footer", "h1", "h2", "h3")
# SMS Backup & Restore writes an emoji as two such halves, which XML does not allow.
_HALF_A_LETTER = re.compile(r"&#5[5-7]\d{3};")


def read(file: File) -> Tier | None:
    """Read the messages of an export, if that is what the file is."""
    text = file.text.strip()
    if text.startswith("<"):
        markup = _Markup()
        markup.feed(_HALF_A_LETTER.sub("", file.text))
        markup.close()
        if not markup.records:
            return chat.read(markup.lines)
        records: Any = markup.records
    else:
        try:
            one_a_line = bool(re.match(r"\{.*\}\s*\n\{", text))
            records = [json.loads(part) for part in (text.split("\n") if one_a_line else [text])]
        except json.JSONDecodeError as error:
            if '"messages"' in text:
                raise UserError(
                    f"line {error.lineno}: this chat is damaged or cut short. Export it again."
                ) from error
            return None
    lines = [
        Passage(line, f"message {n}", sender)
        for n, (sender, said) in enumerate(_messages(records), 1)
        for line in ["", *said.splitlines()]
    ]
    return Tier(messages.typed(lines), kind="chat") if lines else None


def _messages(value: Any) -> Iterator[tuple[str, str]]:
    """Find every record that has a sender, a time and a text, however deep it lies."""
    if isinstance(value, dict):
        fields = {plain_key(key): _text(field) for key, field in value.items()}
        fields = {key: field for key, field in fields.items() if field not in UNKNOWN}
        senders = [fields[key] for name in SENDER for key in fields if re.fullmatch(name, key)]
        senders = [messages.OWNER] if is_outgoing(fields) else senders
        texts = [fields[key] for key in fields if re.fullmatch(TEXT, key)]
        if senders and texts and any(map(_TIME.fullmatch, fields)) and "messages" not in value:
            sender, text = fields.get("forwarded from", senders[0]), texts[0]
            if "timestamp ms" in fields:  # Messenger writes each byte of UTF-8 as a character
                with suppress(UnicodeError):
                    sender, text = (part.encode("latin-1").decode() for part in (sender, text))
            is_notice = "call duration" in fields or _NOTICE.fullmatch(
                plain_key(fields.get("type", ""))
            )
            yield sender, "" if is_notice else text
            return
        value = list(value.values())
    for part in value if isinstance(value, list) else ():
        yield from _messages(part)


def _text(value: Any) -> str:
    """Read a field. Telegram's text is a list of pieces, and Discord's author is a record."""
    if isinstance(value, list):
        return "".join(_text(piece) for piece in value if not isinstance(piece, list))
    if isinstance(value, dict):
        found = next(filter(None, map(value.get, ("text", "nickname", "name", "username"))), "")
        return "" if "mention" in str(value.get("type")) else _text(found)
    return "" if value is None else str(value)


class _Markup(HTMLParser):
    """Collects the records of an SMS backup or of Telegram's pages, and any page's lines."""

    def __init__(self) -> None:
        super().__init__()
        self.records: list[dict[str, str]] = []
        self.lines = [Passage("", "line 1")]
        self._open: list[str] = []  # the class of each open <div>
        self._unseen = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        kind = given.get("class", "")
        self._unseen = tag in ("style", "script", "title") or "Mention" in given.get("onclick", "")
        if tag in ("sms", "mms") or (tag == "message" and "body" in given):
            self.records.append(given)
        elif tag == "part" and given.get("ct") == "text/plain" and self.records:
            self.records[-1]["text"] = given.get("text", "")
        elif kind.startswith("message default"):
            # Telegram names the sender only in the first of a run of messages.
            sender = self.records[-1].get("from", "") if self.records and "joined" in kind else ""
            self.records.append({"from": sender, "date": "?"})
        elif tag == "br":
            self.handle_data("\n")
        if tag == "div":
            self._open.append(kind)
        if tag in _BLOCKS:
            self.lines.append(Passage("", f"line {self.getpos()[0]}"))

    def handle_endtag(self, tag: str) -> None:
        self._unseen = False
        if tag == "div" and self._open:
            self._open.pop()
        if tag in _BLOCKS:
            self.lines.append(Passage("", f"line {self.getpos()[0]}"))

    def handle_data(self, data: str) -> None:
        if self._unseen:
            return
        line = self.lines[-1]
        self.lines[-1] = line._replace(text=line.text + data.replace("\n", " "))
        if self.records and self._open[-1:] == ["text"]:
            self.records[-1]["text"] = self.records[-1].get("text", "") + data
        elif self.records and self._open[-1:] == ["from_name"] and data.strip():
            key = "forwarded from" if "forwarded body" in self._open else "from"
            self.records[-1][key] = self.records[-1].get(key) or data.strip()
