"""The suites in a workspace's expectations/, one for each table, which belong to the user.

A suite's `meta` records a hash of each default as it was written. That is how an upgrade tells an
untouched default, which it may replace, from one that the user has changed or removed.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tonguetip.corpus.validation.defaults import DEFAULTS, Expectation
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import digest, write_whole

_RECORD = "tonguetip_defaults"


class BrokenSuite(UserError):
    """A suite cannot be run. The message names the file, the fault and the fix."""

    def __init__(self, path: Path, fault: str) -> None:
        super().__init__(
            f"{path}: {fault.rstrip('.')}. Correct it, or delete the file to get the defaults back."
        )


def write_default_suites(root: Path, defaults: Mapping[str, list[Expectation]] = DEFAULTS) -> None:
    """Write the suites that are missing, and bring untouched defaults in the others up to date.

    A file is written only if that changes it. A broken one is left for validation to report.
    """
    for table, expectations in defaults.items():
        path = root / paths.suite(table)
        empty = {"name": table, "expectations": [], "meta": {_RECORD: {}}}
        try:
            stored = read_suite(path) if path.exists() else empty
        except BrokenSuite:
            continue
        if (upgraded := _upgraded(stored, expectations)) != stored:
            write_whole(path, json.dumps(upgraded, indent=2, ensure_ascii=False) + "\n")


def read_suite(path: Path) -> dict[str, Any]:
    """Read a suite as plain JSON, and check that it has a list of expectations."""
    try:
        suite = json.loads(path.read_bytes())
    except json.JSONDecodeError as error:
        raise BrokenSuite(path, f"line {error.lineno} is not valid JSON ({error.msg})") from error
    except (OSError, ValueError, RecursionError) as error:
        raise BrokenSuite(path, "it cannot be read as JSON in UTF-8") from error
    listed = suite.get("expectations") if isinstance(suite, dict) else None
    if not isinstance(listed, list) or not all(isinstance(one, dict) for one in listed):
        raise BrokenSuite(path, 'it needs "expectations": [...], a list of objects')
    return dict(suite)


def _upgraded(suite: dict[str, Any], defaults: list[Expectation]) -> dict[str, Any]:
    """Replace or retire the untouched defaults, and add those that the suite has never had."""
    meta = suite.get("meta")
    if not isinstance(meta, dict) or not isinstance(meta.get(_RECORD), dict):
        return suite  # it is wholly the user's
    current = {_name(default): default for default in defaults}
    record = dict(meta[_RECORD])
    expectations = []
    for stored in suite["expectations"]:
        name = next((name for name in record if record[name] == _hash(stored)), None)
        if name is None:
            expectations.append(stored)
        elif name in current:
            expectations.append(stored | current[name])
            record[name] = _hash(current[name])
        else:
            del record[name]
    for name, default in current.items():
        if name not in record:
            expectations.append(default)
            record[name] = _hash(default)
    return suite | {"expectations": expectations, "meta": meta | {_RECORD: record}}


def _name(default: Expectation) -> str:
    return f"{default['description']}: {default['kwargs'].get('column', 'rows')}"


def _hash(expectation: Expectation) -> str:
    """Hash an expectation, apart from the id that Great Expectations adds when it saves one."""
    content = {key: value for key, value in expectation.items() if key != "id"}
    return digest([], json.dumps(content, sort_keys=True))
