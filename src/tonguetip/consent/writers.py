"""Whose words a source holds, and which of them may be published."""

from tonguetip.consent.register import Register, Source, plain
from tonguetip.corpus.readers import Reading
from tonguetip.corpus.readers.file import Passage
from tonguetip.corpus.readers.gathering import first_names

# In a source's `agreed`: the workspace's owner has said that all who wrote in it agree.
EVERYONE = "*"
_THE_EXPORTER = ("", "me", "you")  # as a phone calls its owner; and text outside the messages


def writer(speaker: str, contributor: str) -> str:
    """Name who wrote a passage: its speaker if the file names one, or else the file's giver."""
    return plain(contributor if plain(speaker) in _THE_EXPORTER else speaker)


def divided(
    reading: Reading, source: Source, register: Register
) -> tuple[list[Passage], list[Passage]]:
    """Divide a source's passages into those that may be published and those that are private."""
    waiting = _not_agreed(reading, source)
    return (
        [passage for passage in reading.passages if passage.speaker not in waiting],
        [passage for passage in reading.passages if passage.speaker in waiting],
    )


def still_private(reading: Reading, source: Source) -> str:
    """Say whose messages in a chat stay private and how they can agree, or nothing for other text.

    If the owner has agreed for everyone, say for whom.
    """
    if reading.kind != "chat":
        return ""
    speakers = {passage.speaker for passage in reading.passages}
    senders = {speaker: _sender(speaker, source) for speaker in speakers}
    waiting = _listed({senders[speaker] for speaker in _not_agreed(reading, source)})
    if not waiting:
        everyone = f"{source.name}: published on your word that each sender agrees: "
        return f"{everyone}{_listed(set(senders.values()))}." if EVERYONE in source.agreed else ""
    said = f"{source.name} is a chat, and the messages of {waiting} stay private."
    known = {writer(speaker, source.contributor) for speaker in speakers}
    if strangers := [name for name in _agreeing(source) if name and plain(name) not in known]:
        said += f" No sender in it is called {_listed(set(strangers))}."
    return (
        f"{said} For each sender who agrees, give the same file again, with the name spelt as "
        'here: tonguetip add FILE --contributor "NAME" --consent publish'
    )


def _not_agreed(reading: Reading, source: Source) -> set[str]:
    """Find the speakers whose words are private. In a chat, each agrees only for their own."""
    speakers = {passage.speaker for passage in reading.passages}
    if reading.kind != "chat" or (EVERYONE in source.agreed and source.consent == "publish"):
        return set() if source.consent == "publish" else speakers
    agreeing = set(map(plain, _agreeing(source)))
    return {s for s in speakers if agreeing.isdisjoint([plain(s), writer(s, source.contributor)])}


def _agreeing(source: Source) -> list[str]:
    giver = [source.contributor] if source.consent == "publish" else []
    return [name for name in (*giver, *source.agreed) if name != EVERYONE]


def _sender(speaker: str, source: Source) -> str:
    return (source.contributor or speaker) if plain(speaker) in _THE_EXPORTER else speaker


def _listed(names: set[str]) -> str:
    return first_names([f'"{name}"' for name in sorted(names) if name], 50)
