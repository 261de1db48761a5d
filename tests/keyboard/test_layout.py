"""Deriving a layout, typing every letter on it, and reading the two files that people edit."""

import unicodedata
from itertools import permutations
from pathlib import Path

import pytest

from tonguetip.corpus.inference import infer
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.settings import OrthographySettings
from tonguetip.errors import UserError
from tonguetip.keyboard.layout.derivation import count_letters, derive, with_every_letter
from tonguetip.keyboard.layout.keys import Layout
from tonguetip.keyboard.layout.translations import ENGLISH, read_translations
from tonguetip.keyboard.layout.typist import Typist

SHARED = Path(__file__).parents[3] / "shared/corpora"
CORPORA = ["balochi", "gaelic", "otomi", "tsez", "urmi", "zulu", "hebrew/wikipedia"]
CORPORA += ["isolezwe/valid", *(f"nchlt/{tag}" for tag in ("nbl", "nso", "sot", "ssw", "tsn"))]
CORPORA += ["nchlt/xho", "nchlt/zul"]
HRUSSO = "a b c d e f g h i j k l m n o p r s t u v w y z ü ñ ĝ ŝ í ẽ ã ó õ ũ á é ú ẑ ǘ ĩ"
PLAIN = Orthography(sentence_capitals=False)


def block(first, last):
    letters = map(chr, range(first, last + 1))
    return " ".join(letter for letter in letters if unicodedata.category(letter)[0] == "L")


def typeable(tables, page):
    """What one press or long press writes, from a page or the symbols that it leads to."""
    keys = [
        key
        for name in (page, "symbols", "more_symbols")
        for row in tables["pages"][name]
        for key in row
    ]
    keys += [more for key in keys for more in key["more"]]
    return {Typist(tables).press(key, "").inserted for key in keys}


def check_every_letter(texts, orthography, keyboard_of):
    layout = derive(texts, orthography)
    tables = keyboard_of(layout, orthography).tables
    letters = set(count_letters(texts, orthography))
    assert letters <= typeable(tables, "letters")
    if orthography.casing == "standard":
        capitals = {unicodedata.normalize("NFC", letter.upper()) for letter in letters}
        assert capitals <= typeable(tables, "caps" if "caps" in tables["pages"] else "letters")
    assert len(layout.letters) <= 6 and max(map(len, layout.letters)) <= 11
    return layout


