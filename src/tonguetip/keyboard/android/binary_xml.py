"""Changing values in Android's compiled XML, which ResourceTypes.h describes.

A document is a header and a run of chunks. The first is the pool of all its strings.
"""

import struct
from collections.abc import Mapping

_POOL, _ELEMENT, _IS_UTF8 = 0x0001, 0x0102, 0x100


def with_values(document: bytes, strings: Mapping[str, str], numbers: Mapping[str, int]) -> bytes:
    """Replace whole strings, and set whole-number attributes by their names."""
    kind, _, size, count, styles, flags, start, _ = struct.unpack_from("<HHIIIIII", document, 8)
    offsets = struct.unpack_from(f"<{count}I", document, 36)
    pool = [_string(document, 8 + start + offset, flags) for offset in offsets]
    if kind != _POOL or styles or not {*strings, *numbers} <= set(pool):
        raise ValueError("the Android host does not match this version of Tonguetip")
    rest, at = bytearray(document[8 + size :]), 0
    while at < len(rest):
        kind, header, size = struct.unpack_from("<HHI", rest, at)
        if kind == _ELEMENT:
            first, step, attributes = struct.unpack_from("<HHH", rest, at + header + 8)
            for i in range(attributes):
                place = at + header + first + i * step
                name = pool[struct.unpack_from("<I", rest, place + 4)[0]]
                if name in numbers:
                    struct.pack_into("<I", rest, place + 16, numbers[name])
        at += size
    body = _pool([strings.get(text, text) for text in pool]) + rest
    return document[:4] + struct.pack("<I", 8 + len(body)) + body


def _string(document: bytes, at: int, flags: int) -> str:
    """Read one string of the pool. The host's own are short, so a length is always one unit."""
    if flags & _IS_UTF8:
        return document[at + 2 : at + 2 + document[at + 1]].decode()
    return document[at + 2 : at + 2 + 2 * document[at]].decode("utf-16-le")


def _pool(strings: list[str]) -> bytes:
    offsets, data = b"", b""
    for text in strings:
        units = text.encode("utf-16-le")
        offsets += struct.pack("<I", len(data))
        data += struct.pack("<H", len(units) // 2) + units + b"\0\0"
    data += bytes(-len(data) % 4)
    start = 28 + len(offsets)
    header = struct.pack("<HHIIIIII", _POOL, 28, start + len(data), len(strings), 0, 0, start, 0)
    return header + offsets + data
