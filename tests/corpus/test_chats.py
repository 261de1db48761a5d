import json

import docx
import pytest
from matplotlib import rc_context
from matplotlib.figure import Figure
from openpyxl import Workbook

from tonguetip.corpus.readers import read_file
from tonguetip.corpus.readers.file import File
from tonguetip.errors import UserError

TALK = [
    ("Tavo", "Pelu miro tano."),
    ("Lúmi Sero", "Kewa pelu nari?"),
    ("Tavo", "Nari tano, kewa miro."),
    ("Lúmi Sero", "Miro nari pelu."),
]


def said(path):
    reading = read_file(File(path, path.name))
    return reading.kind, [(p.speaker, p.text.strip()) for p in reading.passages]


def laid_out(form, talk=TALK):
    return "\n".join(
        form.format(who=who, text=text, m=15 + n) for n, (who, text) in enumerate(talk)
    )


FORMS = [
    "[3/2, 10:{m}] {who}: {text}",
    "[10:{m}, 3/2/2026] {who}: {text}",
    "[10:{m} p. m., 3/2] {who}: {text}",
    "[10.{m}, 3.2.2026] {who}: {text}",
    "[10:{m}, 3 févr.] {who} : {text}",
    "10:{m}, 3 Feb 2026 - {who}: {text}",
    "10:{m} 03/02/2026 - {who}: {text}",
    "10:{m} am, Feb 3 - {who}: {text}",
    "3 de febrero de 2026, 10:{m} - {who}: {text}",
    "3 февр. 2026 г., 10:{m} - {who}: {text}",
    "3 फ़रवरी 2026, 10:{m} - {who}: {text}",
    "3 thg 2, 2026 10:{m} - {who}: {text}",
    "3-Feb-26 10:{m} - {who}: {text}",
    "Feb 3, 10:{m} AM - {who}: {text}",
    "3. Feb. um 10:{m} - {who}: {text}",
    "03/02/2026 à 10 h {m} - {who} : {text}",
    "3/2/26, 10:{m} in the evening - {who}: {text}",
    "3/2/26 10:{m} {who}: {text}",
    "3/2/26 - {who}: {text}",
    "[۱۴۰۴/۱۱/۱۴، ۱۰:۱۵] {who}: {text}",
    "৩/২/২৬, ১০:১৫ AM - {who}: {text}",
    "2026년 2월 3일 오전 10:{m}, {who} : {text}",
    "[{who}] [오전 10:{m}] {text}",
    "[ Tuesday, February 3, 2026 10:{m} AM ] {who}: {text}",
    "03/02/2026,10:{m}:07,{who},+15550134,{text}",
    "[2026-02-03T10:{m}:07Z] {who}: {text}",
    "[10:{m}] {who}: {text}",
    "10:{m} <{who}> {text}",
    "{who}, [03.02.2026 10:{m}]\n{text}\n",
    "{who}, [3 Feb 2026 at 10:{m}:07 AM]:\n{text}\n",
    "{who}, [Feb 3, 2026 at 10:{m}]\n{text}\n",
    "10:{m}\t{who}\t{text}",
    "午前10:{m}\t{who}\t{text}",
    "2026.02.03 Tuesday\n10:{m} {who} {text}",
    "{who} — Today at 10:{m} AM\n{text}",
    "{who} — 03/02/2026 10:{m}\n{text}",
    "[03-Feb-26 10:{m} AM] {who}\n{text}\n",
    "{who}  10:{m} AM\n{text}",
    "{who} 2026-02-03 10:{m}:07\n{text}",
    "{who} (3/2/2026 10:{m}): {text}",
    "{who}: {text} (3/2/26, 10:{m})",
    "{who}\nFeb 3, 2026 10:{m}am\n{text}",
    "{who}\n{text}\nFeb 03, 2026 10:{m}:07 am",
    "Feb 03, 2026 10:{m}:07 AM\n{who}\n{text}\n",
    "From: {who} (+15550134)\nType: incoming\nSent: Tue, 3 Feb 2026 10:{m}:07 +0100\n\n{text}\n",
    "[10:{m} da manhã, 03/02/2026] {who}: {text}",
    "3 ก.พ. 2569 10:{m} น. - {who}: {text}",
    "3/2/26, 10:{m} - {who} - {text}",
    "[3 Feb] {who}: {text}",
    "10:{m}:03 From {who} to Everyone:\n{text}",
]
WHATSAPP, TELEGRAM = FORMS[0], "{who}, [03.02.2026 10:{m}]\n{text}\n"


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("title", ["", "Messages with my cousin\nSaved on: 04/02/2026 09:00\n\n"])
def test_messages_however_they_were_copied(write, form, title):
    assert said(write("a.txt", title + laid_out(form))) == ("chat", TALK)


