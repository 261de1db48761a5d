"""Every stored format with its migrations, and the one way to read and write them.

To change a format, append a migration to its entry: a function from what the last version stored
to what the next one does. The version follows. Only the standard library, for `Predictor`'s sake.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tonguetip.errors import UserError
from tonguetip.storage.files import write_json

Document = dict[str, Any]


@dataclass(frozen=True)
class Format:
    fix: str  # what to do about a file that is missing or damaged
    migrations: tuple[Callable[[Document], Document], ...] = ()
    key: str = "format"  # under which a file states its version
    began_unversioned: bool = False  # whether version 1 stated none

    @property
    def version(self) -> int:
        return 1 + len(self.migrations)

    def check(self, version: int, where: object) -> None:
        """Refuse a file from a later release, which this one might misread or damage."""
        if version > self.version:
            raise UserError(f"{where}: a newer Tonguetip wrote this. Upgrade to open it.")

    def migrated(self, stored: Mapping[str, Any], where: object) -> Document:
        """Bring a stored document of any released version to the present one."""
        document = ({self.key: 1} if self.began_unversioned else {}) | dict(stored)
        version = document[self.key]
        self.check(version, where)
        for migrate in self.migrations[version - 1 :]:
            document = migrate(document)
        return document | {self.key: self.version}

    @contextmanager
    def reading(self, path: Path) -> Iterator[Document]:
        """Give a JSON file's content. If it, or using it, fails, name the file and the fix."""
        try:
            yield self.migrated(json.loads(path.read_bytes()), path)
        except FileNotFoundError as error:
            raise UserError(f"{error.filename or path} is missing. {self.fix}") from error
        except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
            raise UserError(f"{path} is damaged. {self.fix}") from error

    def read(self, path: Path) -> Document:
        with self.reading(path) as document:
            return document

    def stamped(self, document: Mapping[str, Any]) -> Document:
        """Put the version in front of a document, ready to store."""
        return {self.key: self.version, **document}

    def write(self, path: Path, document: Mapping[str, Any]) -> None:
        write_json(path, self.stamped(document))


def _workspace_2(stamp: Document) -> Document:
    """Version 2 records the installed code, and which paths .gitignore was made to let in."""
    names = ".dvc/config .gitignore blocklist.txt dvc.lock dvc.yaml layout.txt params.yaml"
    return stamp | {"code": "", "in_git": [*names.split(), "translations.txt", "workspace.json"]}


def _register_2(register: Document) -> Document:
    """Version 2 only adds keys, each of which has a default."""
    return register


def _lineage_2(lineage: Document) -> Document:
    """Version 2 has no hash of the cleaning settings, which every new setting would outdate."""
    return {key: value for key, value in lineage.items() if key != "spelling"}


def _history_2(history: Document) -> Document:
    """Version 2 calls a decision's `judged` its `lineage`, of version 2, and marks amendments."""
    decisions = [dict(decision) for decision in history["decisions"]]
    models: dict[str, str] = {}
    for decision in decisions:
        lineage = decision.pop("judged")
        decision["lineage"] = lineage and _lineage_2(lineage)
        if decision["outcome"] == "promoted":
            if models.get(decision["parent"]) == lineage["model"]:
                decision["kind"] = "amendment"
            models[decision["release"]] = lineage["model"]
    return history | {"decisions": decisions}


def _family_result_2(result: Document) -> Document:
    """Version 2 calls a family that was not meant to take part `skipped`."""
    return {("skipped" if key == "resting" else key): value for key, value in result.items()}


def _purge_2(purge: Document) -> Document:
    """Version 2 calls the sources that had none of the person's text `unaffected`."""
    return {"unaffected": purge["innocent"]}


def _purge_3(purge: Document) -> Document:
    """Version 3 also lists the changes to the sources, which were made beforehand until then."""
    return purge | {"delete": [], "move": [], "related": False}


_RESTORE = "Restore it with `dvc checkout {}`, or from a backup."
_RESTORE_RELEASES = (
    f"{_RESTORE.format('--force releases')} Failing both, move releases/ away and run "
    "`tonguetip retrain`, which starts a new history."
)
_NAME_A_RELEASE = "Name the release folder that `tonguetip build` made."

WORKSPACE = Format("Delete it, and run `tonguetip retrain`.", (_workspace_2,))
REGISTER = Format(_RESTORE.format("--force data/raw"), (_register_2,), key="version")
REMAINDER = Format(_RESTORE.format("--force data/raw"))
WITHDRAWN_TEXT = Format(_RESTORE.format("--force data/raw"))
UNFINISHED_PURGE = Format(
    "Restore the workspace from a backup, and withdraw the person again.", (_purge_2, _purge_3)
)
ASSIGNMENTS = Format(
    "Restore it with `dvc checkout`, or delete it to split afresh, after which old and new scores "
    "cannot be compared.",
    key="version",
)
KEYBOARD_TEXT = Format("Delete it, and run `tonguetip layout`.")  # layout.txt, translations.txt
REVIEW = Format(_RESTORE.format("--force data/review"))  # each file in that folder

ADMISSIONS = Format(_RESTORE.format("--force data/review"))
HISTORY = Format(_RESTORE_RELEASES, (_history_2,))
LINEAGE = Format(_RESTORE_RELEASES, (_lineage_2,))
APP_RECORD = Format(_RESTORE.format("--force releases"))
FAMILY_RESULT = Format(
    "Delete build/ and run `tonguetip retrain`; in releases/, restore it with `dvc checkout`.",
    (_family_result_2,),
    began_unversioned=True,
)
MANIFEST = Format(_NAME_A_RELEASE)
ABOUT = Format(_NAME_A_RELEASE)  # release.json
METRICS = Format(_NAME_A_RELEASE)
LAYOUT_TABLES = Format(_NAME_A_RELEASE)  # layout.json
LEARNED_WORDS = Format("Name a file that `save_learned` wrote.")

SEGMENTER = Format("Make a segmenter with `tonguetip segment train FILE --out DIR`.")
MORPHS = Format("Set morphology.enabled in params.yaml, and run `tonguetip retrain`.")
PIECE_FIGURES = Format("Set open_vocabulary.enabled in params.yaml, and run `tonguetip retrain`.")
RERANKER = Format("Set tagging.enabled in params.yaml, and run `tonguetip retrain`.")
MASKED_MODEL = Format("Delete its folder, or run `tonguetip retrain`.")
