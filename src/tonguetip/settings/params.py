"""Reading and writing params.yaml. A fault is named with its line."""

import io
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from ruamel.yaml import YAML, YAMLError

from tonguetip.errors import UserError
from tonguetip.settings.schema import Settings
from tonguetip.storage.files import write_whole


def read_yaml(path: Path) -> Any:
    """The document, with its comments and line numbers."""
    try:
        return YAML().load(path.read_text(encoding="utf-8-sig"))
    except (YAMLError, UnicodeError) as error:
        raise UserError(f"{path} is not YAML saved as UTF-8: {error}") from error


def load_settings(path: Path) -> Settings:
    return _checked(path, path.read_bytes())


@lru_cache(8)
def _checked(path: Path, content: bytes) -> Settings:
    """Every stage asks, and parsing is slow. `content` is the key by which an edit is noticed."""
    document = read_yaml(path)
    try:
        return Settings.model_validate(document)
    except ValidationError as error:
        faults = [_fault(path, document, fault["loc"], fault["msg"]) for fault in error.errors()]
        raise UserError("\n".join(faults)) from error


def _fault(path: Path, node: Any, keys: tuple[int | str, ...], message: str) -> str:
    """The fault, at the line of the deepest key that the file has."""
    message, line = message.removeprefix("Value error, "), 1
    unknown = message.split("'")[1:2] if message.startswith("there is no setting") else []
    for key in (*keys, *unknown):
        if not isinstance(node, dict) or key not in node:
            break
        line, node = node.lc.key(key)[0] + 1, node[key]  # type: ignore[attr-defined]
    return f"{path}, line {line}: {'.'.join(map(str, keys)) or 'top level'}: {message}"


def template(name: str) -> Path:
    """A new workspace's file. The wheel carries copies; an editable install has the checkout's."""
    package = Path(__file__).parents[1]
    return (package / "template" if (package / "template").is_dir() else package.parents[1]) / name


def write_params(params: object, path: Path) -> None:
    yaml, draft = YAML(), io.StringIO()
    yaml.width = 200
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.representer.add_representer(
        type(None), lambda writer, _: writer.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    yaml.dump(params, draft)
    write_whole(path, draft.getvalue())
