"""cases.json holds the Python host to what people expect, and the other hosts to Python's answers.

A step is a verb and its text, and gives one string:

    at TEXT, key LABEL-OR-KIND, pick WORD    the text before the cursor; WORD… is partial
    split TEXT                               the clauses (^ opens a sentence), then > the open word
    suggest TEXT                             the suggestions (*made up), then > what they replace
    learn TEXT, forget WORD, restart         nothing; restart saves and loads what was learned
"""

import json
import shutil
from pathlib import Path

import pytest

from tonguetip import Predictor
from tonguetip.keyboard.layout.typist import Typist
from tonguetip.runtime.predictor import Suggestion

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))["cases"]


def answers(case, languages, scratch):
    folder = languages / case.get("language", "plain")
    tables = json.loads((folder / "layout.json").read_text(encoding="utf-8"))
    typist, predictor, before = Typist(tables), Predictor.load(folder), ""
    orthography = typist.orthography
    for verb, _, text in (step.partition(" ") for step in case["steps"]):
        if verb == "at":
            typist.moved(before := text)
            yield before
        elif verb in ("key", "pick"):
            keys = [key for row in tables["pages"][typist.page] for key in row]
            keys += [more for key in keys for more in key["more"]]
            if verb == "key":
                key = next(key for key in keys if text in (key["label"], key["kind"]))
                edit = typist.press(key, before)
            else:
                size = len(orthography.being_typed(before))
                edit = typist.pick(Suggestion(text.rstrip("…"), "…" in text, size, 1), before)
            yield (before := before.removesuffix(edit.removed) + edit.inserted)
        elif verb == "split":
            clauses = ["^" * opens + " ".join(words) for opens, words in orthography.clauses(text)]
            yield "|".join(clauses) + ">" + orthography.being_typed(text)
        elif verb == "suggest":
            found = predictor.suggest(text)
            replaced = text[len(text) - found[0].replaces :] if found else ""
            shown = ["*" * (not each.known) + each.word + "…" * each.partial for each in found]
            yield "|".join(shown) + ">" + replaced
        elif verb == "restart":
            predictor.save_learned(scratch / "learned.json")
            predictor = Predictor.load(folder)
            predictor.load_learned(scratch / "learned.json")
            yield ""
        else:
            getattr(predictor, verb)(text)
            yield ""


@pytest.mark.parametrize("case", CASES, ids=[case["about"] for case in CASES])
def test_python(case, packaged, tmp_path):
    *_, last = answers(case, packaged.languages, tmp_path)
    if "gives" in case:
        assert last == case["gives"]
        return
    offers = last.split(">")[0].split("|")
    assert len(set(offers)) == len(offers)
    assert offers[0] == case.get("first", offers[0])
    offers += [offer.rstrip("…") for offer in offers]  # a case may not mind that more can follow
    assert set(case.get("offers", ())) <= set(offers)
    assert not set(case.get("lacks", ())) & {offer.lstrip("*") for offer in offers}


@pytest.fixture(scope="module")
def answered(packaged, fitted, sentences, tmp_path_factory):
    """The languages' folder with answers.json: the cases, and a long text typed with a network."""
    from tonguetip.export.graph import export

    folder = packaged.languages
    export(fitted("gru")[0], folder / "network")
    shutil.copy(packaged.folder / "layout.json", folder / "network")
    lines = sentences(40, 5)
    text = " ".join(lines[:25]) + " Ko Mereana, " + " ".join(lines[25:]).replace(".", "")
    steps = [f"learn {line}" for line in lines[:5]]
    steps += [f"suggest {text[:end]}" for end in range(0, len(text), 7)]
    long = {"about": "A long text", "language": "network", "steps": steps, "misses": 3}
    scratch = tmp_path_factory.mktemp("answers")
    cases = [
        # Runtimes round a network's sums differently, so a few near ties may fall the other way.
        {"language": "plain", "misses": 0, **case, "answers": [*answers(case, folder, scratch)]}
        for case in [*CASES, long]
    ]
    (folder / "answers.json").write_text(json.dumps(cases), encoding="utf-8")
    return folder


def test_typescript(node, browser, answered, served):
    esbuild = "require('esbuild').buildSync({bundle: true, entryPoints: ['test/steps.ts']})"
    page = browser.new_page()
    page.goto(served(answered))
    page.add_script_tag(content=node("-e", esbuild))
    for case in json.loads((answered / "answers.json").read_text(encoding="utf-8")):
        found = page.evaluate(
            "([language, steps]) => answers(language, steps)", [case["language"], case["steps"]]
        )
        misses = [pair for pair in zip(found, case["answers"], strict=True) if pair[0] != pair[1]]
        assert len(misses) <= case["misses"], (case["about"], misses)


def test_java(java, answered):
    java("ConformanceTest", answered)
