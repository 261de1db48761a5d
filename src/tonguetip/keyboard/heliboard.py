"""A layout and a dictionary for HeliBoard.

The dictionary is version 202 of the Android Open Source Project's format, as HeliBoard's
FormatSpec.java describes it: a header, then a trie whose words list the words that follow them.
"""

import re
import struct
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from math import log
from os.path import commonprefix
from typing import Any

from tonguetip.keyboard.layout.composition import is_dead_key
from tonguetip.keyboard.layout.keys import Layout
from tonguetip.keyboard.trigram import Trigram

MAGIC, VERSION = 0x9BC13AFE, 202
LONGEST_WORD, MOST_FOLLOWERS = 47, 24
# A node's flags. Addresses always take three bytes, so sizes are known before places are.
CHILDREN, SEVERAL_LETTERS, IS_WORD, HAS_BIGRAMS = 0xC0, 0x20, 0x10, 0x04
# A bigram's flags.
HAS_NEXT, BACKWARDS, THREE_BYTES = 0x80, 0x40, 0x30


@dataclass
class _Node:
    letters: str
    word: str  # empty where no word ends
    children: list["_Node"]
    address: int = 0


def layout_text(layout: Layout) -> str:
    """Write the layout in HeliBoard's simple format, with its long presses.

    Accent keys are left out, since HeliBoard cannot join one to a letter.
    """

    def line(key: str) -> str:
        keys = [key, *layout.long_press.get(key, ())]
        return " ".join(re.sub(r"([\\|%!$])", r"\\\1", each) for each in keys)

    rows = [[key for key in row if not is_dead_key(key)] for row in layout.letters]
    # HeliBoard has its own comma and stop, so our signs beside them move to a row of letters.
    beside, held = layout.beside_space, layout.long_press
    homeless = [*beside[1:-1], *(more for key in beside[:1] for more in held.get(key, ()))]
    lines = [list(map(line, row)) for row in rows if row]
    if homeless and lines:
        lines[-1].append(" ".join(map(line, homeless)))
    return "\n\n".join("\n".join(row) for row in lines) + "\n"


def dictionary(trigram: Trigram, tables: dict[str, Any], edition: int) -> bytes:
    """Encode the words, their frequencies and their likeliest followers as a .dict file."""
    lexicon = trigram.lexicon
    forms = {i: form for i, form in enumerate(lexicon.forms) if len(form) <= LONGEST_WORD}
    shares = lexicon.counts / lexicon.counts.sum()
    frequencies = {form: _frequency(shares[i]) for i, form in forms.items()}
    bigrams: dict[str, dict[str, int]] = {}
    for i, form in forms.items():
        own = trigram.contexts[i,].own if (i,) in trigram.contexts else {}
        best = sorted((word for word in own if word in forms), key=lambda word: -own[word])
        bigrams[form] = {
            forms[word]: _step(trigram.probability((i,), word), frequencies[forms[word]])
            for word in best[:MOST_FOLLOWERS]
        }
    locale = tables["language"].replace("-", "_")
    attributes = {
        "dictionary": f"main:{locale.lower()}",
        "locale": locale,
        "description": " - ".join(filter(None, (tables[k] for k in ("name", "credit", "licence")))),
        "version": str(edition),
    }
    header = b"".join(_text(text[:250]) + b"\x1f" for pair in attributes.items() for text in pair)
    opening = struct.pack(">IHHI", MAGIC, VERSION, 0, 12 + len(header))
    return opening + header + _body(frequencies, bigrams)


def _frequency(p: float) -> int:
    """Scale a probability: 255 is certain, and each step down is a factor of 1.07."""
    return max(round(255 + log(p) / log(1.07)), 1)


def _step(p: float, frequency: int) -> int:
    """Scale a bigram's probability to the nearest of 16 steps from the word's frequency to 255."""
    size = max(255 - frequency, 1) / 16.5
    return min(max(round((_frequency(p) - frequency) / size) - 1, 0), 15)


def _text(text: str) -> bytes:
    points = map(ord, text)
    return b"".join(point.to_bytes(1 if 0x20 <= point <= 0xFF else 3) for point in points)


def _flags(conditions: Mapping[int, object]) -> int:
    """Combine the flags whose condition holds."""
    return sum(flag for flag, holds in conditions.items() if holds)


def _trie(words: list[str], depth: int) -> list[_Node]:
    """Build the nodes for sorted words that share their first `depth` letters."""
    nodes = []
    for _, grouped in groupby(words, lambda word: word[depth]):
        group = list(grouped)
        shared = commonprefix(group)
        word, longer = (shared, group[1:]) if group[0] == shared else ("", group)
        nodes.append(_Node(shared[depth:], word, _trie(longer, len(shared))))
    return nodes


def _body(frequencies: dict[str, int], bigrams: dict[str, dict[str, int]]) -> bytes:
    """Lay the trie out as bytes, each array of siblings after its parent's."""
    arrays = [_trie(sorted(frequencies), 0)]
    for array in arrays:  # it grows, so children always follow their parent
        arrays += [node.children for node in array if node.children]
    words = {node.word: node for array in arrays for node in array}

    def count(array: list[_Node]) -> bytes:
        return bytes([len(array)]) if len(array) < 0x80 else (0x8000 | len(array)).to_bytes(2)

    def write(node: _Node, body: bytearray) -> None:
        node.address, followers = len(body), bigrams.get(node.word, {})
        several = len(node.letters) > 1
        flags = _flags({CHILDREN: node.children, SEVERAL_LETTERS: several})
        body.append(flags | _flags({IS_WORD: node.word, HAS_BIGRAMS: followers}))
        body += _text(node.letters)
        if several:
            body += b"\x1f"
        if node.word:
            body.append(frequencies[node.word])
        # An address counts from its own first byte.
        if node.children:
            start = node.children[0].address - len(count(node.children))
            body += abs(start - len(body)).to_bytes(3)
        for i, (word, step) in enumerate(followers.items(), 1):
            offset = words[word].address - len(body) - 1
            flags = _flags({HAS_NEXT: i < len(followers), BACKWARDS: offset < 0}) | THREE_BYTES
            body += bytes([flags | step]) + abs(offset).to_bytes(3)

    for _ in range(2):  # the first pass only finds the addresses
        body = bytearray()
        for array in arrays:
            body += count(array)
            for node in array:
                write(node, body)
    return bytes(body)
