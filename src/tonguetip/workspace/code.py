"""Hashes of Tonguetip's own code, as it is installed, wherever that is.

A module's hash covers the modules that it imports, directly or not, and the data files beside
them. It leaves out comments, docstrings and layout, so only a real change makes work due again.
"""

import ast
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from tonguetip.storage.files import digest, files_in

PACKAGES = ("tonguetip", "tonguetip_flows")
FAMILY_TABLE = "tonguetip.models.families"
# These record, show or store results, and cannot change them. Settings are compared by value.
PLUMBING = (
    "tonguetip.console",
    "tonguetip.errors",
    "tonguetip.settings",
    "tonguetip.storage",
    "tonguetip.tracking",
    "tonguetip.workspace.code",
    "tonguetip.workspace.fingerprints",
    "tonguetip_flows.runner",
)


@cache
def of_everything() -> str:
    """Hash every installed byte. It is quick, and tells when the finer hashes may have changed."""
    return digest(files_in(*map(_folder, PACKAGES)))


@cache
def of(module: str, family: str = "") -> str:
    """Hash all that a module can run. With a `family`, the other families are left out."""
    modules = sorted(reach(module, family))
    folders = sorted({_file(name).parent for name in modules} - set(map(_folder, PACKAGES)))
    data = [file for folder in folders for file in _data_files(folder)]
    return digest(data, [(name, _parsed(name)[0]) for name in modules])


def reach(module: str, family: str = "") -> set[str]:
    """The module, and those of ours that it imports, directly or not, but for the plumbing."""
    found, waiting = set(), [module]
    while waiting:
        name = waiting.pop()
        if name in found or f"{name}.".startswith(tuple(f"{part}." for part in PLUMBING)):
            continue
        found.add(name)
        imported = _parsed(name)[1]
        if family and name == FAMILY_TABLE:
            others = {each for each in imported if each.startswith(f"{FAMILY_TABLE}.")}
            imported = imported - others | {f"{FAMILY_TABLE}.{family}"}
        waiting += imported
    return found


@cache
def _parsed(module: str) -> tuple[str, frozenset[str]]:
    """The hash of a module's statements, and the modules of ours that it imports."""
    tree, imported = ast.parse(_file(module).read_bytes()), set[str]()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            imported.update(_imported(node, module))
        elif isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = node.body[1:] if ast.get_docstring(node) else node.body
    return digest([], ast.dump(tree)), frozenset(imported)


def _imported(statement: ast.Import | ast.ImportFrom, importer: str) -> Iterator[str]:
    source = getattr(statement, "module", None)
    for alias in statement.names:
        name = f"{source}.{alias.name}" if source else alias.name
        if name == "importlib.import_module":  # it may load any module of its own package
            yield from _modules_beside(importer)
        elif name.partition(".")[0] in PACKAGES:
            yield name if _file(name).is_file() else name.rpartition(".")[0]


def _modules_beside(module: str) -> Iterator[str]:
    top = _folder(module.partition(".")[0]).parent
    for file in _file(module).parent.rglob("*.py"):
        yield ".".join(file.relative_to(top).with_suffix("").parts).removesuffix(".__init__")


def _data_files(folder: Path) -> list[Path]:
    """The templates, tables and built hosts in a package, outside its subpackages."""
    own = (path for path in sorted(folder.iterdir()) if not (path / "__init__.py").exists())
    return [file for file in files_in(*own) if file.suffix != ".py" and file.name[0] != "."]


def _file(module: str) -> Path:
    package, *parts = module.split(".")
    path = _folder(package).joinpath(*parts)
    return path / "__init__.py" if path.is_dir() else path.with_name(f"{path.name}.py")


@cache
def _folder(package: str) -> Path:
    found = find_spec(package)
    assert found and found.origin
    return Path(found.origin).parent
