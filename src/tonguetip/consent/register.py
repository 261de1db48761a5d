"""The register of sources, data/raw/sources.yaml: who gave each file, and on what terms.

It names people, so it lives with the text and never in git. Users edit it.
"""

import hashlib
import io
import unicodedata
from functools import lru_cache
from pathlib import Path, PurePosixPath

from pydantic import ValidationError, field_validator
from ruamel.yaml import YAML, YAMLError

from tonguetip.corpus.account import Consent
from tonguetip.errors import UserError
from tonguetip.settings.section import Section
from tonguetip.storage import formats, paths
from tonguetip.storage.files import write_whole

REGISTER = paths.REGISTER.name
STORE = paths.ADDED.name  # the folder of data/raw that holds the registered files

_HEADER = """\
# The sources of this keyboard. After an edit, run `tonguetip retrain`.
#   consent: publish lets a file's text shape the keyboard; private holds it back.
#   agreed: other senders of a chat whose own messages are published ('*': all).
#   exclude: true leaves a file out. exclude_speakers leaves out what those people say.
#   tiers: the tiers or columns to read, as patterns. terms: the contributor's conditions.
#   contributors: the consent under which each person's files in data/inbox are taken.
"""
_ONLY_IF_SET = {"also_from", "agreed", "withheld_by", "originals", "earlier"}


class Given(Section):
    """Who gave a file, and on what terms."""

    contributor: str = ""  # empty for the workspace's owner
    consent: Consent
    terms: str = ""
    also_from: tuple[str, ...] = ()  # others who gave the same text
    agreed: tuple[str, ...] = ()  # those of them who publish their own messages in this chat
    withheld_by: tuple[str, ...] = ()  # those who keep it private, whatever the others say

    @property
    def givers(self) -> tuple[str, ...]:
        """Name everyone who gave the file, and so can withdraw it."""
        return tuple(filter(None, (self.contributor, *self.also_from)))


class Original(Section):
    """A file that a source was given from, as it was then."""

    path: str  # as `kept_path` gives it; it may lead through an archive
    content: str  # its hash
    stamp: str  # the size and time of the file or its archive, which save reading it again


class _Named(Section):
    name: str  # as the user knows the file


class Source(Given, _Named):  # in this order, so that each entry starts with its name
    exclude: bool = False
    tiers: tuple[str, ...] = ()
    file: str  # relative to data/raw
    origin: str = ""  # a hash of the path it was added from, by which a corrected file is known
    originals: tuple[Original, ...] = ()
    marks: str = ""  # `Version.marks`, by which its text is known under another name
    earlier: tuple[str, ...] = ()  # the content hashes of the versions that it replaced

    @property
    def content(self) -> str:
        """Give the hash that the file had when it was stored."""
        return PurePosixPath(self.file).name[:16]

    @field_validator("file")
    @classmethod
    def _is_in_the_store(cls, file: str) -> str:
        if PurePosixPath(file).parent != PurePosixPath(STORE) or "\\" in file:
            raise ValueError(f"it must name a file in {STORE}/")
        return file


class Claim(Given):
    """Whose a file is that the corpus does not hold: related text, or analysed words."""

    consent: Consent = "publish"
    file: str  # where it is now, as `kept_path` gives it


class Register(Section):
    version: int = formats.REGISTER.version
    exclude_speakers: tuple[str, ...] = ()
    contributors: dict[str, Consent] = {}
    links: dict[str, str] = {}  # hashes of a name, and of the folder that their inbox may link to
    sources: tuple[Source, ...] = ()
    claims: tuple[Claim, ...] = ()
    withdrawn: tuple[str, ...] = ()  # hashes of files, texts and speakers' names, to refuse them

    def barred(self) -> tuple[list[str], list[str]]:
        """Give the hashes and the paths of the files that no stage may read as published text."""
        private = [source.content for source in self.sources if source.consent == "private"]
        return [*self.withdrawn, *private], [c.file for c in self.claims if c.consent == "private"]

    def contributor(self, name: str) -> str | None:
        """Find a contributor's name as it is recorded, however it is typed."""
        return next((known for known in self.contributors if plain(known) == plain(name)), None)


def load_register(raw: Path) -> Register:
    path = raw / REGISTER
    if not path.exists():
        return Register()
    try:
        stored = _parsed(path.read_text(encoding="utf-8-sig"))
        if isinstance(stored, dict) and isinstance(stored.get("version"), int):
            stored = formats.REGISTER.migrated(stored, path)
        return Register.model_validate(stored)
    except (YAMLError, UnicodeDecodeError) as error:
        mark = getattr(error, "problem_mark", None)
        line = f", line {mark.line + 1}" if mark else ""
        raise UserError(f"{path}{line}: this is not valid YAML in UTF-8. Undo the edit.") from error
    except ValidationError as error:
        fault = error.errors()[0]
        where = " ".join(str(key + 1 if isinstance(key, int) else key) for key in fault["loc"])
        raise UserError(f"{path}: {where}: {fault['msg']}. Correct that entry.") from error


@lru_cache(maxsize=1)  # a command asks many times, and 2,000 sources take seconds to parse
def _parsed(text: str) -> object:
    return YAML(typ="safe").load(text)


def save_register(raw: Path, register: Register) -> None:
    """Replace the register in one step, so that it is never seen half written."""
    text = io.StringIO(_HEADER)
    text.seek(0, io.SEEK_END)
    document = register.model_dump(mode="json")
    for entry in (*document["sources"], *document["claims"]):
        for key in _ONLY_IF_SET & entry.keys():
            if not entry[key]:
                del entry[key]
    yaml = YAML()
    yaml.width = 4096  # so that no path is folded
    yaml.dump(document, text)
    write_whole(raw / REGISTER, text.getvalue())


def plain(name: str) -> str:
    """Strip a person's name of the differences that typing it again would make."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def name_hash(name: str) -> str:
    return hashlib.sha256(plain(name).encode()).hexdigest()[:16]


def root_of(raw: Path) -> Path:
    return raw.absolute().parents[len(paths.RAW.parts) - 1]


def kept_path(root: Path, path: Path | str) -> str:
    """Write a path in full or, inside the workspace, so that it holds once that has moved."""
    full, root = Path(path).resolve(), root.resolve()
    return (full.relative_to(root) if full.is_relative_to(root) else full).as_posix()


def loose(raw: Path) -> list[Path]:
    """List what the owner has put in data/raw directly."""
    ours = (REGISTER, STORE, "Thumbs.db", "desktop.ini")
    return sorted((p for p in raw.glob("[!.]*") if p.name not in ours), key=lambda p: p.name)
