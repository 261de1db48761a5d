"""A candidate or a stored release: what ships, its held-out fit, and all that it was made from.

`inputs/` is a small workspace, so the same model can be fine-tuned or packaged again later.
"""

import shutil
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from tonguetip.corpus.records import PARTS, Extra, Sentence, read_records, write_records
from tonguetip.corpus.related_text import related_files
from tonguetip.corpus.repeats import sentence_key
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import digest, files_in, read_json, write_json
from tonguetip.tuning.results import FamilyResult
from tonguetip.workspace import Workspace

FORMAT = 1
CHOICES = ("blocklist.txt", "layout.txt", "translations.txt")
ABOUT = {"language", "name", "credit", "licence"}
_INPUTS = (
    "params.yaml",
    "data/clean/orthography.json",
    "data/clean/sources.json",
    paths.EXTRAS,
    paths.RELATED_SENTENCES,
    paths.RELATED,
    "build/winner",
)


@dataclass(frozen=True)
class Lineage:
    """Hashes by which two releases are compared."""

    model: str  # the fits and their text
    packaging: str  # the block list, layout, translations and credit
    spelling: str  # the orthography and cleaning that params.yaml asks for
    search: str  # whatever else would change what tuning finds
    code: str
    words: int  # of published text
    fine_tuned: bool


def packaging_of(workspace: Workspace) -> str:
    about = workspace.settings.corpus.model_dump(include=ABOUT)
    return digest(files_in(*(workspace.root / name for name in CHOICES)), about)


def code_of(workspace: Workspace) -> str:
    return digest(files_in(workspace.root / workspace.settings.code))


def search_of(workspace: Workspace) -> str:
    settings = workspace.settings
    names = {"seed", "preset", "held_out_words", "related", *settings.families}
    given = settings.model_dump(mode="json", include=names)
    related = related_files(workspace.root / paths.RELATED)
    return digest(related, given, settings.budget.size, spelling_of(workspace), code_of(workspace))


def spelling_of(workspace: Workspace) -> str:
    settings = workspace.settings
    cleaning = settings.corpus.model_dump(exclude={*ABOUT, "min_sentences"})
    return digest([], cleaning, settings.orthography.model_dump())


def words_of(workspace: Workspace) -> int:
    sources = read_json(workspace.root / paths.SOURCES)
    return sum(source["words"] for source in sources if source["consent"] == "publish")


def text_of(workspace: Workspace) -> set[str]:
    """A key for each sentence, listed word and private phrase that its models learn."""
    extras = read_records(workspace.root / paths.EXTRAS, Extra)
    texts = [text for part in PARTS for text in workspace.sentences(part)]
    return set(map(sentence_key, [*texts, *(" ".join(extra.words) for extra in extras)]))


def sources_of(release: Path) -> set[str]:
    return {source["id"] for source in read_json(release / "release.json")["sources"]}


def fingerprint(folder: Path) -> str:
    """A release's name. The app, which `tonguetip apk` adds later, does not change it."""
    files = [file for file in files_in(folder) if "keyboard.apk" not in file.name]
    return digest(files, [file.relative_to(folder).as_posix() for file in files])[:12]


@dataclass(frozen=True)
class Stored:
    folder: Path

    @property
    def inputs(self) -> Workspace:
        return Workspace(self.folder / "inputs")

    @cached_property
    def lineage(self) -> Lineage:
        stored = read_json(self.folder / "lineage.json")
        if stored.pop("format") > FORMAT:
            raise UserError(f"{self.folder} was made by a newer Tonguetip. Upgrade to open it.")
        return Lineage(**stored)

    @cached_property
    def figures(self) -> dict[str, Any]:
        return read_json(self.folder / "release/metrics.json")

    def keep_inputs(self, workspace: Workspace) -> None:
        """The sentences go without their sources and speakers, so that no release has a name."""
        root, inputs = workspace.root, self.inputs.root
        for file in files_in(*(root / name for name in _INPUTS)):
            (inputs / file.relative_to(root)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, inputs / file.relative_to(root))
        for part in PARTS:
            bare = (Sentence(text, "", "", "", "") for text in workspace.sentences(part))
            write_records(inputs / paths.PART[part], bare)
        fits = (inputs / paths.WINNER).glob("*.npz")
        self.describe(
            Lineage(
                model=digest([*sorted(fits), *files_in(inputs / paths.SPLIT)]),
                packaging=packaging_of(workspace),
                spelling=spelling_of(workspace),
                search=search_of(workspace),
                code=code_of(workspace),
                words=words_of(workspace),
                fine_tuned=FamilyResult.load(inputs / paths.WINNER).fine_tuned,
            )
        )

    def describe(self, lineage: Lineage) -> None:
        write_json(self.folder / "lineage.json", {"format": FORMAT, **asdict(lineage)})