@pytest.mark.parametrize(
    "form", [WHATSAPP, TELEGRAM, "{who} 10:{m} AM\n{text}", "{who}\n3/2/26 10:{m}\n{text}"]
)
def test_a_message_may_run_on_and_hold_a_time(write, form):
    talk = [*TALK, ("Tavo", "Pelu nari.\nkewa miro tano 10:30\nTano: miro."), TALK[1]]
    lines = [(who, line) for who, text in talk for line in text.split("\n")]
    assert said(write("a.txt", laid_out(form, talk))) == ("chat", lines)


def test_two_apps_in_one_file_and_messages_run_together(write):
    lines = [laid_out(WHATSAPP).replace("\n", " "), laid_out(TELEGRAM, TALK[:2])]
    assert said(write("a.txt", lines)) == ("chat", TALK + TALK[:2])


def test_a_chat_that_is_mostly_notices(write):
    notices = [f"03.02.26, 09:1{n} - Tavo hat Nari hinzugefügt." for n in range(5)]
    lines = [*notices, "03.02.26, 10:15 - Tavo: Pelu miro tano."]
    assert said(write("a.txt", lines)) == ("chat", TALK[:1])


def test_a_chat_far_down_a_longer_file(write, invent):
    story = invent(900)
    found = said(write("a.txt", [*story, laid_out(WHATSAPP)]))
    assert found == ("chat", [*(("", line) for line in story), *TALK])


@pytest.mark.parametrize("form", [WHATSAPP, TELEGRAM, "Tue, 03/02/2026\n10:{m}\t{who}\t{text}"])
def test_a_chat_pasted_into_word_a_pdf_or_a_sheet(tmp_path, form):
    lines = ["Our messages", *laid_out(form).split("\n")]
    document, book, figure = docx.Document(), Workbook(), Figure()
    for i, line in enumerate(lines):
        document.add_paragraph(line)
        book.active.append([line])
        figure.text(0.05, 0.9 - 0.05 * i, line.replace("\t", "  "))
    document.save(tmp_path / "a.docx")
    book.save(tmp_path / "a.xlsx")
    with rc_context({"pdf.fonttype": 42}):
        figure.savefig(tmp_path / "a.pdf")
    for name in ("a.docx", "a.xlsx", "a.pdf"):
        assert said(tmp_path / name) == ("chat", TALK)


def records(**keys):
    return [
        {key: value.format(who=who, text=text) for key, value in keys.items()} for who, text in TALK
    ]


TELEGRAM_PAGE = (
    '<div class="message default clearfix"><div class="initials">T</div><div class="body">'
    '<div class="pull_right date details">10:{m}</div><div class="from_name">\n{who}\n</div>'
    '<div class="text">\n{text}\n</div></div></div>'
)
EXPORTS = {
    "telegram.json": json.dumps(
        {
            "name": "Cousins",
            "messages": [
                {"type": "service", "date": "2026-02-03T10:00:00", "from": "Tavo", "text": "Made"},
                *(
                    {**r, "text": [{"type": "bold", "text": r["text"][:4]}, r["text"][4:]]}
                    for r in records(date="2026-02-03T10:15:00", text="{text}", **{"from": "{who}"})
                ),
            ],
        }
    ),
    "messenger.json": json.dumps(
        {"messages": records(sender_name="{who}", timestamp_ms="1770113700000", content="{text}")},
    ).replace("\\u00fa", "\\u00c3\\u00ba"),
    "discord.txt": json.dumps(
        [{"timestamp": "2026", "author": {"name": who}, "content": text} for who, text in TALK]
    ),
    "signal.jsonl": "\n".join(map(json.dumps, records(date="1", sender="{who}", body="{text}"))),
    "telegram.html": f"<!DOCTYPE html><html>{laid_out(TELEGRAM_PAGE)}</html>",
    "messenger.html": "<html><style>p {}</style>"
    + laid_out("<div><h2>{who}</h2><div>{text}</div><div>Feb 03, 2026 10:{m}:07 am</div></div>"),
    "sms.xml": "<?xml version='1.0'?><smses>"
    + laid_out(
        '<sms address="1" date="1" type="1" body="{text}&#55357;&#56832;" contact_name="{who}"/>'
    ),
    "sms.csv": "Type,Date,Name,Number,Content\n"
    + laid_out('Received,2026-02-03 10:{m}:07,{who},+15550134,"{text}"'),
    "sms.txt": "Fecha;Hora;Quién;Qué\n" + laid_out("03/02/2026;10:{m};{who};{text}"),
    "bare.tsv": laid_out("2026-02-03 10:{m}\t{who}\t{text}"),
    "undated.csv": "sender,message\n" + laid_out('{who},"{text}"'),
}


