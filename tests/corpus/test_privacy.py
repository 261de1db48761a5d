import json
import shutil

import pytest

from tonguetip.consent.register import load_register
from tonguetip.consent.writers import still_private
from tonguetip.corpus.account import load_account
from tonguetip.corpus.description import describe_sources
from tonguetip.corpus.readers import read_file
from tonguetip.corpus.readers.file import File

SECRET = "Zorblim vexa quilno."


def leaked(workspace):
    """Whether the secret is in anything that training or a release reads."""
    shipped = [*workspace.contents("data/split").values()]
    shipped += [
        workspace.contents("data/clean")[f"data/clean/{name}.json"]
        for name in ("orthography", "sources")
    ]
    return any(word in content.lower() for content in shipped for word in (b"zorblim", b"quilno"))


def test_a_chat_is_private_by_default(workspace, write, chat, invent):
    workspace.add(write("a.txt", invent(50)), write("b.txt", chat([SECRET] * 99))).build()
    assert not leaked(workspace)
    assert "0 of its 297 words were used" in describe_sources(workspace.path)
    assert "--consent publish" in describe_sources(workspace.path)


def test_a_chat_put_straight_into_the_store_is_private_too(workspace, chat):
    workspace.raw.mkdir(parents=True)
    (workspace.raw / "a.txt").write_text("\n".join(chat([SECRET])), encoding="utf-8")
    assert not leaked(workspace.build())


@pytest.mark.parametrize("name", ["a.csv", "a.tsv", "a.log"])
def test_a_chat_is_private_whatever_its_ending(workspace, write, chat, name):
    assert not leaked(workspace.add(write(name, chat([SECRET] * 9))).build())


def test_one_contributor_cannot_vouch_for_themselves(workspace, write, invent):
    for seed, name in enumerate(["Tavo", "tavo ", "TAVO"]):
        file = write(f"{seed}.txt", [SECRET] * 20 + invent(20, seed))
        workspace.add(file, contributor=name, consent="private")
    assert workspace.build().extras() == []


def test_only_what_two_contributors_wrote_is_used(workspace, write):
    workspace.add(
        write("a.txt", ["Tämi koro wena pelu.", SECRET]), contributor="Tavo", consent="private"
    )
    workspace.add(write("b.txt", ["Miro koro wena, pelu."]), contributor="Lumi", consent="private")
    phrases = [["koro"], ["koro", "wena"], ["pelu"], ["wena"]]
    assert workspace.build().extras() == [(words, 2, True, "") for words in phrases]
    assert not leaked(workspace)


@pytest.mark.parametrize("second", [slice(0, 60), slice(35, 99)], ids=["same", "later"])
def test_two_exports_of_one_chat_are_one_source(workspace, write, chat, invent, second):
    messages = [SECRET, *invent(80), SECRET]
    workspace.add(write("a.txt", chat(messages[:45])), contributor="Tavo")
    workspace.add(write("b.txt", chat(messages[second], sender="Uncle")), contributor="Lumi")
    assert workspace.build().extras() == []


@pytest.mark.parametrize(("second", "is_one_chat"), [("Lumi", True), ("Uncle", False)])
def test_chats_between_the_same_people_are_one_source(
    workspace, write, chat, invent, second, is_one_chat
):
    for seed, (contributor, other) in enumerate([("Tavo", "Lumi"), ("Lumi", second)]):
        messages = chat(invent(9, seed)) + chat(["Vexa!"], sender=other)
        workspace.add(write(f"{seed}.txt", messages), contributor=contributor)
    assert ((["vexa"], 2, True, "") not in workspace.build().extras()) == is_one_chat


def test_what_was_sent_in_a_chat_is_not_published(workspace, zipped, chat):
    members = {"_chat.txt": "\n".join(chat(["Tämi koro.", "letter.txt (file attached)"]))}
    members |= {"letter.txt": SECRET, "IMG-20240314-WA0001.jpg": b"\xff\xd8"}
    assert not leaked(workspace.add(zipped("chat.zip", members)).build())


@pytest.mark.parametrize("route", ["folder", "each file", "data/raw"])
def test_nor_is_it_published_once_the_export_is_unpacked(workspace, write, chat, route):
    messages = write("chat/_chat.txt", chat(["Tämi koro.", "lettér.txt (file attached)"]))
    letter = write("chat/lette\u0301r.txt", SECRET)
    if route == "data/raw":
        shutil.copytree(letter.parent, workspace.raw)
    else:
        workspace.add(*([letter.parent] if route == "folder" else [messages, letter]))
    assert not leaked(workspace.build())


def test_a_folder_is_not_taken_for_something_sent_in_a_chat(workspace, write, chat):
    workspace.add(write("a.txt", chat(["Tämi koro."])), write("koro/b.txt", "Pelu miro.").parent)
    assert workspace.build().texts() == ["Pelu miro."]


def test_only_its_contributor_or_the_owner_can_publish_a_file(workspace, write, chat):
    file = write("a.txt", chat([SECRET] * 5))
    workspace.add(file, contributor="Tavo").add(file).add(
        file, contributor="Lumi", consent="publish"
    )
    assert not leaked(workspace.build())
    assert leaked(workspace.add(file, contributor="Tavo", consent="publish").build())


def test_a_longer_export_of_a_published_chat_is_private_again(workspace, write, chat, invent):
    workspace.add(write("a.txt", chat(invent(20))), consent="publish")
    assert not leaked(workspace.add(write("a.txt", chat([*invent(20), SECRET]))).build())


def test_a_corrected_private_file_stays_private(workspace, write):
    workspace.add(write("a.txt", SECRET), consent="private")
    assert not leaked(workspace.add(write("a.txt", f"{SECRET} Koro.")).build())


