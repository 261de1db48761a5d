"""The release report of a real build, and the commands that it gives."""

import html
import json
import re
import shlex
import shutil

import pytest

from tonguetip.releasing import history, reporting
from tonguetip.releasing.candidate import make_candidate
from tonguetip.releasing.stored import Stored
from tonguetip.workspace import Workspace


def page_of(folder):
    return (folder / "release/report.html").read_text("utf-8")


def visible(markup):
    return " ".join(html.unescape(re.sub("<.*?>", "", markup)).split())


def test_each_keyboard_stands_beside_a_word_list_with_its_download(second_release):
    figures, page = second_release.read("release/metrics.json"), page_of(second_release.root)
    others, sizes = figures["keys_saved_by"], figures["download_mb"]
    assert others["word_list"] < others["keyman"] < figures["test"]["keys_saved"]
    rows = visible(re.search(r'(?s)id="targets".*?</table>', page)[0])
    assert re.search(rf"Keyman.*weaker.*{others['keyman']:.1f}%.*{others['word_list']:.1f}%", rows)
    release = second_release.root / "release"
    for target, pattern in {"android": "*.apk", "web": "web/*", "keyman": "keyman/*.kmp"}.items():
        size = sum(file.stat().st_size for file in release.glob(pattern)) / 1e6
        assert sizes[target] == pytest.approx(size, abs=0.03)
    curve = list(figures["learning_curve"].values())
    assert curve[0]["words"] < curve[1]["words"] < curve[2]["words"]
    assert f"about {figures['doubling_gain']:.0f} more press" in visible(page)
    assert not re.search("Quelmira|more.txt|href", page)


def test_the_pages_command_gives_its_figure(second_release):
    program, *arguments = shlex.split(
        visible(re.search(r'id="reproduce">(.*)</p>', page_of(second_release.root))[1])
    )
    shown = second_release.call(program, *arguments).stdout
    test = second_release.read("release/metrics.json")["test"]
    assert re.search(rf"keys saved % +\S+ +{test['keys_saved']:.1f} ", shown)
    assert "held-out" in shown and "flatter" not in shown


def test_evaluate_says_when_the_release_learned_the_text(
    first_release, folder, sentences, tmp_path
):
    sent = shutil.copytree(first_release.root / "release", tmp_path / "sent")
    elsewhere = folder(tmp_path)
    learned = elsewhere.write("learned.txt", [*sentences(20), *sentences(20, seed=8)])
    assert "flatter" in first_release("evaluate", learned).stdout
    done = elsewhere("evaluate", "--json", "--model", sent, learned)
    assert 40 < json.loads(done.stdout)["learned_text"] < 60 and "flatter" in done.stderr
    fresh = elsewhere.write("fresh.txt", sentences(20, seed=8))
    assert "flatter" not in elsewhere("evaluate", "--model", sent, fresh).stdout
    refused = elsewhere("evaluate", "--held-out", "--model", sent, check=False)
    assert "Run this command in that workspace" in refused.stderr


def test_a_stored_releases_inputs_give_the_same_report(first_release, tmp_path):
    champion = history.champion(first_release.root)
    again = Stored(shutil.copytree(champion.folder, tmp_path / "again"))
    (again.inputs.root / "blocklist.txt").touch()
    reporting.test_and_report(again.inputs, again)
    assert page_of(again.folder) == page_of(first_release.root / "build/candidate")
    assert again.figures == champion.figures


def test_a_keyboard_of_approved_words_says_what_that_costs(workspace):
    words = ["fa", "wu", "ye"]
    decided = {"dropped": [], "approved": words, "written": words}
    workspace.write("data/clean/decided.json", [json.dumps(decided)])
    workspace.edit(lambda params: params["words"].update(approved_only=True))
    candidate = make_candidate(Workspace(workspace.root))
    page, figures = visible(page_of(candidate.folder)), candidate.figures
    assert figures["approved_only_cost"] > 5
    assert max(figures["keys_saved_by"].values()) < 20
    assert "offers only the 3 words" in page and "tonguetip words export" in page
    assert f"saves {figures['approved_only_cost']:.1f} more presses" in page
    assert "What it suggests" not in page  # each test sentence has a word that is not approved