@pytest.mark.parametrize("name", EXPORTS)
def test_exports_and_backups(write, name):
    assert said(write(name, EXPORTS[name])) == ("chat", TALK)


def test_a_backup_gives_sent_messages_to_the_phone_s_owner(write):
    rows = [
        "address,date,type,body",
        "Tavo,1770113700000,1,Pelu miro.",
        "Tavo,1770113760000,2,Kewa.",
    ]
    assert said(write("a.csv", rows)) == ("chat", [("Tavo", "Pelu miro."), ("Me", "Kewa.")])


@pytest.mark.parametrize("name", ["result.json", "result.txt"])
def test_an_export_that_was_cut_short_is_refused(read, write, name):
    with pytest.raises(UserError, match="line 1: this chat is damaged or cut short"):
        read(write(name, EXPORTS["telegram.json"][:-40]))


def test_other_json_is_still_told_how_to_be_saved(read, write):
    with pytest.raises(UserError, match=r"Save it as \.xlsx or \.csv"):
        read(write("a.json", json.dumps([{"word": "pelu", "text": "Pelu miro."}])))


@pytest.mark.parametrize(
    "notice",
    [
        "Videollamada perdida",
        "Chamada de voz perdida",
        "Appel vocal manqué",
        "Pesan ini telah dihapus",
        "Данное сообщение удалено",
        "<Kiambatisho hakijajumuishwa>",
        "[Sticker]",
        "VID-20260203-WA0002.mp4 (faili imeambatishwa)",
        "\u200eIsithombe sishiyiwe",
    ],
)
def test_an_app_s_own_lines_are_not_sentences(write, notice):
    assert said(write("a.txt", laid_out(WHATSAPP, [*TALK, ("Tavo", notice)]))) == ("chat", TALK)


@pytest.mark.parametrize(
    ("message", "kept"),
    [
        ("Tavo, pelu miro.", "pelu miro."),
        ("Pelu lumi sero miro, TAVO!", "Pelu miro!"),
        ("Pelu uTavo miro lúmi'nin.", "Pelu miro."),
        ("Pelu @quelmira_7 miro @\u2068Old Friend\u2069", "Pelu miro"),
    ],
)
def test_names_and_mentions_leave_the_messages(read, write, message, kept):
    assert read(write("a.txt", laid_out(WHATSAPP, [*TALK, ("Tavo", message)])))[-1] == kept


DAYS = ["Lunes", "Martes", "Miércoles", "Jueves", "Viernes", "Sábado", "Domingo"]
BOOKS = ["Luka", "Yohane", "Luka", "Mateo"]


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("diary.txt", "{n}/2/2026: {text}"),
        ("diary.txt", "{n}/2/26, 10:{m} - {text}"),
        ("diary.txt", "{day}, {n} de febrero de 2026, 10:{m}\n{text}"),
        ("diary.txt", "{day}\n{n}/2/2026 10:{m}\n{text}"),
        ("diary.txt", "Date: {n}/2/2026 10:{m}\nPlace: {book}\n{text}"),
        ("diary.txt", "{n}/2/2026\n08:{m} {text}\n13:{m} {text}"),
        ("verses.txt", "{book} {n}:{m}\n{text}"),
        ("verses.txt", "{book} {n}:{m} - {text}"),
        ("verses.txt", "Luka 12:{m} {text}"),
        ("verses.txt", "12:{m} {text}"),
        ("verses.txt", "{text} ({book} 12:{m})"),
        ("interview.txt", "[00:{m}:07] {who}: {text}"),
        ("interview.txt", "Recorded 3/2/2026\n{who} 0:{m}\n{text}"),
        ("interview.txt", "1.{m} {who}: {text}"),
        ("film.txt", "{n}\n00:10:{m},000 --> 00:10:{m},900\n{who}: {text}\n"),
        ("form.csv", "Timestamp,Name,Sentence\n3/2/2026 10:{m}:00,{who},{text}"),
        ("verses.txt", "Luka 12:{m} {who} said: {text}"),
        ("notes.tsv", "{who}\t2026-02-03\t{text}"),
        ("notes.tsv", "00:00:{m}.500\t{who}\t{text}"),
    ],
)
def test_ordinary_text_with_dates_and_times_is_not_a_chat(write, invent, name, form):
    lines = [
        form.format(
            n=n, m=10 + n, text=text, day=DAYS[n % 7], book=BOOKS[n % 4], who=TALK[n % 2][0]
        )
        for n, text in enumerate(invent(20), 1)
    ]
    assert said(write(name, lines))[0] == "text"
