"""The fingerprint stage: write a hash of each stage's code, for that stage to depend on.

A change to the code thus makes due the stages that run it, and no others.
"""

from tonguetip.storage import paths
from tonguetip.storage.files import remove, write_whole
from tonguetip.workspace import Workspace, fingerprints
from tonguetip_flows.stages import STAGES


def run(workspace: Workspace) -> None:
    found = {name: fingerprints.stage_code(workspace, name) for name in STAGES}
    for family in workspace.settings.families:
        found[f"tune-{family}"] = fingerprints.stage_code(workspace, "tune", family)
    remove(workspace.root / paths.FINGERPRINTS)
    for name, fingerprint in found.items():
        write_whole(workspace.root / paths.FINGERPRINTS / name, f"{fingerprint}\n")
