"""One reader a format. To add a format, write `read(file) -> list[Tier]` and list it here."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from tonguetip.corpus.readers import (
    chat,
    chat_export,
    delimited,
    elan,
    excel,
    flex,
    lift,
    limits,
    pdf,
    remainder,
    scan,
    subtitles,
    text,
    textgrid,
    toolbox,
    treebank,
    usfm,
    word,
)
from tonguetip.corpus.readers.damage import DAMAGE
from tonguetip.corpus.readers.file import File, Kind, Passage, Tier
from tonguetip.corpus.readers.tiers import clear_choice, matching, menu
from tonguetip.errors import UserError

_FORMATS: list[tuple[str, str, Callable[[File], list[Tier]]]] = [
    ("text", ".txt .text .md .sfm .db", text.read),
    ("CSV or TSV", ".csv .tsv .tab", delimited.read),
    ("Excel", ".xlsx .xlsm", excel.read),
    ("Word", ".docx", word.read),
    ("ELAN", ".eaf", elan.read),
    ("FLEx", ".flextext", flex.read),
    ("LIFT", ".lift", lift.read),
    ("Toolbox", ".tbt .tbx .sht .mdf", toolbox.read),
    ("TextGrid", ".textgrid", textgrid.read),
    ("USFM", ".usfm .ptx", usfm.read),
    ("CoNLL-U", ".conllu", treebank.read),
    ("subtitle", ".srt .vtt .ass .ssa", subtitles.read),
    ("PDF", ".pdf", pdf.read),
    ("image", ".png .jpg .jpeg .tif .tiff .bmp .webp", scan.read),
    ("Tonguetip", remainder.ENDING, remainder.read),
]
READERS = {end: (name, read) for name, ends, read in _FORMATS for end in ends.split()}

# Formats that hold text, but whose markup would be taken for words.
SAVE_AS = {
    **dict.fromkeys([".doc", ".odt", ".rtf", ".pages", ".html", ".htm", ".epub"], ".docx or .txt"),
    **dict.fromkeys([".xls", ".ods", ".numbers", ".json", ".jsonl"], ".xlsx or .csv"),
    **dict.fromkeys([".xml", ".fwdata", ".fwbackup"], ".flextext, .lift, .eaf or .txt"),
    **dict.fromkeys([".rar", ".7z", ".tar", ".gz", ".tgz"], ".zip"),
    **dict.fromkeys([".gif", ".heic", ".heif", ".avif"], ".jpg or .png"),
}
_RECORDING = re.compile(
    r"\.(opus|og[gav]|mp[34]|m4[av]|aac|amr|wav|flac|wma|aiff?|caf|3gpp?|mov|avi|mkv|webm|wmv"
    r"|mpe?g|mts|m4b|au|mka)"
)


@dataclass(frozen=True)
class Reading:
    """The language's own text in one file."""

    passages: list[Passage]
    kind: Kind
    tiers: list[str]  # the names of those that were read
    patterns: list[str]  # those that chose them; empty if the choice was clear
    offered: list[Tier]  # with only their first passages
    restricted: Sequence[str] = ()  # the places of a dictionary's entries that were left out


def read_file(file: File, remembered: Sequence[Sequence[str]] = ()) -> Reading:
    """Read a file of any format, and take the tiers that hold the language's own text.

    They are chosen by the file's patterns, else by the first remembered answer that fits, else by
    their names and content.
    """
    with named_errors(file):
        tiers = _tiers(file)
        answers = (matching(tiers, patterns) for patterns in (file.patterns, *remembered))
        picked = next(filter(None, answers), {})
        named = {tier.name for found in picked.values() for tier in found}
        chosen = [tier for tier in tiers if tier.name in named] or clear_choice(tiers)
        passages = [passage for tier in chosen for passage in tier.passages]
        passages.sort(key=lambda passage: passage.start)
        _check_encoding(passages)
    kinds = {tier.kind for tier in chosen}
    return Reading(
        passages,
        "chat" if "chat" in kinds else kinds.pop() if len(kinds) == 1 else "text",
        list(dict.fromkeys(tier.name for tier in chosen if tier.name)),
        [*picked, *(p for p in file.patterns if p.startswith(scan.MODEL_PREFIX))],
        [replace(tier, passages=tier.passages[:5]) for tier in tiers if tier.name],
        tiers[0].restricted,
    )


