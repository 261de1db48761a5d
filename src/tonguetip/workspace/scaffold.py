"""A user's workspace, made from the checkout's own files. Their choices are never overwritten."""

from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from pydantic import ValidationError

from tonguetip.corpus.settings import CorpusSettings
from tonguetip.errors import UserError
from tonguetip.settings.params import load_settings, read_yaml, template, write_params
from tonguetip.storage import paths
from tonguetip.storage.files import read_json, write_json, write_whole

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
# For whoever runs `git init` here: git takes the settings, and DVC takes all text and names.
IGNORED = """\
*
!/.dvc/
!/.dvc/config
!/.gitignore
!/blocklist.txt
!/dvc.lock
!/dvc.yaml
!/layout.txt
!/params.yaml
!/translations.txt
!/workspace.json
"""


def check(root: Path, language: str) -> None:
    """Refuse before anything is written: a bad tag, or a folder whose files a run would replace."""
    try:
        CorpusSettings(language=language)
    except ValidationError as error:
        reason = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise UserError(f"--language: {reason}") from error
    if (root / STAMP).exists():
        _refuse_newer(root)
    elif taken := [name for name in OURS if (root / name).exists()]:
        raise UserError(
            f"{root} already has {taken[0]}, which a build would replace. Choose another --out."
        )


def prepare(root: Path, language: str, preset: str | None, name: str | None = None) -> None:
    stamp(root)
    blocklist = template("blocklist.txt").read_text(encoding="utf-8")
    files = {".dvc/config": DVC_CONFIG, ".gitignore": IGNORED, "blocklist.txt": blocklist}
    for file, text in files.items():
        if not (root / file).exists():
            write_whole(root / file, text)
    path = root / paths.PARAMS
    if is_new := not path.exists():
        params = read_yaml(template("params.yaml"))
        params["corpus"].update(name="", credit="", licence="")
        params.update(demo=False, code=STAMP)
    else:
        load_settings(path)
        params = read_yaml(path)
    corpus = params["corpus"]
    before = (corpus["language"], corpus.get("name", ""), params["preset"])
    chosen = (language, name or before[1], preset or before[2])
    if is_new or chosen != before:
        corpus["language"], corpus["name"], params["preset"] = chosen
        write_params(params, path)


def stamp(root: Path) -> None:
    """Record what is installed. The stages depend on this, so an upgrade runs them again."""
    if (root / STAMP).exists():
        _refuse_newer(root)
    installed = {"tonguetip": version("tonguetip"), "fairseq2": bool(find_spec("fairseq2"))}
    write_json(root / STAMP, {"format": FORMAT, **installed})
    write_whole(root / paths.PIPELINE, template("dvc.yaml").read_bytes())


def _refuse_newer(root: Path) -> None:
    if read_json(root / STAMP)["format"] > FORMAT:
        raise UserError(f"{root} was made by a newer Tonguetip. Upgrade to open it.")
