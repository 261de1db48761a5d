"""Pinning the DVC settings that a user's own configuration could turn against a workspace."""

import io
import sqlite3
from configparser import ConfigParser, Error
from contextlib import closing, suppress
from pathlib import Path

from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import files_in, remove, write_whole

PINNED = {
    "core": {
        "analytics": "false",
        "check_update": "false",
        "autostage": "false",
        # DVC reads this from the current folder, so it holds when the workspace is moved.
        "site_cache_dir": str(paths.DVC_SITE),
    },
    # With links, the sources would be only in the cache, which a withdrawal deletes.
    "cache": {"dir": paths.DVC_CACHE.name, "type": '"reflink,copy"'},
    "exp": {"auto_push": "false"},
    "studio": {"offline": "true"},
    "hydra": {"enabled": "false"},  # it would write params.yaml afresh
}


def pin(root: Path) -> None:
    """Write each pinned setting that .dvc/config lacks. What the user has set there stays."""
    path, ignore = root / paths.DVC_CONFIG, root / paths.DVC_IGNORE
    ignored = ignore.read_text(encoding="utf-8").splitlines() if ignore.exists() else []
    if f"{paths.DVC_SITE}/" not in ignored:  # `dvc` makes one in any folder where it is run
        write_whole(ignore, "\n".join([*ignored, f"{paths.DVC_SITE}/", ""]))
    config = _read(path)
    had_no_scm = config.has_section("core") and config.remove_option("core", "no_scm")
    lacking = {
        section: {key: pin for key, pin in pins.items() if not config.has_option(section, key)}
        for section, pins in PINNED.items()
    }
    if had_no_scm or any(lacking.values()):
        if (root / paths.DVC_TMP).exists():
            unlink_from_cache(root)
            clear_site_caches(root)
            if "dir" in lacking["cache"]:
                _keep_shared_cache(root)
        config.read_dict(lacking)
        _write(path, config)


def cache_elsewhere(root: Path) -> Path | None:
    """Find the folder that the user has told DVC to use in place of .dvc/cache."""
    path = root / paths.DVC_CONFIG
    named = _read(path, path.with_suffix(".local")).get("cache", "dir", fallback="").strip("\"'")
    cache = (path.parent / Path(named).expanduser()).resolve()
    return cache if named and cache != (root / paths.DVC_CACHE).resolve() else None


def unlink_from_cache(root: Path) -> None:
    """Replace each link into a DVC cache by a copy, so that the cache can go."""
    versioned = (*paths.POINTERS, paths.RELEASES, paths.ASSIGNMENTS)
    for path in files_in(*(root / place for place in versioned)):
        if path.is_symlink() and path.resolve().match("files/md5/??/*"):
            write_whole(path, path.read_bytes())


def clear_site_caches(root: Path) -> None:
    """Delete the indexes of this workspace's files that DVC has made outside it."""
    from dvc.dirs import site_cache_dir

    for site in {site_cache_dir(), site_cache_dir(_users(root, "core", "site_cache_dir"))}:
        for database in Path(site).glob("repo/*/hashes/local/cache.db"):
            with suppress(OSError, sqlite3.Error):  # another user's
                if _indexes(database, root.resolve()):
                    remove(database.parents[2])


def _keep_shared_cache(root: Path) -> None:
    """Go on with a shared cache that has earlier versions, so that a withdrawal knows of it."""
    local = _read(path := (root / paths.DVC_CONFIG).with_suffix(".local"))
    if (shared := _users(root, "cache", "dir")) and not local.has_option("cache", "dir"):
        local.read_dict({"cache": {"dir": f'"{shared}"'}})
        _write(path, local)


def _users(root: Path, section: str, key: str) -> str | None:
    """Give a setting from the user's or the system's configuration of DVC."""
    from dvc.config import Config

    theirs = Config(str((root / paths.DVC_CONFIG).parent)).load_config_to_level("repo")
    return theirs.get(section, {}).get(key)


def _indexes(database: Path, root: Path) -> bool:
    """Say whether an index has the workspace's sources, here or where it was before a move."""
    uri, raw = f"{database.absolute().as_uri()}?mode=ro", f"/{paths.RAW}/"
    with closing(sqlite3.connect(uri, uri=True, timeout=1)) as index:
        files = [Path(str(key)).as_posix() for (key,) in index.execute("SELECT key FROM Cache")]
    added = f"/{paths.ADDED}/"
    return any(
        Path(home).resolve() == root
        or (added in file and (root / paths.RAW / name).exists() and not Path(home).exists())
        for file in files
        for home, found, name in [file.rpartition(raw)]
        if found
    )


def _read(*files: Path) -> ConfigParser:
    config = ConfigParser(interpolation=None)
    try:
        for file in files_in(*files):
            config.read_file(map(str.strip, file.read_text("utf-8").splitlines()), str(file))
    except (Error, UnicodeError) as error:
        raise UserError(f"{error} Correct DVC's settings there.") from error
    return config


def _write(path: Path, config: ConfigParser) -> None:
    config.write(text := io.StringIO())
    write_whole(path, text.getvalue())
