"""Making a workspace a git repository. Git takes the settings, and DVC all text.

DVC's experiments and comparisons need git, which need not be installed. The user makes the commits,
but for the one that takes an earlier version's block list out of git.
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
    """Take blocklist.txt out of git, in a commit that does nothing else. The file stays.

    If that were only staged, the stash that `dvc exp run` makes would delete the file.
    """
    from pygit2 import Index, Repository, Signature

    git = Repository(str(root))
    name = (root.resolve() / paths.BLOCKLIST).relative_to(Path(git.workdir).resolve()).as_posix()
    if git.head_is_detached:  # as in an experiment, whose commits are thrown away
        return
    if name in git.index:
        git.index.remove(name)
        git.index.write()
    if git.head_is_unborn or name not in (tree := git[git.head.target].tree):
        return
    left, author = Index(), Signature("Tonguetip", "tonguetip@localhost")
    left.read_tree(tree)
    left.remove(name)
    message = f"Stop tracking {paths.BLOCKLIST}, which DVC versions now\n"
    git.create_commit("HEAD", author, author, message, left.write_tree(git), [git.head.target])
    console.say(
        f"{paths.BLOCKLIST} may hold private names, so DVC versions it now, and a new commit takes "
        "it out of git. Earlier commits still have the file."
    )
