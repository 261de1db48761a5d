"""A workspace's dvc.yaml: Tonguetip's stages, and any that the user has added."""

from functools import cache
from pathlib import Path
from typing import Any

from tonguetip import console
from tonguetip.errors import UserError
from tonguetip.models.families import FAMILIES
from tonguetip.settings.params import read_yaml, template, write_params
from tonguetip.storage import paths
from tonguetip.storage.files import copy

_CHECKOUT_ONLY = "flows"  # a dependency of the `fingerprint` stage


@cache
def settings_of(stage: str) -> list[str]:
    """List the keys of params.yaml that one of Tonguetip's stages depends on."""
    found = read_yaml(template(paths.PIPELINE))["stages"][stage]
    return list(found.get("do", found).get("params", ()))


def renew(root: Path) -> None:
    """Write the installed version's stages into dvc.yaml, and keep everything else in it."""
    path, pipeline = root / paths.PIPELINE, read_yaml(template(paths.PIPELINE))
    pipeline["stages"]["fingerprint"]["deps"].remove(_CHECKOUT_ONLY)
    _set_families(pipeline)
    if path.exists():
        old = _read(path)
        pipeline.update((key, value) for key, value in old.items() if key != "stages")
        for name, stage in old["stages"].items():
            if name not in pipeline["stages"]:
                pipeline["stages"][name] = stage
        if pipeline == old:
            return
        copy(path, root / paths.PIPELINE_BACKUP)
        console.say(
            "dvc.yaml has this version's stages now, beside any that you added. If you had edited "
            f"Tonguetip's own, your edits are in {paths.PIPELINE_BACKUP}."
        )
    write_params(pipeline, path)


def list_families(root: Path) -> None:
    """Give a newly added model family its `tune` stage."""
    pipeline = _read(root / paths.PIPELINE)
    if pipeline["stages"]["tune"]["foreach"] != list(FAMILIES):
        _set_families(pipeline)
        write_params(pipeline, root / paths.PIPELINE)


def _set_families(pipeline: Any) -> None:
    """Put the table's families into each list that names them all."""
    stages = pipeline["stages"]
    old = list(stages["tune"]["foreach"])
    folder = str(paths.family("{}"))
    for names, pattern in [
        (stages["tune"]["foreach"], "{}"),
        (stages["open_vocabulary"]["params"], "{}"),
        (stages["open_vocabulary"]["deps"], folder),
        (stages["select"]["deps"], folder),
    ]:
        others = [name for name in names if name not in map(pattern.format, old)]
        names[:] = [*others, *map(pattern.format, FAMILIES)]


def _read(path: Path) -> Any:
    pipeline = read_yaml(path)
    if not isinstance(pipeline, dict) or not isinstance(pipeline.get("stages"), dict):
        raise UserError(f"{path} has no `stages`. Undo the edit, or delete it to have a new one.")
    return pipeline