@pytest.mark.parametrize("name", CORPORA)
def test_every_letter_of_a_shared_corpus(name, keyboard_of):
    if not SHARED.is_dir():
        pytest.skip("needs ../shared/corpora")
    lines = (SHARED / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    orthography = infer(lines[:2000], OrthographySettings())
    texts = [orthography.normalise(" ".join({word for line in lines for word in line.split()}))]
    layout = check_every_letter(texts, orthography, keyboard_of)
    written = {sign for sign in orthography.fold(texts[0]) if sign.isalpha()}
    in_words = orthography.fold("".join(orthography.words(texts[0])))
    assert written & set(in_words) <= set(orthography.fold("".join(layout.typed)))


def test_hrusso_aka_needs_no_long_press_in_any_order(keyboard_of):
    layout = check_every_letter([HRUSSO], PLAIN, keyboard_of)
    assert "".join(layout.letters[1]) == "qwertyuiop"
    tables = keyboard_of(layout, PLAIN).tables
    keys = {key["text"]: key for row in tables["pages"]["letters"] for key in row}
    for letter in HRUSSO.split():
        for order in permutations(unicodedata.normalize("NFD", letter)):
            typist, text = Typist(tables), ""
            for sign in order:
                edit = typist.press(keys[sign], text)
                text = text.removesuffix(edit.removed) + edit.inserted
            assert text == letter, order


@pytest.mark.parametrize(
    ("text", "row"),
    [
        (block(0x430, 0x45F) + " ӏ ә ң", "йцукенгшщзх"),
        (block(0x5D0, 0x5EA) + " שָׁלוֹם", "קראטוןםפ"),
        (block(0x621, 0x64A) + " پ چ گ", "ضصثقفغعهخحج"),
        (block(0x3AC, 0x3CE), ""),
        (block(0x905, 0x939) + " कि की कु क्ष कं के को", ""),
        (block(0xE81, 0xEAE) + " ເຄື່ອງ", ""),
        (block(0x1200, 0x135A), ""),
        (block(0x1401, 0x166C), ""),
        (block(0x1E922, 0x1E943), ""),
        ("ꭰ", ""),
    ],
    ids=lambda value: value[:1],
)
def test_other_scripts(text, row, keyboard_of, tmp_path):
    layout = check_every_letter([text], PLAIN, keyboard_of)
    assert not row or row in map("".join, layout.letters)
    layout.write(tmp_path / "layout.txt")
    assert Layout.read(tmp_path / "layout.txt") == layout


def test_an_ethiopic_key_holds_its_own_row():
    layout = derive([block(0x1200, 0x135A) + " ለ ለ"], PLAIN)
    assert set(layout.long_press["ለ"]) == set("ሉሊላሌልሎሏ")


def test_an_alphabet_of_capitals(keyboard_of):
    orthography = Orthography(casing="upper")
    layout = check_every_letter(["SENĆOŦEN ȻȽ"], orthography, keyboard_of)
    assert "s" in typeable(keyboard_of(layout, orthography).tables, "shift")


def test_a_letter_that_came_later_gets_a_long_press():
    layout = with_every_letter(derive(["kata"], PLAIN), count_letters(["ŋā"], PLAIN))
    assert (layout.long_press["n"], layout.long_press["a"]) == (["ŋ"], ["ā"])


@pytest.fixture
def saved(tmp_path):
    derive([HRUSSO + " mi\u200cra"], PLAIN).write(tmp_path / "layout.txt")
    return tmp_path / "layout.txt"


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace(" ", "\t").replace("\n", " \u00a0\n\n  "),
        lambda text: text.replace("[letters]", "[ Letters ]\u200f").rstrip(),
    ],
)
def test_a_layout_as_editors_save_it(saved, change):
    clean = Layout.read(saved)
    saved.write_bytes(change(saved.read_text(encoding="utf-8")).encode())
    assert Layout.read(saved) == clean


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[letters]", "[leters]", "there is no section"),
        ("q w e r t", "q w e r t 1 2 3 4", "14 keys do not fit"),
        ("q w e", "q, w, e,", "Put only spaces"),
        ("q w e", "U+D800 w e", "cannot be typed"),
        ("q w e", "U+12 w e", "four to six digits"),
        ("format = 1", "format = 2", "Upgrade"),
        ("format = 1", "a b c", "put this line under"),
    ],
)
def test_a_bad_layout_names_its_line(saved, old, new, message):
    text = saved.read_text(encoding="utf-8")
    saved.write_text(text.replace(old, new), encoding="utf-8")
    line = text[: text.index(old)].count("\n") + 1
    with pytest.raises(UserError, match=f"layout.txt, line {line}: .*{message}"):
        Layout.read(saved)


def test_other_encodings_and_an_empty_file(saved):
    for content, message in [("[letters]".encode("utf-16"), "as UTF-8"), (b"", "no keys under")]:
        saved.write_bytes(content)
        with pytest.raises(UserError, match=message):
            Layout.read(saved)


def test_translations(tmp_path):
    path = tmp_path / "translations.txt"
    path.write_text("Title=Papapātuhi {name} = #1\ncopy =\n", encoding="utf-8")
    texts = read_translations(path, "Māori")
    assert texts == read_translations(ENGLISH, "Māori") | {"title": "Papapātuhi Māori = #1"}
    for line, message in [
        ("cpy = x", "the nearest is 'copy'"),
        ("wrapped text", "key = text"),
        ("saved = {tatau}", "means nothing"),
        ("share = y", "another text"),
    ]:
        path.write_text(f"share = x\n{line}", encoding="utf-8")
        with pytest.raises(UserError, match=f"line 2: .*{message}"):
            read_translations(path, "Māori")