def check_patterns_were_used(patterns: Sequence[str], offered: dict[str, list[Tier]]) -> None:
    """Refuse a `--tier` pattern that fits no file. It need not fit every one."""
    tiers = [tier for found in offered.values() for tier in found]
    for pattern in patterns if tiers else ():
        if not pattern.startswith(scan.MODEL_PREFIX) and not matching(tiers, [pattern]):
            name = next(filter(offered.get, offered))
            raise UserError(f"{name}: no tier or column is '{pattern}'.\n{menu(offered[name])}")


@contextmanager
def named_errors(file: File) -> Iterator[None]:
    """Put the file's name before any `UserError` that is raised inside."""
    try:
        yield
    except UserError as error:
        joint = ", " if str(error).startswith("line ") else ": "
        raise UserError(f"{file.name}{joint}{error}") from error


@contextmanager
def opening(file: File) -> Iterator[str]:
    """Check a file, give the name of its format, and explain any failure to read it."""
    ending = file.path.suffix.lower()
    if _RECORDING.fullmatch(ending):
        raise UserError(
            "this is a sound or video recording, and a keyboard learns only from writing. Have "
            "someone write down what is said, in ELAN or a text file, and give that file."
        )
    if ending in SAVE_AS:
        raise UserError(f"{ending} files cannot be read. Save it as {SAVE_AS[ending]}.")
    kind, _ = _reader(file)
    try:
        size = file.path.stat().st_size
        if not size:
            raise UserError("the file is empty. Export or copy it again, or leave it out.")
        limits.check_size(size, limits.FILE_BYTES)
        yield kind
    except UserError:
        raise
    except (FileNotFoundError, PermissionError) as error:
        raise UserError(f"{error.strerror}. Check that it is there and can be opened.") from error
    except Exception as error:  # each library has its own errors for a damaged file
        raise UserError(
            f"this is not a readable {kind} file ({type(error).__name__}). It may be damaged, cut "
            "short or locked by a password: open it in the program that made it and save it again."
        ) from error


def _reader(file: File) -> tuple[str, Callable[[File], list[Tier]]]:
    return READERS.get(file.path.suffix.lower(), READERS[".txt"])


def chat_text(file: File) -> str:
    """Give the raw text of a chat in a text file or an app's own export, and else nothing."""
    file = replace(file)  # a copy, so that its text is not kept
    with suppress(UserError, OSError):  # reading it in earnest will report this
        if _exported_chat(file) or (file.path.suffix.lower() == ".txt" and chat.read(file.lines())):
            return file.text
    return ""


def _exported_chat(file: File) -> list[Tier]:
    """Read a file of JSON, XML or HTML if it is a chat, which is all that is read of those."""
    with suppress(OSError, RecursionError):  # `opening` explains these
        if file.path.suffix.lower() in chat_export.ENDINGS and (found := chat_export.read(file)):
            return [found]
    return []


def _tiers(file: File) -> list[Tier]:
    if not (found := _exported_chat(file)):
        with opening(file):
            found = _reader(file)[1](file)
    tiers = [replace(t, passages=[p for p in t.passages if p.text.strip()]) for t in found]
    tiers = [tier for tier in tiers if tier.passages]
    if not tiers and any(tier.restricted for tier in found):
        raise UserError(
            "no usable text: every entry is marked as restricted or not to be published. Remove "
            "the mark from those that may be, and export it again."
        )
    if not any(any(map(str.isalpha, p.text)) for tier in tiers for p in tier.passages):
        raise UserError("no usable text: there are no words in it. Check it, or leave it out.")
    return tiers


def _check_encoding(passages: list[Passage]) -> None:
    """Refuse a file with many garbled passages. A few are only dropped and reported."""
    damaged = [passage for passage in passages if DAMAGE.search(passage.text)]
    if len(damaged) > max(1, 0.1 * len(passages)) or len(damaged) == len(passages):
        raise UserError(
            f"{damaged[0].place}: letters are garbled here and in {len(damaged) - 1:,} more "
            "places, as when text is opened in the wrong encoding. Go back to the original file "
            "and save it as UTF-8."
        )
