"""From the files, folders and zip archives that a user names to the files to read."""

import re
import shutil
import sys
import unicodedata
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp
from zipfile import BadZipFile, ZipFile

from tonguetip.corpus.readers import READERS, SAVE_AS, chat_export, chat_text, limits
from tonguetip.corpus.readers.file import File
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.scratch import scratch_folder

CLUTTER = re.compile(r"\..*|~\$.*|__MACOSX|Thumbs\.db|desktop\.ini", re.IGNORECASE)
_PAPERWORK = re.compile(r"(readme|licen[cs]e|copying)\b.*", re.IGNORECASE)
_CHAT_MEDIA = re.compile(r".*-WA\d{4}\b.*|\d{8}-(PHOTO|STICKER|GIF)-.*")


@contextmanager
def gathered(
    paths: Sequence[Path],
    patterns: Sequence[str] = (),
    not_read: Callable[[str], object] = lambda names: print(f"Not read: {names}.", file=sys.stderr),
) -> Iterator[list[File]]:
    """List the files that some files, folders and archives hold, in a fixed order.

    Those from archives last only as long as the context.
    """
    with ExitStack() as stack:
        walk = _Walk(cache(lambda: stack.enter_context(scratch_folder())))
        found = walk.among(list(_named(paths)))
        files = [replace(file, patterns=patterns) for file in islice(found, limits.FILES + 1)]
        if len(files) > limits.FILES:
            raise UserError(f"There are over {limits.FILES:,} files. Add them in smaller lots.")
        if walk.left_out:
            not_read(first_names(walk.left_out, 10))
        yield files


def first_names(names: Sequence[str], most: int) -> str:
    """List the first few names, and count the rest: `a, b and 3 more`."""
    listed = ", ".join(names[:most])
    return f"{listed} and {len(names) - most:,} more" if len(names) > most else listed


def portable(name: str) -> str:
    """Change a file name into one that every system accepts."""
    path = PurePosixPath(re.sub(r'[<>:"\\|?*\x00-\x1f\ud800-\udfff]', "_", name))
    return path.stem[:50] + path.suffix[:12]


def _named(paths: Sequence[Path]) -> Iterator[File]:
    """Name each file, adding its folder's name if another file has the same one."""
    for path in paths:
        if not path.exists():
            raise UserError(f"{path}: there is no such file or folder. Check the name.")
    full = list(dict.fromkeys(path.resolve() for path in paths))
    names = Counter(path.name for path in full)
    for path in full:
        name = path.name if names[path.name] == 1 else f"{path.parent.name}/{path.name}"
        yield File(path, legible(name), origin=str(path))


def _member(container: File, path: Path, name: str) -> File:
    return File(path, f"{container.name}/{legible(name)}", origin=f"{container.origin}/{name}")


def legible(name: str) -> str:
    """Replace the bytes of a file name that are not UTF-8, as another system may have written."""
    return re.sub("[\ud800-\udfff]", "\ufffd", name)


