"""The register of sources, data/raw/sources.yaml: who gave each file, and on what terms.

It names people, so it lives with the text and never in git. Users edit it.
"""

import hashlib
import io
import unicodedata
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
#   exclude: true leaves a file out. exclude_speakers leaves out what those people say.
#   tiers: the tiers or columns to read, as patterns. terms: the contributor's conditions.
#   contributors: the consent under which each person's files in data/inbox are taken.
"""


class Source(Section):
    name: str  # as the user knows the file
    contributor: str = ""  # empty for the workspace's owner
    consent: Consent
    also_from: tuple[str, ...] = ()  # others who gave the same text; any of them can withdraw it
    agreed: tuple[str, ...] = ()  # those of them who gave this version with consent to publish
    terms: str = ""
    exclude: bool = False
    tiers: tuple[str, ...] = ()
    file: str  # relative to data/raw
    origin: str = ""  # a hash of the path it was added from, by which a corrected file is known
    earlier: tuple[str, ...] = ()  # the content hashes of the versions that it replaced

    @field_validator("file")
    @classmethod
    def _is_in_the_store(cls, file: str) -> str:
        if PurePosixPath(file).parent != PurePosixPath(STORE) or "\\" in file:
            raise ValueError(f"it must name a file in {STORE}/")
        return file


class Claim(Section):
    """Whose a file is that the corpus does not hold: related text, or analysed words."""

    file: str  # relative to the workspace if it is inside it, and otherwise a full path
    contributor: str
    terms: str = ""


class Register(Section):
    version: int = formats.REGISTER.version
    exclude_speakers: tuple[str, ...] = ()
    contributors: dict[str, Consent] = {}
    sources: tuple[Source, ...] = ()
    claims: tuple[Claim, ...] = ()
    withdrawn: tuple[str, ...] = ()  # hashes of files, texts and speakers' names, to refuse them

    def contributor(self, name: str) -> str | None:
        """Find a contributor's name as it is recorded, however it is typed."""
        return next((known for known in self.contributors if plain(known) == plain(name)), None)


def load_register(raw: Path) -> Register:
    path = raw / REGISTER
    if not path.exists():
        return Register()
    try:
        stored = YAML(typ="safe").load(path.read_text(encoding="utf-8-sig"))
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


def save_register(raw: Path, register: Register) -> None:
    """Replace the register in one step, so that it is never seen half written."""
    text = io.StringIO(_HEADER)
    text.seek(0, io.SEEK_END)
    YAML().dump(register.model_dump(mode="json"), text)
    write_whole(raw / REGISTER, text.getvalue())


def plain(name: str) -> str:
    """Strip a person's name of the differences that typing it again would make."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def name_hash(name: str) -> str:
    return hashlib.sha256(plain(name).encode()).hexdigest()[:16]


def loose(raw: Path) -> list[Path]:
    """List what the owner has put in data/raw directly."""
    ours = (REGISTER, STORE, "Thumbs.db", "desktop.ini")
    return sorted((p for p in raw.glob("[!.]*") if p.name not in ours), key=lambda p: p.name)
