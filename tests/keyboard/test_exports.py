"""The files for other keyboards, read back by their own tools or by their published formats."""

import json
import re
import struct
import unicodedata
from ast import literal_eval
from dataclasses import replace
from importlib.util import find_spec
from io import BytesIO
from math import log10

import pytest

from tonguetip import Predictor
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.records import Extra
from tonguetip.errors import UserError
from tonguetip.evaluation.conformance import approval_faults
from tonguetip.keyboard import heliboard
from tonguetip.keyboard.archive import unzipped
from tonguetip.keyboard.keyman.keys import keyboard_files
from tonguetip.keyboard.keyman.suggestions import model_tables
from tonguetip.keyboard.layout.derivation import derive
from tonguetip.keyboard.packaging import package
from tonguetip.keyboard.trigram import Trigram
from tonguetip.models.lexicon import Rows
from tonguetip.models.model import Material, Model
from tonguetip.models.text import Text
from tonguetip.releasing.exporting import export_fits, quotable
from tonguetip.releasing.stored import Stored
from tonguetip.settings.params import read_yaml, write_params
from tonguetip.storage import paths
from tonguetip.storage.files import write_json
from tonguetip.tuning.results import FamilyResult
from tonguetip.workspace import Workspace
from tonguetip_flows.stages import layout as layout_stage

BLOCKED = "pokokohua"
MODEL = "tonguetip.mi-x-test.context.model"


def read_dictionary(content):
    """The header, and each word's frequency and followers, following FormatSpec.java."""
    file = BytesIO(content)
    magic, version, _, size = struct.unpack(">IHHI", file.read(12))
    assert (magic, version) == (0x9BC13AFE, 202)

    def number(size):
        return int.from_bytes(file.read(size))

    def letter():
        first = number(1)
        return "" if first == 0x1F else chr(first if first >= 0x20 else first << 16 | number(2))

    header, words = {}, {}
    while file.tell() < size:
        key = "".join(iter(letter, ""))
        header[key] = "".join(iter(letter, ""))
    waiting = [(size, "")]
    for start, prefix in waiting:
        file.seek(start)
        count = number(1)
        for _ in range((count & 0x7F) << 8 | number(1) if count & 0x80 else count):
            address, flags = file.tell(), number(1)
            word = prefix + ("".join(iter(letter, "")) if flags & 0x20 else letter())
            if flags & 0x10:
                words[address] = (word, number(1), [])
            if flags >> 6:
                waiting.append((file.tell() + number(flags >> 6), word))
            goes_on = flags & 0x04
            while goes_on:
                bits = number(1)
                origin, offset, goes_on = file.tell(), number(bits >> 4 & 3), bits & 0x80
                words[address][2].append((origin + offset * (-1 if bits & 0x40 else 1), bits & 15))
    return header, {
        word: (frequency, {words[at][0]: step for at, step in followers})
        for word, frequency, followers in words.values()
    }


def test_the_heliboard_dictionary(packaged):
    content = (packaged.folder / "heliboard/main_mi-x-test.dict").read_bytes()
    header, words = read_dictionary(content)
    assert {"dictionary": "main:mi_x_test", "locale": "mi_x_test"}.items() <= header.items()
    assert int(header["version"]) > 0 and header["description"].startswith("Rēo")
    assert set(words) == listed(packaged.folder)
    assert words["te"][0] > words["whare"][0] > words["Aotearoa"][0]
    assert set(words["whare"][1]) == {"nui", "iti"}
    assert words["nui"][1]["o"] > words["te"][1]["mao"]


def test_a_dictionary_with_many_first_letters(packaged):
    letters = [chr(point) for point in [*range(0x1401, 0x1500), 0x1E922]]
    orthography = Orthography()
    material = Material(Text.of([" ".join(letters)], orthography), orthography, 3_000_000)
    content = heliboard.dictionary(Trigram.of(material, []), packaged.keyboard.tables, 1)
    words = read_dictionary(content)[1]
    assert [list(words[letter][1]) for letter in letters[:-1]] == [[each] for each in letters[1:]]


