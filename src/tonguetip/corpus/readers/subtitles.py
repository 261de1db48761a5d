"""Subtitles: SubRip, WebVTT and SubStation Alpha."""

import html
import re

from tonguetip.corpus.readers.file import File, Passage, Tier, clock
from tonguetip.corpus.readers.labels import without_speaker_labels
from tonguetip.corpus.readers.prose import ends_sentence

_VOICE = re.compile(r"<v(?:\.\S+)? ([^<>]{1,80})>")
_PAUSE = 1000  # milliseconds; a sentence does not run on over a longer gap


def read(file: File) -> list[Tier]:
    """Read the cues, and join those that continue one speaker's sentence."""
    from pysubs2 import SSAFile

    text = "\n".join(line.text.rstrip() for line in file.lines()).lstrip() + "\n"
    if text.startswith("WEBVTT"):
        # pysubs2 would add comments and cue names to the cue before them, and drop the voices.
        blocks = (re.search(r"^.*-->(?s:.*)", block, re.MULTILINE) for block in text.split("\n\n"))
        text = "\n\n".join(["WEBVTT", *(_VOICE.sub(r"⟦\1⟧", cue[0]) for cue in blocks if cue)])
    cues = [cue for cue in SSAFile.from_string(text) if cue.is_text]
    punctuated = 5 * sum(ends_sentence(cue.plaintext) for cue in cues) >= len(cues)
    turns: list[tuple[list[str], str, str]] = []
    last_end = 0
    for cue in cues:
        runs_on = punctuated and cue.start - last_end < _PAUSE
        for line in html.unescape(re.sub(r"<[^<>]{1,80}>", "", cue.plaintext)).splitlines():
            opening = re.match(r"\s*(⟦(.*?)⟧|[-–—]|>>)?\s*", line)
            assert opening  # every part of the pattern is optional
            said = line[opening.end() :].strip("♪♫ ")
            if not said or re.fullmatch(r"\(.*\)", said):  # a sound, for the hard of hearing
                continue
            speaker = opening[2] or cue.name
            same_turn = turns and runs_on and not opening[1] and speaker in ("", turns[-1][2])
            if not same_turn or ends_sentence(turns[-1][0][-1]):
                turns.append(([], clock(cue.start / 1000), speaker))
            turns[-1][0].append(said)
            runs_on = True
        last_end = cue.end
    passages = [Passage(" ".join(lines), place, speaker) for lines, place, speaker in turns]
    return [Tier(without_speaker_labels(passages))]
