import html
import re

import pytest

from tonguetip.corpus.demo import write_demo
from tonguetip.errors import UserError
from tonguetip.review.decisions import Decisions
from tonguetip.workspace import Workspace
from tonguetip_flows.stages.validate import validate


def page_of(workspace):
    return (workspace.path / "reports/corpus.html").read_text(encoding="utf-8")


def report(workspace, params="", blocked=""):
    """The visible text of each section, by its heading."""
    (workspace.path / "params.yaml").write_text(params, "utf-8")
    (workspace.path / "blocklist.txt").write_text(blocked, "utf-8")
    validate(Workspace(workspace.path))
    sections = (section.partition("</h2>") for section in re.split("<h2.*?>", page_of(workspace)))
    return {title: html.unescape(re.sub("<.*?>", "", body)) for title, _, body in sections}


def test_each_finding_has_its_place_and_its_fix(workspace, write, eaf, invent):
    lines = [
        "Wena tämiko, " * 12,
        "Wena tamiko.",
        "Pelu жаба k?ro.",
        "TÃ¤mi.",
        *invent(40),
        invent(1)[0],
    ]
    workspace.add(write("a.txt", lines), eaf("b.eaf", ("tx", "", "", "", ["", "Wena w\u0435na."])))
    sections = report(workspace.build())
    assert re.search(r"(?s)U\+0435.*b\.eaf, tier tx, 00:00:02", sections["Look-alike letters"])
    assert "U+0435 > U+0065" in sections["Look-alike letters"]
    assert re.search(r"(?s)tamiko may be tämiko.*line 2\b", sections["Likely spelling variants"])
    assert "жаба a.txt, line 3" in sections["Stray scripts"]
    assert "k?ro. a.txt, line 3" in sections["Lost letters"]
    assert "a.txt, line 4" in sections["Encoding damage"]
    assert "a.txt, line 45" in sections["Duplicate sentences"]
    assert "tämiko 12" in sections["Word list"]


def test_translations_in_running_text_are_found(workspace, write, invent):
    lines = ["He went to the river.", "La casa de los perros.", "Koro to he wena.", *invent(40)]
    found = report(workspace.add(write("a.txt", lines)).build())["Other languages"]
    assert re.search(r"(?s)like English.*a\.txt, line 1\b.*like Spanish.*line 2\b", found)
    assert "line 3" not in found and "contact_example" in found


def test_a_letter_from_another_script_is_named(workspace, write, invent):
    sections = report(workspace.add(write("a.txt", [*invent(40), "Wena koжo."])).build())
    assert "ж (U+0436 cyrillic small letter zhe) in a Latin word" in sections["Stray scripts"]


def test_every_place_of_a_finding_is_on_the_page(workspace, write, invent):
    faults = ["Wena p\u0435lu {}", "TÃ¤mi {}", "Wena k?ro {}", "He was with the {}", "Koro wena."]
    lines = [fault.format(line) for fault in faults for line in invent(31, seed=1)]
    sections = report(workspace.add(write("a.txt", [*lines, *invent(600)])).build())
    titles = "Look-alike letters,Encoding damage,Lost letters,Other languages,Duplicate sentences"
    for i, title in enumerate(titles.split(",")):
        listed = set(map(int, re.findall(r"a\.txt, line (\d+)", sections[title])))
        assert listed == set(range(31 * i + 1, 31 * i + 32)), title


def listed(workspace, opening):
    """The words of the list that follows some markup."""
    block = re.search(rf"(?s){opening}.*?</(div|details)>", page_of(workspace))[0]
    return re.findall(r"<li>(\S+)", html.unescape(block))


def test_the_word_list_is_what_the_keyboard_offers(workspace, write, invent):
    lines = [*invent(40), "Wena Vexa zorblim, ápelu " + "ko" * 40]
    workspace.add(write("a.txt", lines), write("list.txt", ["apela", "quilno", "miroxa"]))
    report(workspace.build(), blocked="ZORBLIM\nquilno\nNowhere")
    offered = listed(workspace, 'id="offered"')
    written = set(re.findall(r"\w+", " ".join(invent(40)).lower()))
    assert set(offered) == written | {"wena", "Vexa", "ápelu", "apela", "miroxa"}
    assert offered[:2] == ["apela", "ápelu"]
    assert listed(workspace, "blocked or dropped") == ["quilno", "zorblim"]
    assert listed(workspace, "too long") == ["ko" * 40]
    assert "nowhere" not in page_of(workspace).lower()