def test_the_heliboard_layout(packaged):
    text = (packaged.folder / "heliboard/layout_mi-x-test.txt").read_text(encoding="utf-8")
    rows = [row.splitlines() for row in text.split("\n\n")]
    assert rows[0] == ["ng", "ɛ ɛ́", "ı"]
    assert rows[1][6] == "u ú ü ǘ"


def test_kenlm_scores_the_arpa_file_as_we_do(packaged, sentences, needs):
    needs("kenlm", bool(find_spec("kenlm")))
    import kenlm

    material = packaged.model.material
    trigram, theirs = (
        Trigram.of(material, [BLOCKED]),
        kenlm.Model(str(packaged.folder / "model.arpa")),
    )
    lines = [*sentences(100, 9), *packaged.lines[-20:]]
    compared = 0
    for line in lines:
        tokens = Text.of([line], material.orthography).tokens
        rows = Rows.of(tokens, trigram.lexicon)
        text = unicodedata.normalize("NFC", " ".join(tokens[1:])).replace(",", "<pause>")
        scores = list(theirs.full_scores(text, eos=False))
        for at, p in zip(rows.at, trigram.model.probability(rows), strict=True):
            score, _, is_unseen = scores[at - 1]
            assert is_unseen == (p == 0)
            if p:
                assert score == pytest.approx(log10(p), abs=1e-4)
                compared += 1
    assert compared > 400


def test_no_file_holds_a_blocked_word(packaged):
    assert BLOCKED in packaged.model.material.lexicon.words
    for path in packaged.folder.rglob("*.*"):
        if path.suffix == ".tflite":
            continue  # it holds no word as text, so the next test looks inside it
        content = path.read_bytes()
        files = unzipped(content) if path.suffix in (".kmp", ".zip") else {"": content}
        assert not any(BLOCKED.encode() in each for each in files.values()), path


def test_the_model_does_not_spell_a_blocked_word(packaged):
    """It stores a word as its letters' numbers, in whichever type of number is best."""
    content = (packaged.folder / "model.tflite").read_bytes()
    alphabet = packaged.model.without([BLOCKED]).material.lexicon.alphabet

    def holds(word):
        numbers = alphabet.encode(word)
        return any(numbers.astype(kind).tobytes() in content for kind in ("u1", "i2", "i4", "f4"))

    assert set(BLOCKED) <= set(alphabet.letters) and holds("aotearoa"[1:])
    assert not holds(BLOCKED[1:])  # without the first letter, which may be stored as a capital


def test_a_private_word_never_teaches_the_speller(packaged):
    orthography, extras = Orthography(), [Extra([f"{c}qxqxq"], 9, True) for c in "abcdef"]
    material = Material(Text.of(packaged.lines, orthography, extras), orthography, 3_000_000)
    model = Model.of("ngram", {}, material, packaged.model.fit)
    tables = model_tables(Trigram.of(material, []), model, [])
    assert "aqxqxq" in tables["words"].split()
    assert tables["speller"] and "qx" not in json.dumps(tables["speller"])


def test_the_keyman_model_has_no_trace_of_a_blocked_word_that_it_cannot_make_up(packaged):
    trigram = Trigram.of(packaged.model.material, [])
    free, name, word = (
        model_tables(trigram, packaged.model, blocked) for blocked in ([], ["xiomy"], ["dumezik"])
    )
    assert name == free
    assert word["guard"]["buckets"] == 128 and len(word["guard"]["stopped"]) == 1


