"""A user's workspace, made from the checkout's own files. Their choices are never overwritten."""

import shutil
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from pydantic import ValidationError
from ruamel.yaml import YAML

from tonguetip import settings
from tonguetip.corpus.settings import CorpusSettings
from tonguetip.errors import UserError
from tonguetip.files import read_json, write_json

FORMAT = 1
STAMP = "workspace.json"
OURS = (
    "dvc.yaml",
    "params.yaml",
    "layout.txt",
    "translations.txt",
    "data",
    "build",
    "logs",
    "reports",
    "release",
    "releases",
    ".dvc",
)
DVC_CONFIG = "[core]\n    no_scm = true\n    analytics = false\n    check_update = false\n"


def check(root: Path, language: str) -> None:
    """Refuse before anything is written: a bad tag, or a folder whose files a run would replace."""
    try:
        CorpusSettings(language=language)
    except ValidationError as error:
        reason = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise UserError(f"--language: {reason}") from error
    if (root / STAMP).exists():
        if read_json(root / STAMP)["format"] > FORMAT:
            raise UserError(f"{root} was made by a newer Tonguetip. Upgrade to open it.")
    elif taken := [name for name in OURS if (root / name).exists()]:
        raise UserError(
            f"{root} already has {taken[0]}, which a build would replace. Choose another --out."
        )


def prepare(root: Path, language: str, preset: str | None) -> None:
    stamp(root)
    for name, text in {".dvc/config": DVC_CONFIG, ".gitignore": "*\n"}.items():
        if not (root / name).exists():
            (root / name).parent.mkdir(exist_ok=True)
            (root / name).write_text(text, encoding="utf-8")
    if not (root / "blocklist.txt").exists():
        shutil.copyfile(settings.template("blocklist.txt"), root / "blocklist.txt")
    path = root / "params.yaml"
    if is_new := not path.exists():
        params = settings.read_yaml(settings.template("params.yaml"))
        params["corpus"].update(name="", credit="", licence="")
        params.update(demo=False, code=STAMP)
    else:
        settings.load(path)
        params = settings.read_yaml(path)
    chosen = (language, preset or params["preset"])
    if is_new or chosen != (params["corpus"]["language"], params["preset"]):
        params["corpus"]["language"], params["preset"] = chosen
        _write(params, path)


def stamp(root: Path) -> None:
    """Record what is installed. The stages depend on this, so an upgrade runs them again."""
    installed = {"tonguetip": version("tonguetip"), "fairseq2": bool(find_spec("fairseq2"))}
    write_json(root / STAMP, {"format": FORMAT, **installed})
    shutil.copyfile(settings.template("dvc.yaml"), root / "dvc.yaml")


def _write(params: object, path: Path) -> None:
    yaml, draft = YAML(), path.with_suffix(".new")
    yaml.width = 200
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.representer.add_representer(
        type(None), lambda writer, _: writer.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    with draft.open("w", encoding="utf-8") as file:
        yaml.dump(params, file)
    draft.replace(path)