def test_with_approved_words_only_the_list_has_those(workspace, write, invent):
    workspace.add(write("a.txt", [*invent(40), "Wena tamiko zorblim."]))
    (workspace.path / "data/review").mkdir(exist_ok=True)
    (workspace.path / "data/review/corrections.txt").write_text("tamiko > tämiko", "utf-8")
    report(workspace.build(), params="words: {approved_only: true}")
    assert listed(workspace, 'id="offered"') == ["tämiko"]
    assert "zorblim" in listed(workspace, "not approved")


def test_a_word_that_the_review_kept_is_no_finding(workspace, write, invent):
    lines = [*invent(40), "Tämiko, " * 12, "Tamiko жаба koжo."]
    assert {"Stray scripts", "Likely spelling variants"} <= report(
        workspace.add(write("a.txt", lines)).build()
    ).keys()
    Decisions(dict.fromkeys(["tamiko", "жаба", "koжo"], "kept")).save(workspace.path)
    assert not {"Stray scripts", "Likely spelling variants"} & report(workspace.build()).keys()


def test_files_of_one_name_are_told_apart(workspace, write, invent):
    for seed, name in enumerate(["Tavo", "Lumi"]):
        workspace.add(
            write(f"{name}/a.txt", [*invent(30, seed), f"{name} k?ro."]), contributor=name
        )
    found = report(workspace.build())["Lost letters"]
    assert "a.txt from Tavo, line 31" in found and "a.txt from Lumi, line 31" in found


def test_the_word_list_has_the_private_words_that_ship_and_no_others(workspace, write, invent):
    workspace.add(write("a.txt", [*invent(40), "Tämi koro."]))
    for name, text in [("Tavo", "Tämi Vexa zorblim."), ("Lumi", "Quilno, tämi Vexa.")]:
        workspace.add(write(f"{name}.txt", text), contributor=name, consent="private")
    report(workspace.build())
    assert listed(workspace, 'id="only-private"') == ["Vexa"]
    assert not re.search("zorblim|quilno", page_of(workspace), re.IGNORECASE)
    report(workspace, blocked="vexa")
    assert "vexa" not in page_of(workspace).lower()


def test_a_clean_corpus_has_no_findings(workspace, write, invent):
    sections = report(workspace.add(write("a.txt", invent(100))).build())
    assert list(sections)[1:] == ["Sources", "What cleaning dropped", "Orthography", "Word list"]
    assert 'href="history.html"' in page_of(workspace)


def test_the_demo_corpus_has_two_underlines(workspace):
    write_demo(workspace.raw)
    assert re.search(
        r"U\+0320.*looks like.*U\+0331", report(workspace.build())["Look-alike letters"]
    )
    assert len({sentence.document for sentence in workspace.sentences()}) > 1
    fixed = workspace.build({"variants": {"\u0320": "\u0331"}})
    assert "U+0320" not in report(fixed)["Look-alike letters"]


def test_the_page_is_inert_and_quotes_no_private_text(workspace, write, chat, invent):
    attack = "<script src=x>"
    workspace.add(write("a.txt", [*invent(40), f"Koro {attack} wena."]), contributor=attack)
    report(workspace.add(write("b.txt", chat(["Zorblim [zorblim] vexa."] * 3))).build())
    page = page_of(workspace)
    assert "&lt;script src=x&gt;" in page
    assert not re.search("<script|<link|<img|https?:|zorblim", page, re.IGNORECASE)


@pytest.mark.parametrize(
    ("private", "message"),
    [(False, r"a\.txt: 5 different sentences .* 30 are needed"), (True, "--consent publish")],
)
def test_too_little_text_stops_the_run_but_the_page_is_written(
    workspace, write, invent, private, message
):
    workspace.add(write("a.txt", invent(5) * 20), consent="private" if private else None)
    with pytest.raises(UserError, match=message):
        report(workspace.build())
    assert "Stops the build" in page_of(workspace) and "history.html" not in page_of(workspace)


def test_text_with_no_word_breaks_stops_the_run(workspace, write, invent):
    workspace.add(write("a.txt", [text.replace(" ", "ka" * 5) for text in invent(40)]))
    with pytest.raises(UserError, match=r"a\.txt, line \d+: Over 50 letters.*Put spaces"):
        report(workspace.build())
