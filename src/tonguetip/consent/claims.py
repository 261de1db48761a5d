"""Recording whose the related text and the analyses are. They are not part of the corpus."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path, PurePosixPath

from tonguetip.consent.giving import Donation, given_again, standing
from tonguetip.consent.outcomes import Fate, Outcome
from tonguetip.consent.register import Claim, kept_path, load_register, save_register
from tonguetip.consent.remainders import Sieve
from tonguetip.consent.sources import text_hash
from tonguetip.consent.store import outermost, stem
from tonguetip.consent.versions import Version, are_versions, loss
from tonguetip.corpus.readers import Reading, read_file
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.gathering import gathered, legible, portable
from tonguetip.corpus.related_text import refuse_chat, related_files
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import content_hash, remove, write_whole
from tonguetip.workspace import Workspace


class Claims:
    """The register's claims while `add` changes them. Nothing is written before `save`.

    Private related text waits in data/withheld, since each release stores all of data/related.
    Analyses stay where params.yaml expects them, and `corpus.barred` keeps private ones out.
    """

    def __init__(self, workspace: Workspace) -> None:
        self._root, self._settings = workspace.root.resolve(), workspace.settings
        self._related, self._withheld = self._root / paths.RELATED, self._root / paths.WITHHELD
        self._register = load_register(self._root / paths.RAW)
        self._claims = {self._root / claim.file: claim for claim in self._register.claims}
        self._written: dict[Path, bytes] = {}
        self._moved: list[Path] = []
        self.outcomes: list[Outcome] = []

    def take(self, given: Sequence[Path], donation: Donation) -> list[Path]:
        """Claim those files that are related text or analyses, or copies of them. Give the rest."""
        sources, rest = {source.content for source in self._register.sources}, []
        for path in given:
            meant = self._meant(path) if donation.consent else []
            for file in meant:
                self._claim(file, donation)
            # Analysed text may be a source of the corpus as well.
            rest += [file for file in meant if content_hash(file) in sources] if meant else [path]
        return rest

    def take_all(self, donation: Donation) -> None:
        """Give again every file that a person has claimed."""
        for path, claim in list(self._claims.items()):
            if donation.is_by(*claim.givers) and path.is_file():
                self._claim(path, donation)

    def bring_related(self, given: Sequence[Path], donation: Donation) -> None:
        """Copy files into data/related, each with its claim. If one cannot be read, none is."""
        with gathered(self.take(given, donation), self._settings.corpus.tiers) as files:
            for file in files:
                reading = read_file(file)
                refuse_chat(file, reading)
                if copies := self._copies(file.path, file.name):
                    self._claim(copies[0], donation)
                elif not self._refuses(file):
                    path = self._place(file, reading, donation)
                    self._written[path] = file.path.read_bytes()
                    self._record(path, donation)

    def save(self) -> None:
        """Write the files, then the register, and only then remove what has moved."""
        for path, content in self._written.items():
            write_whole(path, content)
        register, claims = load_register(self._root / paths.RAW), tuple(self._claims.values())
        if claims != register.claims:
            save_register(self._root / paths.RAW, register.model_copy(update={"claims": claims}))
        remove(*(path for path in self._moved if path not in self._written))

    @cached_property
    def _analyses(self) -> list[Path]:
        """List what params.yaml names as analysed or tagged text, if that is not the corpus."""
        names = (self._settings.morphology.analyses, self._settings.tagging.text)
        found = dict.fromkeys((self._root / name).resolve() for name in names)
        return [path for path in found if not path.is_relative_to(self._root / paths.RAW)]

    @cached_property
    def _files(self) -> list[Path]:
        """List every file that can be claimed."""
        places = (self._related, self._withheld, *self._analyses)
        return [f for p in places for f in ([p] if p.is_file() else related_files(p))]

    def _meant(self, given: Path) -> list[Path]:
        """Find the files that a path stands for, if they are related text or analyses."""
        path = given.parent.resolve() / given.name
        if path.is_relative_to(self._related) and not path.exists() and not outermost(path):
            path = self._withheld / path.relative_to(self._related)
        places = [path, path.resolve(), outermost(path.resolve())]
        files = [f for f in self._files if not {f, *f.parents}.isdisjoint(places)]
        tops = (self._related, self._withheld, *self._analyses)
        if files and any(p.is_relative_to(top) for p in places if p for top in tops):
            return files
        return self._copies(path, path.name) if path.is_file() else []

    def _copies(self, path: Path, name: str) -> list[Path]:
        """Find the files that have a file's bytes, or its name and text in another format."""
        size, found = path.stat().st_size, []
        for file in self._files:
            if file.stat().st_size == size and content_hash(file) == content_hash(path):
                found.append(file)
            elif stem(file.name) == stem(name):
                old, new = self._version(file), self._version(path)
                found += [file] if old and new and old.text == new.text else []
        return found

    def _place(self, file: File, reading: Reading, donation: Donation) -> Path:
        """Choose a related file's path: that of the giver's earlier version, or a free one."""
        name = portable(PurePosixPath(file.name).name)
        new = Version(reading, file.path.read_bytes)
        for path in self._numbered(self._related / name):
            taken = [p for p in (path, self._counterpart(path)) if p.exists() or p in self._written]
            if not taken:
                self._claims.pop(path, None)
                return path
            claim, old = self._claims.get(taken[0]), self._version(taken[0])
            is_theirs = donation.is_by(claim.contributor if claim else "")
            if is_theirs and old and taken[0] not in self._written and are_versions(old, new):
                if (reason := loss(old, new, edited=True)) and not donation.trust:
                    raise UserError(
                        f"{file.name}: nothing was added, since {reason}. If it is meant to "
                        f"replace {kept_path(self._root, taken[0])}, add it with --trust."
                    )
                return taken[0]
        raise AssertionError  # the numbers do not run out

    def _claim(self, path: Path, donation: Donation) -> None:
        is_private = donation.consent == "private"  # which is never refused
        if path not in self._moved and (
            is_private or not self._refuses(File(path, self._shown(path)))
        ):
            self._record(path, donation)

    def _record(self, path: Path, donation: Donation) -> None:
        """Record a giver of a file, and move related text in or out of use to suit its consent."""
        before = self._claims.pop(path, None) or Claim(file="")
        now, name, is_new = given_again(before, donation), self._shown(path), path in self._written
        is_related = path.is_relative_to(self._related) or path.is_relative_to(self._withheld)
        said = standing(before, now, donation)
        if is_related and path.is_relative_to(self._withheld) != (now.consent == "private"):
            content = self._written.pop(path) if is_new else path.read_bytes()
            self._moved.append(path)
            free = (p for p in self._numbered(self._counterpart(path)) if p not in self._written)
            path = next(p for p in free if not p.exists() or p.read_bytes() == content)
            self._written[path] = content
            said.append(f"It is now in {self._shown(path)}.")
        self._claims[path] = now.model_copy(update={"file": self._shown(path)})
        if now.consent == "private":
            said.append("Nothing learns from it while it is private.")
        kind = "related text" if is_related else "analysed text"
        head = f"{name} is recorded as {kind}, and is not part of the corpus."
        fate: Fate = "changed" if is_new or now.consent != before.consent else "known"
        self.outcomes.append(Outcome(fate, " ".join([head, *said])))

    def _refuses(self, file: File) -> bool:
        """Say whether a file has withdrawn text, and tell the user if so."""
        sieve, hashes = Sieve.of(self._root / paths.RAW, self._register), [content_hash(file.path)]
        if not (sieve.hashes or sieve.text.blocks):
            return False
        with suppress(UserError):
            hashes.append(text_hash(read_file(file)))
        with sieve.fit_to_keep(file) as kept:
            is_withdrawn = kept is not file or not sieve.hashes.isdisjoint(hashes)
        if is_withdrawn:
            says = f"{file.name} has text that was withdrawn, so it cannot be used as it is."
            self.outcomes.append(Outcome("withdrawn", says))
        return is_withdrawn

    def _version(self, path: Path) -> Version | None:
        with suppress(UserError):
            return Version(read_file(File(path, "", self._settings.corpus.tiers)), path.read_bytes)
        return None

    def _counterpart(self, path: Path) -> Path:
        """Give the place in data/withheld of a file in data/related, or the other way round."""
        if path.is_relative_to(self._related):
            return self._withheld / path.relative_to(self._related)
        return self._related / path.relative_to(self._withheld)

    def _shown(self, path: Path) -> str:
        is_inside = path.is_relative_to(self._root)
        return legible((path.relative_to(self._root) if is_inside else path).as_posix())

    @staticmethod
    def _numbered(path: Path) -> Iterator[Path]:
        yield path
        yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))
