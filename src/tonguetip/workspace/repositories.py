"""Making a workspace a git repository. Git takes the settings, and DVC all text.

DVC's experiments and comparisons need git. Nothing is committed, and git need not be installed.
"""

from collections.abc import Collection
from pathlib import Path, PurePosixPath

from tonguetip import console
from tonguetip.storage import paths
from tonguetip.storage.files import write_whole

_IGNORE_ALL = "# Git takes only what is listed here, so that no text or name gets into it.\n*\n"


def paths_in_git() -> list[str]:
    return sorted(str(place.path) for place in paths.PLACES if place.in_git)


def prepare(root: Path, already_let_in: Collection[str]) -> None:
    """Write whatever git still lacks. A path that the user has shut out of git stays out."""
    _let_in(root, already_let_in)
    _start_git(root)
    _untrack_block_list(root)


def _let_in(root: Path, already: Collection[str]) -> None:
    """Add to .gitignore an exception for each new path, and for the folders above it."""
    path = root / paths.GITIGNORE
    old = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    if "*" not in old:
        old, already = [*_IGNORE_ALL.splitlines(), *old], ()
    lines = [line for line in old if line != f"!/{paths.BLOCKLIST}"]  # earlier versions let it in
    for new in (PurePosixPath(name) for name in paths_in_git() if name not in already):
        wanted = [f"!/{folder}/" for folder in reversed(new.parents[:-1])]
        wanted += [f"!/{new}/", f"!/{new}/*.json"] if new == paths.EXPECTATIONS else [f"!/{new}"]
        lines += [line for line in wanted if line not in lines]
    if lines != old:
        write_whole(path, "\n".join(lines) + "\n")


def _start_git(root: Path) -> None:
    """Start a repository, unless the workspace is part of one."""
    if (root / paths.GIT).exists():
        return
    from scmrepo.git import Git

    if any((folder / paths.GIT).exists() for folder in root.resolve().parents):
        with Git(str(root)) as outer:
            if not outer.is_ignored(str(root.resolve())):
                return
    Git.init(str(root), _backend="dulwich").close()


def _untrack_block_list(root: Path) -> None:
    """Take blocklist.txt out of git's index, as `git rm --cached` does. The file stays."""
    from pygit2 import Repository

    path = root.resolve() / paths.BLOCKLIST
    repository = Repository(str(root))
    name = path.relative_to(Path(repository.workdir).resolve()).as_posix()
    if name in repository.index:
        repository.index.remove(name)
        repository.index.write()
        console.say(
            f"{paths.BLOCKLIST} may hold private names, so DVC versions it now and git does not. "
            "Commit this change. Earlier commits still have the file."
        )