@pytest.fixture
def reviewed(packaged, split_workspace, tmp_path):
    """`reviewed(kept words, only)`: a workspace after a review, and its candidate."""
    orthography = packaged.model.material.orthography
    parts = {"train": packaged.lines, "test": ["Te whare Tuturu.", "Te whare.", "Te hiwi nui."]}
    root = split_workspace(tmp_path, orthography, **parts)
    FamilyResult("ngram").save(root / paths.WINNER)
    for fit in (paths.HELD_OUT_FIT, paths.SHIPPED_FIT):
        packaged.model.fit.save(root / fit)
    layout_stage.run(Workspace(root))

    def export(written, only):
        decided = {"dropped": ["iti"], "approved": list(map(orthography.fold, written))}
        write_json(root / paths.DECIDED_WORDS, decided | {"written": written})
        params = read_yaml(root / paths.PARAMS)
        params["words"]["approved_only"] = only
        write_params(params, root / paths.PARAMS)
        workspace, candidate = Workspace(root), Stored(root / paths.CANDIDATE)
        export_fits(workspace, candidate)
        return workspace, candidate

    return export


def listed(release):
    lines = (release / "words.tsv").read_text(encoding="utf-8").splitlines()
    return {line.split("\t")[0] for line in lines}


def test_with_approved_only_every_file_has_those_words_and_no_other(reviewed):
    with pytest.raises(UserError, match="no word is approved"):
        reviewed(["iti"], only=True)
    trained = {"te", "whare", "wu", "rangatiratangaroa", "rangatiratangaiti"}
    forms = trained | {"Tuturu", "Kōtuku"}  # one is only in the test text, and one in no text
    approved = [unicodedata.normalize("NFD", form.lower()) for form in forms]
    workspace, candidate = reviewed([*forms, "iti"], only=True)
    release = candidate.release
    assert (listed(release), listed(candidate.held_out)) == (forms, trained)
    assert set(read_dictionary(next(release.glob("heliboard/*.dict")).read_bytes())[1]) == forms
    arpa = set(re.findall(r"(?<=[\t ])[^\W\d]+(?=\s)", (release / "model.arpa").read_text("utf-8")))
    assert arpa == {form.lower() for form in forms}
    script = unzipped((release / "keyman/source.zip").read_bytes())["suggester.ts"].decode()
    tables = json.loads(literal_eval(re.search(r"JSON.parse\(('.*')\)", script)[1]))
    assert set(tables["words"].split()) == set(approved) and not tables["speller"]
    assert quotable(workspace, workspace.sentences("test")) == ["Te whare Tuturu.", "Te whare."]

    predictor = Predictor.load(release)
    texts = [f"te {word[:n]}" for word in [*forms, "nui", "warangati", "whaer"] for n in range(18)]
    found = [each for text in texts for each in predictor.suggest(text, 32, phrases=True)]
    assert {word for each in found for word in each.word.split()} == forms | {"Te"}
    assert all(each.known and not each.partial for each in found)
    predictor.learn("Te hiwi nui.")
    assert predictor.suggest("te hi")[0].word == "hiwi"


def test_an_approved_word_ships_but_tells_the_held_out_fit_nothing(reviewed):
    workspace, candidate = reviewed(["tuturu", "kotuku"], only=False)
    assert listed(candidate.release) - listed(candidate.held_out) == {"Tuturu", "kotuku", "hiwi"}
    assert "Kotuku" in [each.word for each in Predictor.load(candidate.release).suggest("kotuk")]
    assert approval_faults(
        candidate.release, workspace.sentences("test"), {"te", "ruru"}, True
    ) == [
        "it lacks an approved word",
        "it holds a word that was not approved",
        "it suggests a word that was not approved",
    ]


def test_packaging_again_gives_the_same_bytes(packaged):
    def contents():
        return {path: path.read_bytes() for path in packaged.folder.rglob("*.*")}

    first = contents()
    package(packaged.keyboard, packaged.model, [BLOCKED, "dumezik"], packaged.folder)
    assert contents() == first
    assert b"</script> " not in first[packaged.folder / "web/index.html"]
    assert b"<b>" not in first[packaged.folder / "install.html"]


def test_each_keyman_package_lists_its_files(packaged):
    kinds = {}
    for path in (packaged.folder / "keyman").glob("*.kmp"):
        files = unzipped(path.read_bytes())
        listing = json.loads(files["kmp.json"])
        assert {file["name"] for file in listing["files"]} == set(files)
        kinds[path.stem] = {
            kind: listing[kind][0]["id"]
            for kind in ("keyboards", "lexicalModels")
            if kind in listing
        }
    assert kinds == {
        "tonguetip_mi_x_test": {"keyboards": "tonguetip_mi_x_test"},
        MODEL: {"lexicalModels": MODEL.removesuffix(".model")},
    }


