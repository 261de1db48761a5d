"""DVC carries the block list and the review, and git never does."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tonguetip.workspace import Workspace, scaffold
from tonguetip.workspace.upgrade import bring_up_to_date
from tonguetip_flows.stages import collect


def test_an_upgraded_workspace_hands_its_block_list_from_git_to_dvc(tmp_path, capsys):
    root, clone = tmp_path / "home", tmp_path / "clone"
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def call(command, folder=root):
        environment = {**os.environ, "PATH": path}
        return subprocess.check_output(command.split(), cwd=folder, env=environment, text=True)

    def commit():
        call("git add --all")
        call("git -c user.name=Ana -c user.email=ana@example.org commit --quiet -m words")

    scaffold.prepare(root, "und", "quick")
    with (root / ".gitignore").open("a", encoding="utf-8") as ignored:
        ignored.write("!/blocklist.txt\n")  # as earlier versions had it
    commit()
    assert "blocklist.txt" in call("git ls-files").split()
    bring_up_to_date(root)
    bring_up_to_date(root)
    assert capsys.readouterr().out.count("Earlier commits still have the file") == 1

    assert "blocklist.txt" not in call("git ls-tree HEAD") + call("git status --short")

    collect.run(Workspace(root))
    edits = {"blocklist.txt": "Hemi\n", "data/review/corrections.txt": "hemy > Hemi\n"}
    for name, text in edits.items():
        (root / name).write_text(text, "utf-8")
    pointers = "blocklist.txt.dvc data/review.dvc"
    call(f"dvc repro {pointers}")
    commit()
    assert {*pointers.split()} <= {*call("git ls-files").split()}
    assert "hemi" not in call("git log --patch").lower()

    (root / ".dvc/config.local").write_text(f"['remote \"r\"']\nurl = {tmp_path}/r\n", "utf-8")
    call(f"dvc push -r r {pointers}")
    call(f"git clone --quiet {root} {clone}")
    scaffold.prepare(clone, "und", "quick")
    collect.run(Workspace(clone))
    assert not any((clone / name).exists() for name in edits)  # no empty file stands in for one
    shutil.copy(root / ".dvc/config.local", clone / ".dvc")
    call(f"dvc pull -r r {pointers}", clone)
    assert {name: (clone / name).read_text("utf-8") for name in edits} == edits
