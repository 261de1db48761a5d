"""The changes that a withdrawal makes to files, held ready so that one write commits them all."""

from collections.abc import Collection, Sequence
from itertools import count
from pathlib import Path

from tonguetip.consent.holdings import Holding
from tonguetip.consent.register import Register, save_register
from tonguetip.corpus.withdrawn_text import WithdrawnText
from tonguetip.settings.params import new_params, read_yaml, write_params
from tonguetip.storage import journal, paths
from tonguetip.storage.files import write_whole


class Changes:
    def __init__(self, root: Path) -> None:
        self._root, self._staged = root, root / paths.STAGED
        self._delete: set[Path] = set()
        self._emptied: set[Path] = set()  # folders that go if nothing is left in them
        self._new: dict[Path, Path] = {}  # where each file will be, and where it waits

    def delete(self, *doomed: Path) -> None:
        self._delete.update(doomed)

    def delete_holding(self, holding: Holding) -> None:
        """Delete a file, with the reason why it was in quarantine, which may quote it."""
        self.delete(holding.path)
        self._emptied.update(p for p in holding.path.parents if holding.top in p.parents)
        if holding.is_in(paths.QUARANTINE) and holding.top == holding.path.parent:
            self.delete(holding.top.with_suffix(".txt"))

    def write(self, path: Path, content: bytes) -> None:
        write_whole(self._new.setdefault(path, self._staged / str(len(self._new))), content)

    def write_new(self, path: Path, content: bytes) -> Path:
        """Write a file under a name that no other has, and give its path."""
        names = (path.with_name(f"{n}-{path.name}") if n > 1 else path for n in count(1))
        free = (p for p in names if p not in self._new and (p in self._delete or not p.exists()))
        self.write(path := next(free), content)
        return path

    def save_register(self, register: Register, withdrawn: WithdrawnText) -> None:
        withdrawn.save(self._staged)
        save_register(self._staged, register)
        for path in (paths.WITHDRAWN_TEXT, paths.REGISTER):
            self._new[self._root / path] = self._staged / path.name

    def reset(self, settings: Sequence[tuple[str, str]]) -> None:
        """Give some settings their defaults, and switch off the stages that they belong to."""
        if settings:
            params = read_yaml(self._root / paths.PARAMS)
            for section, key in settings:
                params[section].update({key: new_params()[section][key], "enabled": False})
            self._new[self._root / paths.PARAMS] = self._staged / paths.PARAMS
            write_params(params, self._staged / paths.PARAMS)

    def commit(self, *, unaffected: Collection[str] | None, related: bool) -> None:
        for folder in sorted(self._emptied, reverse=True):
            is_wanted = any(folder in path.parents for path in self._new)
            if not is_wanted and all(path in self._delete for path in folder.iterdir()):
                self.delete(folder)
        moves = {staged: path for path, staged in self._new.items()}
        journal.commit(self._root, self._delete, moves, unaffected=unaffected, related=related)
