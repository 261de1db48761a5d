"""Zip files whose bytes depend on their content alone."""

from collections.abc import Collection, Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo


def zipped(files: Mapping[str, bytes], stored: Collection[str] = ()) -> bytes:
    """Pack files into a zip archive.

    `stored` files are not compressed, and start on the four-byte boundary that Android maps.
    """
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            if name in stored:
                padding = -(buffer.tell() + 30 + len(name.encode()) + 6) % 4
                entry.extra = b"\x35\xd9" + bytes([2 + padding, 0, 4, 0]) + bytes(padding)
            archive.writestr(entry, content, ZIP_STORED if name in stored else ZIP_DEFLATED)
    return buffer.getvalue()


def unzipped(content: bytes) -> dict[str, bytes]:
    """Unpack a zip archive into its files' contents, by name."""
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
