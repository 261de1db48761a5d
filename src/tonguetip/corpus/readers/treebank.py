"""Treebanks in CoNLL-U."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from tonguetip.corpus.readers.file import File, Passage, Tier
from tonguetip.errors import UserError

FIRST_WORD = r"^1(\t[^\t\n]+){9}$"  # by which a treebank is known under another file ending
_WORD_LINE = re.compile(r"\s*([\d.-]+|_)(\t[^\t]*){9}")
# The syntax is left unparsed: nothing here uses it, so a slip in it should not stop a file.
_COLUMNS = ("id", "form", "lemma", "upos", "xpos", "_feats", "_head", "deprel", "_deps", "misc")

Token = dict[str, Any]


def read(file: File) -> list[Tier]:
    """Read the text of each sentence, from its `# text` comment or else from its words."""
    passages = []
    document = ""
    for place, sentence in sentences(file):
        about = sentence.metadata
        document = about.get("newdoc id") or document
        speaker = about.get("speaker") or about.get("speaker_id") or ""
        text = about.get("text") or "".join(_spaced(word) for word, *_ in written_words(sentence))
        passages.append(Passage(text, place, speaker, document))
    return [Tier(passages)]


def sentences(file: File) -> Iterator[tuple[str, Any]]:
    """Parse each sentence into a `conllu.TokenList`, and give it with its place."""
    from conllu import parse_token_and_metadata
    from conllu.exceptions import ParseException

    for is_filled, group in groupby(file.lines(), lambda line: bool(line.text)):
        if not is_filled:
            continue
        lines = list(group)
        for line in lines:
            if not line.text.startswith("#") and not _WORD_LINE.match(line.text):
                raise UserError(
                    f"{line.place}: a CoNLL-U word has ten columns with tabs between them, and its "
                    "number first. Correct the line, or copy the file again if it was cut short."
                )
        try:
            sentence = parse_token_and_metadata("\n".join(line.text for line in lines), _COLUMNS)
        except ParseException as error:
            raise UserError(
                f"{lines[0].place}: a word of this sentence is wrongly numbered. Correct it."
            ) from error
        yield lines[0].place, sentence


def written_words(tokens: Iterable[Token]) -> list[list[Token]]:
    """Group tokens by written word: `3-4 del` comes first in its group, then `3 de` and `4 el`.

    An empty node, such as `5.1`, is not written and is left out.
    """
    words: list[list[Token]] = []
    last_part = 0
    for token in tokens:
        match token["id"]:
            case (_, ".", _):
                pass
            case (_, "-", last_part):
                words.append([token])
            case int(number) if 0 < number <= last_part:
                words[-1].append(token)
            case _:
                words.append([token])
                last_part = 0
    return words


def _spaced(word: Token) -> str:
    is_joined = (word.get("misc") or {}).get("SpaceAfter") == "No"
    return word["form"] if is_joined else f"{word['form']} "
