"""How much input is accepted. Each limit is far above real use, and docs/corpus.md states it."""

from zipfile import ZipInfo

from tonguetip.errors import UserError

MEGABYTE = 1_000_000
TEXT_BYTES = 100 * MEGABYTE  # a text or XML file, or a Word or Excel file once unpacked
FILE_BYTES = 1000 * MEGABYTE  # any other file, or all that one archive unpacks to
FILES = 10_000  # in one command
ARCHIVE_DEPTH = 2
COMPRESSION = 200  # text shrinks about 4 times and XML 30; a bomb shrinks 1,000 times
PAGES = 2_000
PIXELS = 80_000_000
CELLS = 5_000_000
WORDS = 10_000_000


def check_size(size: int, limit: int) -> None:
    """Refuse a file whose size in bytes is over a limit."""
    if size > limit:
        raise UserError(
            f"it holds {size // MEGABYTE:,} MB, and the limit is {limit // MEGABYTE:,} MB. "
            "Divide it into smaller files."
        )


def check_unpacked(members: list[ZipInfo], limit: int) -> None:
    """Refuse an archive that unpacks to too much, or to too many times its own size.

    Stated sizes can be trusted, because `zipfile` stops reading a member at its stated size.
    """
    size = sum(member.file_size for member in members)
    if size > max(10 * MEGABYTE, COMPRESSION * sum(member.compress_size for member in members)):
        raise UserError(
            f"it unpacks to more than {COMPRESSION} times its size, which real text never does. "
            "Ask its sender for the files themselves."
        )
    check_size(size, limit)