@pytest.mark.parametrize(
    "text",
    [
        "kǘ ẽ ɛ́ ĝ ŝ ẑ ñ ã á é í ó ú",
        "kata",
        "سَلام می\u200cرود",
        "𞤀𞤣𞤤𞤢𞤥 𞤢\u0301",
        " ".join(c + m for c in "abcdefghijklmnopqrstuvwxyz" for m in "\u0300\u0301\u0304"),
    ],
    ids=lambda text: text[:2],
)
def test_keymans_compiler_makes_the_same_keyboard(text, node, keyboard_of, tmp_path):
    orthography = replace(Orthography(), direction="rtl" if text > "س" else "ltr")
    layout = derive([orthography.normalise(text)], orthography)
    files = keyboard_files("ours", keyboard_of(layout, orthography).tables, "1.2")
    for name, content in files.items():
        (tmp_path / name).write_text(content, encoding="utf-8")
    theirs = node("test/compile-keyman.mjs", tmp_path / "ours.kmn")
    # The compiler breaks a chain of a hundred conditions with one that does nothing.
    assert theirs.replace("if(m) {}", "").split(";") == files["ours.js"].split(";")


def test_the_keyman_model_as_shipped_and_as_keyman_compiles_it(packaged, node, tmp_path):
    for archive in ("source.zip", f"{MODEL}.kmp"):
        for name, content in unzipped((packaged.folder / "keyman" / archive).read_bytes()).items():
            (tmp_path / name).write_bytes(content)
    compiled = node("test/compile-keyman.mjs", tmp_path / f"{MODEL}.ts")
    (tmp_path / "compiled.js").write_text(compiled, encoding="utf-8")
    # The text, the key's text, how much the key deletes; then what the best offer makes of it.
    cases = [
        ("te whare nui", " ", 0, "te whare nuio"),  # Keyman puts the space back
        ("o ao", "t", 0, "o Aotearoa"),
        ("te wha", "ā", 1, "te whānau"),
        ("ko te ha", "’", 0, "ko te ha'a"),
        ("te W", "H", 0, "te WHARE"),
        ("😀 ko /cx", "", 1, "😀 ko /cu"),
        ("te wha", "r", 0, "te whare"),
        ("te ma", "o", 0, "te mao"),
    ]
    calls = [
        ["predict", {"insert": key, "deleteLeft": n}, {"left": left}] for left, key, n, _ in cases
    ]
    calls += [
        ["predict", {"insert": "", "deleteLeft": 0}, {"left": left}]
        for left in ("te pokoko", "wu qazi", "wu bezi", "wu dumezi", "constructor ")
    ]
    calls.append(["wordbreaker", "ko /cu, ha’"])
    given = "".join(json.dumps(call) + "\n" for call in calls)
    shipped = node("test/run-keyman.mjs", tmp_path / f"{MODEL}.js", given=given)
    assert shipped == node("test/run-keyman.mjs", tmp_path / "compiled.js", given=given)
    *offers, blocked, unseen, accented, guarded, odd, spans = map(json.loads, shipped.splitlines())
    for (left, _, _, wanted), found in zip(cases, offers, strict=True):
        change = found[0]["sample"]["transform"]
        assert left[: len(left) - change["deleteLeft"]] + change["insert"] == wanted
    assert BLOCKED not in json.dumps(blocked)
    assert "qazik" in [each["sample"]["displayAs"] for each in unseen]
    first, *made_up = accented
    assert first["sample"]["displayAs"] == "bëzïkönö" and first["p"] > made_up[0]["p"]
    words = {each["sample"]["displayAs"] for each in guarded}
    assert "dumezikama" in words and "dumezik" not in words
    assert odd and [span["text"] for span in spans] == ["ko", "/cu", ",", "ha’"]
