"""What people typed in a chat, less the app's own lines and the senders' names."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache

import regex

from tonguetip.corpus.readers.file import Passage

OWNER = "Me"  # the sender of a backup's outgoing messages

_NOT_TYPED = re.compile(
    r"<[^<>]*>|\[[^\[\]]*\]|\{[^{}]*\}|null|.*<[^<>:]{1,30}: [^<>]*\.\w{2,4}>.*|☎.*"
    r"|.*\.\w{2,4} \([^()]*\)|[\w-]+\.(jpe?g|png|gif|webp|mp[34]|m4a|opus|ogg|vcf|pdf)"
    r"|(live )?location( shared|: .*)|waiting for this message.*|poll:|option: .*"
    r"|.*(end-to-end encrypted|cifrados de extremo a extremo|criptografia de ponta a ponta"
    r"|chiffrés de bout en bout).*|you deleted|(photo|video|sticker|voice message)",
    re.IGNORECASE,
)
# Android gives these a sender and no mark of any kind, so only their words tell. A notice is a
# short line that names a thing and says what became of it.
_NOTICES = [
    (
        "call|llamada|chamada|ligação|appel|anruf|oproep|chiamata|panggilan|arama|звонок|вызов"
        "|مكالمة|कॉल|simu|cuộc gọi|通话|通話|着信",
        "missed|started a|perdid[ao]|manqué|verpasst|gemist|persa|terjawab|cevapsız|пропущен"
        "|فائتة|मिस्ड|छूटी|ambayo hukujibu|nhỡ|未接|不在",
    ),
    (
        "message|mensaje|mensagem|nachricht|bericht|messaggio|pesan|mesaj|сообщение|الرسالة"
        "|मैसेज|संदेश|ujumbe|tin nhắn|boodskap|消息|訊息|メッセージ",
        "deleted|unsent|to your|elimin|apag|supprimé|gelöscht|verwijderd|hapus|silin|sildi|удал"
        "|حذف|डिलीट|मिटा|futwa|umefuta|xóa|geskrap|删除|刪除|削除|取り消",
    ),
    (
        "media|médias|mídia|medien|image|photo|foto|v[ií]d[eé]o|[aá]udio|sticker|gif|document"
        "|contact card|attachment",
        "omit|omis|ocult|ausgeschlossen|weggelassen|weggelaten|omess|sent an? ",
    ),
]
_NOTICE = re.compile("|".join(f"(?=.*(?:{a}))(?=.*(?:{b}))" for a, b in _NOTICES), re.IGNORECASE)
_FORWARDED = re.compile(r"\[Forwarded from ([^\[\]]{1,60})\]")
_MENTION_OR_EDIT = regex.compile(
    r"@\u2068[^\u2069]{0,80}\u2069|<@[!&]?\w+>|(?<![\w.])@~?[\w.]*\w|<[^<>]{1,80}>$|\(edited\)$"
)
_WORD = regex.compile(r"\w+(?:['’]\w+)*")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Line_Break=Complex_Context}]{2,}")
_MARKS = regex.compile(r"(?<=[\p{Latin}\p{Greek}\p{Cyrillic}\p{Arabic}\p{Hebrew}])\p{Mn}+")


def typed(lines: list[Passage]) -> list[Passage]:
    """Keep what the senders wrote, without mentions and without any sender's name.

    What follows Telegram's note of forwarding is given to its first writer.
    """
    passages = []
    writer = ""
    for line in lines:
        text = line.text.replace("\u200e", "").strip()
        if forwarded := _FORWARDED.fullmatch(text):
            writer = forwarded[1]
        elif not text:
            writer = ""
        text = "" if _is_notice(text) else _MENTION_OR_EDIT.sub("", text).strip()
        passages.append(line._replace(text=text, speaker=writer or line.speaker))
    return without_names(passages)


def without_names(passages: list[Passage]) -> list[Passage]:
    """Take the senders' names out of the messages: `Hi Ana, come.` gives `Hi, come.`"""
    senders = {passage.speaker for passage in passages}
    is_name = name_test(senders)
    unspaced = [name for sender in senders for name in _UNSPACED.findall(sender)]

    def nameless(text: str) -> str:
        for name in unspaced:
            text = text.replace(name, " ")
        if not any(map(is_name, _WORD.findall(text))):
            return text
        text = _WORD.sub(lambda word: "\0" if is_name(word[0]) else word[0], text)
        return re.sub(r"^[\0\s]*\0[,:!.]?\s*|,?\s?\0(?:\s?\0)*(?=[^\w\s]|$)|\0\s?", "", text)

    return [passage._replace(text=nameless(passage.text)) for passage in passages]


def name_test(people: Iterable[str]) -> Callable[[str], bool]:
    """Make a test of whether a word is part of one of these names, in any case and accents.

    It knows a name with an affix by its capital or apostrophe: `uThandi`, `ayşe'nin`.
    """
    parts = {word for name in people for word in name_words(name) if len(word) > 1}
    parts = {word for word in parts if not word.isdigit()} - {"me", "you"}

    @cache
    def is_name(word: str) -> bool:
        if not parts.isdisjoint([_bare(word), _bare(re.split("['’]", word)[0])]):
            return True
        stems = (_bare(word[i:]) for i, letter in enumerate(word[:6]) if letter.isupper())
        return any(stem[:n] in parts for stem in stems for n in range(4, min(len(stem), 20) + 1))

    return is_name


def name_words(name: str) -> list[str]:
    """List a name's words without case, accents or particles: `Ána de Silva` gives ana, silva."""
    words = _WORD.findall(name)
    inside = {word for word in words[1:-1] if word.islower() and not name.islower()}
    return [_bare(word) for word in words if word not in inside]


def _is_notice(text: str) -> bool:
    short = len(text) <= 60 and len(text.split()) <= 6 and "?" not in text
    return bool((short and _NOTICE.match(text)) or (len(text) < 400 and _NOT_TYPED.fullmatch(text)))


def _bare(word: str) -> str:
    return _MARKS.sub("", unicodedata.normalize("NFKD", word.casefold()))
