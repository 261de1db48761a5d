"""The web keyboard in headless Chromium, by touch at the size of a phone."""

import shutil
import urllib.error
import urllib.request
from dataclasses import replace

import pytest

from tonguetip.keyboard.layout.derivation import derive
from tonguetip.keyboard.web.package import web_files


class Phone:
    def __init__(self, context, address):
        self.page = context.new_page()
        self.touch = context.new_cdp_session(self.page)
        self.requests, self.errors = [], []
        context.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.box, self.bar = self.page.locator("#text"), self.page.locator("#bar button")
        self.page.goto(address)

    def ready(self):
        self.page.wait_for_selector("#status", state="hidden")
        return self

    def key(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def tap(self, *names):
        for name in names:
            self.page.locator("#keys").get_by_label(name, exact=True).first.tap()

    def fingers(self, kind, *targets):
        boxes = [target.bounding_box() for target in targets]
        points = [
            {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "id": i}
            for i, box in enumerate(boxes)
        ]
        self.touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    return expect


@pytest.fixture
def visit(browser, served, packaged):
    phones = []

    def visit(folder=packaged.folder / "web", **options):
        size = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
        context = browser.new_context(**size, **options)
        phones.append(Phone(context, served(folder)))
        return phones[-1]

    yield visit
    for phone in phones:
        assert not phone.errors
        assert all(address.startswith("http://127.0.0.1:") for address in phone.requests)
        phone.page.context.close()


def write(folder, files):
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return folder


def test_typing_picking_counting_and_copying(visit, expect, packaged):
    phone = visit(permissions=["clipboard-read", "clipboard-write"]).ready()
    expect(phone.page.locator("h1")).to_have_text(packaged.keyboard.tables["name"])
    phone.tap("T", "e", "Space", "w", "h")
    phone.key("whānau").tap()
    phone.tap("k", "diaeresis", "u", "acute accent", ".")
    expect(phone.box).to_have_value("Te whānau kǘ.")
    expect(phone.page.locator("#saved")).to_have_text("Keys saved: 5")
    phone.key("Copy").tap()
    expect(phone.page.locator("#toast")).to_have_text("Copied")
    assert phone.page.evaluate("navigator.clipboard.readText()") == "Te whānau kǘ."
    phone.key("Clear").tap()
    phone.tap("Emoji", "😀", "Letters", "Digits and symbols", "7")
    expect(phone.box).to_have_value("😀7")


def test_long_press_two_thumbs_and_repeating_backspace(visit, expect):
    phone = visit().ready()
    phone.tap("K")
    phone.fingers("touchStart", phone.key("u"))
    phone.fingers("touchMove", phone.page.locator("#popup").get_by_label("ǘ"))
    phone.fingers("touchEnd")
    phone.fingers("touchStart", phone.key("m"))
    phone.fingers("touchStart", phone.key("m"), phone.key("p"))
    phone.fingers("touchEnd")
    expect(phone.box).to_have_value("Kǘmp")
    phone.fingers("touchStart", phone.key("Backspace"))
    expect(phone.box).to_have_value("")


def test_a_physical_keyboard_the_cursor_and_a_selection(visit, expect):
    phone = visit().ready()
    phone.page.keyboard.type("o aot nui")
    for _ in " nui":
        phone.page.keyboard.press("ArrowLeft")
    expect(phone.bar.first).to_have_text("Aotearoa")
    phone.page.keyboard.press("Alt+1")
    expect(phone.box).to_have_value("o Aotearoa nui")
    phone.page.keyboard.press("Shift+End")
    expect(phone.bar.first).to_be_disabled()
    phone.key("Backspace").dispatch_event("click")  # as a screen reader does
    expect(phone.box).to_have_value("o Aotearoa ")
    phone.page.keyboard.press("Control+z")
    expect(phone.box).to_have_value("o Aotearoa nui")


def test_a_made_up_word_looks_different_from_a_known_one(visit, expect):
    phone = visit().ready()
    phone.page.keyboard.type("wu bezi")
    expect(phone.key("bëzïkönö")).to_have_css("text-decoration-line", "none")
    expect(phone.key("bezikama")).to_have_css("text-decoration-line", "underline")


def test_it_learns_keeps_and_forgets(visit, expect):
    phone = visit().ready()
    phone.page.keyboard.type("Ko te Mereana. Ko te Mereana. ")
    phone.page.wait_for_function("Object.values(localStorage).join().split('mereana').length > 2")
    phone.page.reload()
    phone.ready().page.keyboard.type("te Mer")
    expect(phone.key("Mereana")).to_be_visible()
    phone.fingers("touchStart", phone.key("Mereana"))
    expect(phone.key("Mereana")).to_be_hidden()
    phone.fingers("touchEnd")
    expect(phone.box).to_have_value("te Mer")
    assert "ereana" not in phone.page.evaluate("Object.values(localStorage).join()")


def test_it_installs_and_works_with_no_server(visit, expect, served):
    phone = visit().ready()
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    faults = phone.touch.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    assert not phone.touch.send("Page.getAppManifest")["errors"]
    served.stop()
    phone.page.reload()
    phone.ready().page.keyboard.type("o aot")
    expect(phone.bar.first).to_have_text("Aotearoa")


def test_the_terms_and_licences_open_from_the_page_with_no_server(visit, expect, served):
    page = visit().ready().page
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    served.stop()
    page.locator("#about").tap()
    for link, text in [("Terms for the words", "text: Rēo"), ("Software licences", "MIT License")]:
        with page.expect_popup() as opened:  # so that what was typed stays
            page.get_by_role("link", name=link).tap()
        expect(opened.value.locator("pre")).to_contain_text(text)
        opened.value.close()


def test_right_to_left_and_dark(visit, expect, packaged, keyboard_of, tmp_path):
    orthography = replace(packaged.model.material.orthography, direction="rtl", casing="none")
    tables = keyboard_of(derive(["שלום עולם"], orthography), orthography).tables
    phone = visit(write(tmp_path, web_files(packaged.folder, tables)), color_scheme="dark").ready()
    expect(phone.bar.last).to_be_enabled()
    assert phone.bar.first.bounding_box()["x"] > phone.bar.last.bounding_box()["x"]
    assert phone.key("ק").bounding_box()["x"] < phone.key("פ").bounding_box()["x"]
    expect(phone.page.locator("html")).to_have_css("background-color", "rgb(17, 18, 24)")
    phone.tap(*"שלום")
    expect(phone.box).to_have_value("שלום")


def test_typing_goes_on_without_a_model(visit, expect, packaged, tmp_path):
    shutil.copytree(packaged.folder / "web", tmp_path / "web")
    phone = visit(write(tmp_path / "web", {"model.tflite": b"cut short"}))
    expect(phone.page.locator("#status")).to_contain_text("You can still type")
    phone.tap("K", "o")
    expect(phone.box).to_have_value("Ko")


def test_opened_as_a_file_it_does_not_blame_the_device(browser, expect, packaged):
    page = browser.new_page()
    page.goto((packaged.folder / "web/index.html").as_uri())
    expect(page.locator("#status")).to_contain_text("not opened as a file")
    page.close()


def test_the_server_answers_only_to_its_own_name(served, packaged):
    address, opener = (
        served(packaged.folder / "web"),
        urllib.request.build_opener(urllib.request.ProxyHandler({})),
    )
    assert opener.open(address).status == 200
    with pytest.raises(urllib.error.HTTPError, match="403"):
        opener.open(urllib.request.Request(address, headers={"Host": "other.invalid"}))
