"""A candidate or a stored release: what ships, its held-out fit, and all that it was made from.

`inputs/` is a small workspace, so the same model can be fine-tuned or packaged again later.
"""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from tonguetip.corpus.records import PARTS, Extra, read_records
from tonguetip.corpus.repeats import sentence_key
from tonguetip.errors import UserError
from tonguetip.storage import formats, paths
from tonguetip.storage.files import copy, digest, files_in, read_json, remove
from tonguetip.tuning.results import FamilyResult
from tonguetip.workspace import Workspace, fingerprints

_INPUTS = (
    paths.PARAMS,
    paths.ORTHOGRAPHY,
    paths.DECIDED_WORDS,
    paths.SPLIT,
    paths.RELATED,
    paths.WINNER,
)
_BROWSING_FILES = ("Thumbs.db", "desktop.ini")  # beside the hidden ones, such as .DS_Store


@dataclass(frozen=True)
class Lineage:
    """The fingerprints by which two releases are compared."""

    model: str  # the fits and their text
    packaging: str  # the block list, layout, translations and credit
    search: str  # whatever else would change what tuning finds
    code: str  # of the package stage
    words: int  # of published text
    fine_tuned: bool


@dataclass(frozen=True)
class Stored:
    folder: Path

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def release(self) -> Path:
        """The folder that ships."""
        return self.folder / "release"

    @property
    def held_out(self) -> Path:
        """The export of the fit that has not seen the validation or test text."""
        return self.folder / "held-out"

    @property
    def inputs(self) -> Workspace:
        return Workspace(self.folder / "inputs")

    @cached_property
    def lineage(self) -> Lineage:
        with formats.LINEAGE.reading(self.folder / "lineage.json") as stored:
            del stored[formats.LINEAGE.key]
            return Lineage(**stored)

    @cached_property
    def figures(self) -> dict[str, Any]:
        return formats.METRICS.read(self.release / paths.FIGURES)

    @property
    def winner(self) -> FamilyResult:
        return FamilyResult.load(self.inputs.root / paths.WINNER)

    def verified(self) -> "Stored":
        """Give this stored release, if what ships still has the hash that it is named by."""
        if release_name(self.release) != self.name:
            state = "damaged" if self.folder.exists() else "missing"
            raise UserError(f"{self.folder} is {state}. {formats.LINEAGE.fix}")
        return self

    def is_copied_to(self, folder: Path) -> bool:
        """Say whether a folder has every file that ships, unchanged, whatever else it has."""
        return release_name(folder, shipped_files(self.release)) == self.name

    def keep_inputs(self, workspace: Workspace) -> None:
        """Copy in what the candidate was made from, and record its lineage."""
        root, inputs = workspace.root, self.inputs.root
        for name in _INPUTS:
            if (root / name).exists():
                copy(root / name, inputs / name)
        remove(inputs / paths.TEXT_HELD_BACK)
        fits = [inputs / paths.HELD_OUT_FIT, inputs / paths.SHIPPED_FIT]
        self.write_lineage(
            Lineage(
                model=digest([*fits, *files_in(inputs / paths.SPLIT)]),
                packaging=fingerprints.packaging(workspace),
                search=fingerprints.search(workspace),
                code=fingerprints.stage_code(workspace, "package"),
                words=words_of(workspace),
                fine_tuned=self.winner.fine_tuned,
            )
        )

    def write_lineage(self, lineage: Lineage) -> None:
        formats.LINEAGE.write(self.folder / "lineage.json", asdict(lineage))


def shipped_files(folder: Path) -> list[str]:
    """List a release's files, less the app and what a file browser leaves behind."""
    return [
        file.relative_to(folder).as_posix()
        for file in files_in(folder)
        if file.name not in (paths.APK, *_BROWSING_FILES) and not file.name.startswith(".")
    ]


def release_name(folder: Path, files: Iterable[str] | None = None) -> str:
    """Hash what ships, or only the named files. `tonguetip apk` does not change the hash."""
    names = shipped_files(folder) if files is None else [n for n in files if (folder / n).is_file()]
    return digest((folder / name for name in names), names)[:12]


def sources_used(workspace: Workspace) -> list[dict[str, Any]]:
    """Give the hash, consent and size of each source that the models learn from."""
    path = workspace.root / paths.SOURCES_USED
    if path.exists():
        return read_json(path)
    listed = read_json(workspace.root / paths.SOURCES)  # where 0.1.0 kept them, with a text's hash
    return [{key: value for key, value in s.items() if key != "reading"} for s in listed]


def words_of(workspace: Workspace) -> int:
    """Count the words of published text."""
    sources = sources_used(workspace)
    return sum(source["words"] for source in sources if source["consent"] == "publish")


def text_of(workspace: Workspace) -> set[str]:
    """Give a key for each sentence, listed word and private phrase that the models learn."""
    extras = read_records(workspace.root / paths.EXTRAS, Extra)
    texts = [text for part in PARTS for text in workspace.sentences(part)]
    return set(map(sentence_key, [*texts, *(" ".join(extra.words) for extra in extras)]))


def sources_of(release: Path) -> set[str]:
    """Give the hashes of the sources that a release learned from."""
    with formats.ABOUT.reading(release / paths.ABOUT) as about:
        return {source["id"] for source in about["sources"]}
