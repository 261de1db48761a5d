"""What people decide ships at once and alone, through the real commands."""

import re

from tonguetip.releasing import history

LISTED = [f"{b}{a}dolukame" for a in "aeiou" for b in "bgkmnt"]


def known(workspace):
    lines = (workspace.root / "release/words.tsv").read_text("utf-8").splitlines()
    return {line.split("\t")[0].lower() for line in lines}


def test_decisions_ship_and_last_while_rolled_back_text_waits_for_a_person(
    second_release, first_release, tmp_path, sentences
):
    copy = second_release.copy(tmp_path / "copy")
    said = copy("rollback").stdout
    assert copy.release == first_release.release
    assert "more.txt (from Quelmira)" in said and "Why: it was rolled back" in said
    assert "no earlier release" in copy("rollback", check=False).stderr
    assert copy.dvc_metrics() == first_release.read("release/metrics.json")

    # A word list, a block, a correction and a corrected file, with a sentence added to its end.
    listed = copy.write("../list.txt", LISTED)
    copy("add", listed, "--contributor", "Tavoquen", "--consent", "publish")
    copy.write("blocklist.txt", ["wu"])
    copy.write("data/review/corrections.txt", ["bitipozik > bittipozik"])
    lines = sentences(100)
    lines = [*lines[:50], f"{lines[50][:-1]} mendik.", *lines[51:], "Ye taklo vunsk."]
    said = copy(
        "build", copy.write("../owner.txt", lines), "--language", "und", "--out", "."
    ).stdout
    assert [d.kind for d in copy.decisions if d.outcome == "promoted"][2:] == ["amendment"]
    assert known(copy) >= {*LISTED, "bittipozik", "mendik"}
    assert not known(copy) & {"wu", "bitipozik", "zorvakim", "vunsk"}
    assert copy.offers("ye gidol")[0] == "gidolukame"
    assert "New with list.txt (from Tavoquen), 30 words" in said
    assert "1 word: Wu" in said and "vunsk" in said
    page = (copy.root / "reports/history.html").read_text("utf-8")
    assert all(word in page for word in (*LISTED, "Tavoquen", "Quelmira"))
    assert all((copy.root / "reports" / link).exists() for link in re.findall('href="(.*?)"', page))
    assert copy.holding(["Tavoquen"], "release", "releases", "mlruns", "logs") == []

    before = copy.release
    assert "Nothing was rolled back" in copy("rollback").stdout
    assert copy.release == before

    # The command that `status` gives lets the text in, and the release then waits for a person.
    copy.edit(lambda params: params["retraining"].update(approval=True))
    command = re.search(r"rolled back.*tonguetip (approve \w+)", copy("status").stdout)[1]
    said = copy(*command.split()).stdout
    assert "New with more.txt (from Quelmira)" in said and "A release is waiting" in said
    assert copy.release == before == history.released(copy.root).name
    copy("approve")
    assert known(copy) >= {*LISTED, "zorvakim"} and not known(copy) & {"wu", "vunsk"}
    assert copy.dvc_metrics() == copy.read("release/metrics.json")
    assert "No release is waiting" in copy("approve", check=False).stderr


def test_a_rollback_keeps_a_block_and_a_failed_run_keeps_nothing_private(
    second_release, first_release, tmp_path
):
    copy = second_release.copy(tmp_path / "copy")
    copy.write("blocklist.txt", ["wu"])
    copy("rollback")
    assert copy.outcomes == ["promoted", "promoted", "rolled back", "promoted"]
    assert copy.decisions[-1].lineage.model == first_release.decisions[0].lineage.model
    assert not known(copy) & {"wu", "zorvakim"}

    register = copy.root / "data/raw/sources.yaml"
    register.write_text(register.read_text("utf-8").replace("t: publish", "t: private"), "utf-8")
    done = copy("retrain", check=False)
    assert (done.returncode, "empty until a run succeeds" in done.stdout) == (1, True)
    assert not (copy.root / "release").exists()