def test_private_copies_of_held_out_sentences_add_nothing(workspace, write, invent):
    held_out = workspace.add(write("a.txt", invent(200))).build().texts("test")[0]
    workspace.add(write("b.txt", [held_out, "Ba ba."]), contributor="Tavo", consent="private")
    workspace.add(write("c.txt", [held_out, "Lo lo."]), contributor="Lumi", consent="private")
    assert workspace.build().extras() == []


@pytest.mark.parametrize(
    "detail",
    [
        "zorblim.vexa@example.org",
        "https://example.org/zorblim?a=1",
        "WWW.Zorblim.example",
        "zorblim.com",
        "zorblim.co.nz/vexa",
        "+64 (21) 555-0134",
        "021 555 0134",
        "021 (.) 555 (.) 0134",
        "٠٢١٥٥٥٠١٣٤",
        "zorblim4111111111111111",
    ],
)
def test_contact_details_are_removed(read, write, detail):
    assert read(write("a.txt", f"Tämi {detail} koro 1984.")) == ["Tämi koro 1984."]


def group(chat, **said):
    return [line for sender, texts in said.items() for line in chat(texts, sender=sender)]


def test_each_sender_publishes_only_their_own_messages(workspace, write, chat):
    file = write("a.txt", group(chat, Tavo=["Pelu miro, Lumi."], Lumi=[SECRET]))
    workspace.add(file, contributor="tavo", consent="publish").build()
    assert workspace.texts() == ["Pelu miro."]
    workspace.add(file, contributor="Lumi", consent="publish").build()
    assert workspace.texts() == ["Pelu miro.", SECRET]


def test_a_giver_who_sent_nothing_is_told_who_did(workspace, write, chat):
    file = write("a.txt", group(chat, Tavo=["Pelu miro."], Lumi=[SECRET]))
    assert workspace.add(file, contributor="Nari", consent="publish").build().texts() == []
    (source,) = load_register(workspace.raw).sources
    told = still_private(read_file(File(file, file.name)), source)
    assert '"Lumi", "Tavo" stay private. No sender in it is called "Nari"' in told


def test_a_chat_that_an_earlier_release_took_for_text_is_private(workspace, write, chat):
    workspace.add(write("a.txt", chat([SECRET] * 3)))
    workspace.edit_register("consent: private", "consent: publish")
    assert not leaked(workspace.build())


MESSAGE = "Zorblim vexa quilno tano wekiri sumo dalu."


@pytest.mark.parametrize(
    ("first", "name", "second"),
    [
        ([MESSAGE], "Nari", [MESSAGE]),
        ([MESSAGE], "Nari", ["Quilno zorblim."]),
        ([MESSAGE], "Aunt Nari", ["Quilno zorblim."]),
        ([MESSAGE], "Neighbour", [MESSAGE]),
        ([SECRET], "Neighbour", [SECRET]),
        ([MESSAGE], "Neighbour", ["Hei, zorblim vexa quilno! Tanu wekiri sumo dalu"]),
        ([MESSAGE], "Neighbour", ["Zorblim vexa ko quilno tano, sumo dalu wekiri."]),
        ([MESSAGE, "Quilno?"], "Neighbour", [MESSAGE, "Quilno!"]),
    ],
)
def test_one_writer_in_two_exports_is_one(workspace, write, chat, invent, first, name, second):
    ours = group(chat, Tavo=[*invent(9), "Ba kiora fe."], Nari=first)
    theirs = group(chat, Lumi=[*invent(9, 1), "Kiora lo."], **{name: second})
    workspace.add(write("a.txt", ours), contributor="Tavo")
    workspace.add(write("b.txt", theirs), contributor="Lumi").build()
    assert not leaked(workspace)
    assert ["kiora"] in [extra.words for extra in workspace.extras()]


def test_shared_phrases_do_not_chain_into_a_sentence(workspace, write):
    words = MESSAGE.lower().rstrip(".").split()
    phrases = [words[i : i + 3] for i in range(5)]
    workspace.add(write("a.txt", MESSAGE), contributor="Tavo", consent="private")
    echoes = [f"Ba lo {' '.join(phrase)} fe{'fe' * i}." for i, phrase in enumerate(phrases)]
    workspace.add(write("b.txt", echoes), contributor="Lumi", consent="private")
    passed = [extra.words for extra in workspace.build().extras()]
    assert "1" in (links := "".join(str(int(phrase in passed)) for phrase in phrases))
    assert "111" not in links


def test_a_sender_s_name_does_not_pass_from_other_chats(workspace, write, chat):
    for giver, text in [("Tavo", "Ba zorblim kiora."), ("Lumi", "Kiora lo Zorblim?")]:
        workspace.add(write(f"{giver}.txt", chat([text], sender=giver)), contributor=giver)
    workspace.add(write("c.txt", chat(["Pelu miro."], sender="Zorblim")), contributor="Nari")
    assert [extra.words for extra in workspace.build().extras()] == [["kiora"]]


def test_an_app_s_export_is_found_in_its_zip_without_what_was_sent(workspace, zipped):
    sent = {"from": "Tavo", "date": "2026-02-03T10:15:00", "text": "Pelu.", "file": "letter.txt"}
    members = {
        "result.json": json.dumps({"messages": [sent]}),
        "letter.txt": SECRET,
        "a.json": "{}",
    }
    workspace.add(zipped("export.zip", members)).build()
    assert [(s.name, s.kind) for s in load_account(workspace.path).sources] == [
        ("export.zip/result.json", "chat")
    ]
