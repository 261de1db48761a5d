"""Treebanks in CoNLL-U."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from tonguetip.corpus.readers.file import File, Passage, Tier
from tonguetip.errors import UserError


def read(file: File) -> list[Tier]:
    from conllu import parse_token_and_metadata

    passages = []
    document = ""
    for filled, group in groupby(file.lines, lambda line: bool(line.text.strip())):
        if not filled:
            continue
        lines = list(group)
        for line in lines:
            if not line.text.startswith("#") and line.text.count("\t") < 9:
                raise UserError(
                    f"{line.place}: a CoNLL-U word has ten columns with tabs between them. "
                    "Correct the line, or copy the file again if it was cut short."
                )
        block = "\n".join(line.text for line in lines)
        sentence = parse_token_and_metadata(block)
        about = sentence.metadata
        document = about.get("newdoc id") or document
        speaker = about.get("speaker") or about.get("speaker_id") or ""
        text = about.get("text") or _from_tokens(sentence)
        passages.append(Passage(text, lines[0].place, speaker, document))
    return [Tier(passages)]


def _from_tokens(tokens: Iterable[dict[str, Any]]) -> str:
    """A written word, such as `3-4 del`, stands for its parts; an empty node `5.1` is unwritten."""
    parts = []
    covered = 0
    for token in tokens:
        number = token["id"]
        if isinstance(number, tuple) and number[1] == "-":
            covered = number[2]
        elif isinstance(number, tuple) or number <= covered:
            continue
        joined = (token["misc"] or {}).get("SpaceAfter") == "No"
        parts.append(token["form"] + " " * (not joined))
    return "".join(parts)