class _Walk:
    """Opens folders and archives, and notes what it leaves out."""

    def __init__(self, scratch: Callable[[], Path]) -> None:
        self.scratch = scratch  # which is made only if there is an archive
        self.left_out: list[str] = []
        self.room = limits.FILE_BYTES  # shared, so that archives in an archive cannot multiply it

    def among(self, members: list[File], depth: int = 0) -> Iterator[File]:
        """List the files in members that came together: in a folder, an archive or one command."""
        attached = {member.name for member in attachments(members)}
        for member in members:
            if member.name in attached:
                self.left_out.append(f"{member.name} (sent in a chat)")
            else:
                yield from self._files(member, depth)

    def _files(self, given: File, depth: int) -> Iterator[File]:
        path, name = given.path, given.name
        if path.is_dir():
            members = [_member(given, p, p.relative_to(path).as_posix()) for p in _under(path)]
            members = [member for member in members if self._wanted(member.name)]
        elif not path.is_file():
            raise UserError(f"{name}: this is a pipe or a device. Save its text as a file.")
        elif path.suffix.lower() == ".zip":
            try:
                members = self._unpacked(given, depth)
            except UserError as error:
                raise UserError(f"{name}: {error}") from error
            depth += 1
        else:
            yield given
            return
        members = [member for member in members if self._can_be_read(member)]
        if not members:
            raise UserError(
                f"{name}: it holds no file that can be read. These can: {' '.join(READERS)}"
            )
        yield from self.among(members, depth)

    def _wanted(self, name: str) -> bool:
        path = PurePosixPath(name)
        ending = path.suffix.lower()
        if CLUTTER.fullmatch(path.name) or "__MACOSX" in path.parts:
            return False
        known = ending in (*READERS, *chat_export.ENDINGS, ".zip")
        return (known and not _PAPERWORK.fullmatch(path.name)) or self._leave_out(name)

    def _can_be_read(self, member: File) -> bool:
        """Tell whether a file is of a format that is read. JSON, XML and HTML are, as chats."""
        needs_a_chat = member.path.suffix.lower() in chat_export.ENDINGS
        return not needs_a_chat or bool(chat_text(member)) or self._leave_out(member.name)

    def _leave_out(self, name: str) -> bool:
        advice = SAVE_AS.get(PurePosixPath(name).suffix.lower())
        self.left_out.append(f"{name} (save it as {advice})" if advice else name)
        return False

    def _unpacked(self, given: File, depth: int) -> list[File]:
        if depth >= limits.ARCHIVE_DEPTH:
            raise UserError("archives are nested too deeply. Unpack it, and give the folder.")
        try:
            with ZipFile(given.path) as archive:
                members = [member for member in archive.infolist() if not member.is_dir()]
                if len(members) > limits.FILES:
                    raise UserError(f"it holds over {limits.FILES:,} files. Divide it.")
                for member in members:
                    if re.search(r"^[/\\]|^\w:|(^|[/\\])\.\.([/\\]|$)", member.filename):
                        raise UserError(
                            f"the path {member.filename!r} leads out of the archive. "
                            "Ask its sender for the files themselves."
                        )
                members = [m for m in members if self._wanted(f"{given.name}/{m.filename}")]
                limits.check_unpacked(members, self.room)
                self.room -= sum(member.file_size for member in members)
                files = []
                for member in sorted(members, key=lambda member: member.filename):
                    target = Path(
                        mkdtemp(dir=self.scratch()),
                        portable(f"_{PurePosixPath(member.filename).name}"),
                    )
                    with archive.open(member) as packed, target.open("wb") as unpacked:
                        shutil.copyfileobj(packed, unpacked)
                    files.append(_member(given, target, member.filename))
                return files
        except (BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise UserError(
                "the archive is empty, damaged, cut short or locked by a password. "
                "Copy it again, or unpack it and give the folder."
            ) from error


def attachments(members: list[File]) -> list[File]:
    """Find the pictures and documents that were exported with a chat, and so are private too."""
    members = [member for member in members if member.path.is_file()]
    chats = {m.name: _composed(text) for m in members if (text := chat_text(m))}

    def is_attached(member: File) -> bool:
        base = _composed(PurePosixPath(member.name).name)
        return bool(_CHAT_MEDIA.fullmatch(base)) or any(base in text for text in chats.values())

    return [m for m in members if chats and m.name not in chats and is_attached(m)]


def _composed(text: str) -> str:
    """Compose the accents of a file's name, which a Mac may have decomposed."""
    return unicodedata.normalize("NFC", text)


def _under(folder: Path) -> Iterator[Path]:
    """List a folder's files, without entering hidden folders, linked ones or workspaces."""
    for path in sorted(folder.iterdir(), key=lambda path: path.name):
        if path.is_file():
            yield path
        elif path.is_dir() and not (
            CLUTTER.fullmatch(path.name) or path.is_symlink() or (path / paths.PIPELINE).exists()
        ):
            yield from _under(path)
