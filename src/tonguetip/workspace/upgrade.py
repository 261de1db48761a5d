"""Keeping a workspace's own files in step with the Tonguetip that is installed.

workspace.json, the stamp, says which code last opened the workspace. The `fingerprint` stage
depends on it, and so DVC sees an upgrade.
"""

from importlib.metadata import version
from pathlib import Path

from tonguetip import console
from tonguetip.corpus.validation.suite import write_default_suites
from tonguetip.models.families import FAMILIES
from tonguetip.settings.params import complete_params, load_settings, template
from tonguetip.storage import formats, paths
from tonguetip.storage.files import digest, remove
from tonguetip.workspace import code, dvc_config, pipeline_file, repositories


def bring_up_to_date(root: Path) -> bool:
    """Add missing settings, and after an upgrade renew dvc.yaml. Say whether there was one.

    Every step can be repeated, and the stamp is written last.
    """
    path = root / paths.STAMP
    stamp = formats.WORKSPACE.read(path) if path.exists() else {"in_git": []}
    if added := complete_params(root / paths.PARAMS):
        console.say(f"params.yaml lacked {', '.join(added)}, so the defaults were added.")
    write_default_suites(root)
    if load_settings(root / paths.PARAMS).demo and not path.exists():
        pipeline_file.list_families(root)  # this is the checkout, whose files are the templates
        return False
    installed = {
        "tonguetip": version("tonguetip"),
        "code": digest([template(paths.PIPELINE)], code.of_everything()),
        "families": [name for name, family in FAMILIES.items() if not family.why_unavailable],
        "in_git": repositories.paths_in_git(),
    }
    is_upgrade = stamp != formats.WORKSPACE.stamped(installed)
    repositories.prepare(root, already_let_in=stamp["in_git"])
    dvc_config.pin(root)
    if is_upgrade or not (root / paths.PIPELINE).exists():
        pipeline_file.renew(root)
        remove(root / paths.FINGERPRINTS)  # in case the `code` setting names something else
        formats.WORKSPACE.write(path, installed)
    return is_upgrade
