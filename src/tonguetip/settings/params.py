"""Reading and writing params.yaml. What it lacks takes its default, and a fault names its line."""

import io
import json
from functools import cache, lru_cache
from pathlib import Path, PurePath
from typing import Any

from pydantic import ValidationError
from ruamel.yaml import YAML, YAMLError

from tonguetip.errors import UserError
from tonguetip.models.families import FAMILIES
from tonguetip.settings.schema import Settings
from tonguetip.storage import paths
from tonguetip.storage.files import write_whole


def read_yaml(path: Path) -> Any:
    """Read a YAML document, with its comments and line numbers."""
    try:
        return YAML().load(path.read_text(encoding="utf-8-sig"))
    except (YAMLError, UnicodeError) as error:
        raise UserError(f"{path} is not YAML saved as UTF-8: {error}") from error


def load_settings(path: Path) -> Settings:
    return _loaded(path, path.read_bytes())[0]


def complete_params(path: Path) -> list[str]:
    """Write the default of each missing setting into the file, for DVC to read. Give their keys."""
    if missing := _loaded(path, path.read_bytes())[1]:
        write_params(_with_defaults(path)[0], path)
    return missing


def new_params() -> Any:
    """Make a new workspace's params.yaml: the checkout's, less what belongs to the demo."""
    params = read_yaml(template(paths.PARAMS))
    params["corpus"].update(language="und", name="", credit="", licence="")
    params.update(demo=False, code=str(paths.STAMP))
    return params


@lru_cache(8)
def _loaded(path: Path, content: bytes) -> tuple[Settings, list[str]]:
    """Check the file once for each `content`, since every stage asks and parsing is slow."""
    document, missing = _with_defaults(path)
    try:
        return Settings.model_validate(document), missing
    except ValidationError as error:
        written = read_yaml(path)
        faults = [_fault(path, written, fault["loc"], fault["msg"]) for fault in error.errors()]
        raise UserError("\n".join(faults)) from error


def _with_defaults(path: Path) -> tuple[Any, list[str]]:
    document = read_yaml(path) or {}
    return document, _fill(document, _defaults()) if isinstance(document, dict) else []


@cache
def _defaults() -> dict[str, Any]:
    """Give every setting's default, without the comments, which would land astray."""
    params = dict(new_params())
    families = {name: family.defaults for name, family in FAMILIES.items() if name not in params}
    return json.loads(json.dumps(params | families))


def _fill(given: dict[str, Any], defaults: dict[str, Any], section: str = "") -> list[str]:
    """Give `given` each key that it lacks, at any depth, and list those keys."""
    added = []
    for key, default in defaults.items():
        # A range is one value, and so is `wider`, which adds to the user's own space.
        is_section = isinstance(default, dict) and "low" not in default and key != "wider"
        if key not in given or (is_section and given[key] is None):
            given[key] = default
            added.append(section + key)
        elif is_section and isinstance(given[key], dict):
            added += _fill(given[key], default, f"{section}{key}.")
    return added


def _fault(path: Path, node: Any, keys: tuple[int | str, ...], message: str) -> str:
    """Word a fault, at the line of the deepest of its keys that the file has."""
    message, line = message.removeprefix("Value error, "), 1
    unknown = message.split("'")[1:2] if message.startswith("there is no setting") else []
    for key in (*keys, *unknown):
        if not isinstance(node, dict) or key not in node:
            break
        line, node = node.lc.key(key)[0] + 1, node[key]  # type: ignore[attr-defined]
    return f"{path}, line {line}: {'.'.join(map(str, keys)) or 'top level'}: {message}"


def template(name: str | PurePath) -> Path:
    """Find a file that new workspaces start from: in the wheel, or else in the checkout."""
    package = Path(__file__).parents[1]
    return (package / "template" if (package / "template").is_dir() else package.parents[1]) / name


def write_params(params: object, path: Path) -> None:
    """Write a document that `read_yaml` gave, keeping its comments."""
    yaml, draft = YAML(), io.StringIO()
    yaml.width = 200
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.representer.add_representer(
        type(None), lambda writer, _: writer.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    yaml.dump(params, draft)
    write_whole(path, draft.getvalue())
