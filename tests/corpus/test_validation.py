import html
import re

import pytest

from tonguetip.corpus.demo import write_demo
from tonguetip.corpus.settings import CorpusSettings
from tonguetip.errors import UserError
from tonguetip_flows.stages.validate import validate


def page_of(workspace):
    return (workspace.path / "reports/corpus.html").read_text(encoding="utf-8")


def report(workspace):
    """The visible text of each section, by its heading."""
    validate(workspace.path, CorpusSettings())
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
    assert 'orthography.variants: {"\\u0435": "e"}' in sections["Look-alike letters"]
    assert re.search(r"(?s)tamiko may be tämiko.*line 2\b", sections["Likely spelling variants"])
    assert "жаба a.txt, line 3" in sections["Stray scripts"]
    assert "k?ro. a.txt, line 3" in sections["Lost letters"]
    assert "a.txt, line 4" in sections["Encoding damage"]
    assert "a.txt, line 45" in sections["Duplicate sentences"]
    assert "tämiko\xa012" in sections["Word list"]


def test_translations_in_running_text_are_found(workspace, write, invent):
    lines = ["He went to the river.", "La casa de los perros.", "Koro to he wena.", *invent(40)]
    found = report(workspace.add(write("a.txt", lines)).build())["Other languages"]
    assert re.search(r"(?s)like English.*a\.txt, line 1\b.*like Spanish.*line 2\b", found)
    assert "line 3" not in found and "corpus.contact_example" in found


def test_a_letter_from_another_script_is_named(workspace, write, invent):
    sections = report(workspace.add(write("a.txt", [*invent(40), "Wena koжo."])).build())
    assert "ж (U+0436 cyrillic small letter zhe) in a Latin word" in sections["Stray scripts"]


@pytest.mark.parametrize(("written", "text"), [("", "Koroni wena."), (" ", "Koro ni wena.")])
def test_clitic_boundaries_are_found_and_either_fix_works(workspace, write, invent, written, text):
    workspace.add(write("a.txt", ["Koro=ni wena.", "Pelu=ni miro=ta, tämi=ta.", *invent(40)]))
    assert f'{{"=": "{written}"}}' in report(workspace.build())["Clitic boundaries"]
    assert "Clitic boundaries" not in report(workspace.build({"variants": {"=": written}}))
    assert workspace.texts()[0] == text


def test_the_word_list_has_the_private_words_that_ship_and_no_others(workspace, write, invent):
    workspace.add(write("a.txt", [*invent(40), "Tämi koro."]))
    for name, text in [("Tavo", "Tämi Vexa zorblim."), ("Lumi", "Quilno, tämi Vexa.")]:
        workspace.add(write(f"{name}.txt", text), contributor=name, consent="private")
    assert re.search(r"private text.*: 1 words\s+Vexa\n", report(workspace.build())["Word list"])
    assert not re.search("zorblim|quilno", page_of(workspace), re.IGNORECASE)


def test_a_clean_corpus_has_no_findings(workspace, write, invent):
    sections = report(workspace.add(write("a.txt", invent(100))).build())
    assert list(sections)[1:] == ["Sources", "What cleaning dropped", "Orthography", "Word list"]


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
    assert "Stops the build" in page_of(workspace)


def test_text_with_no_word_breaks_stops_the_run(workspace, write, invent):
    workspace.add(write("a.txt", [text.replace(" ", "ka" * 5) for text in invent(40)]))
    with pytest.raises(UserError, match=r"a\.txt, line \d+: Over 50 letters.*Put spaces"):
        report(workspace.build())
