import pytest

from tonguetip.corpus.account import load_account
from tonguetip.errors import UserError

HIDDEN = '<trait name="do-not-publish-in" value="School dictionary"/>'
NOTE = '<note type="restrictions"><form lang="en"><text>Initiated women</text></form></note>'


def entry(word, inside=""):
    form = f'<lexical-unit><form lang="q"><text>{word}</text></form></lexical-unit>'
    return f'<entry id="{word}">{form}{inside}</entry>'


def taken(workspace, file):
    words = [extra.words[0] for extra in workspace.add(file).build().extras()]
    return sorted(words), load_account(workspace.path).sources[0].removed["restricted"].count


def test_lift(workspace, write):
    entries = [
        entry("pelu", '<sense><trait name="semantic-domain-ddp4" value="Sacred place"/></sense>'),
        entry("miro", f"<sense>{NOTE}</sense><sense><example>{HIDDEN}</example></sense>"),
        entry("zorblim", HIDDEN),
        entry("vexa", f"{NOTE}<sense/>"),
        entry("quilno", f"<sense>{HIDDEN}</sense>"),
        entry("wekiri", '<sense><trait name="usage-type" value="Taboo"/></sense>'),
        entry("sumo", '<field type="Restricted"><form lang="en"><text>yes</text></form></field>'),
        entry("zorblin", '<relation type="_component-lexeme" ref="zorblim"/>'),
    ]
    file = write("a.lift", ["<lift>", *entries, "</lift>"])
    assert taken(workspace, file) == (["miro", "pelu"], 8)


def test_mdf(workspace, write, read):
    entries = [
        r"\lx pelu|\ge sacred kingfisher|\st checked",
        r"\lx miro|\sn 1|\xv Miro tano.|\sn 2|\ue taboo|\xv Miro zorblim.",
        r"\lx vexa|\sn 1|\ge a rite|\sn 2|\ge a song|\st no print",
        r"\lx quilno|\oe men only|\xv Quilno tano.",
    ]
    file = write("a.db", "|".join(entries).split("|"))
    assert taken(workspace, file) == (["miro", "pelu"], 3)
    assert read(file, tier=["xv"]) == ["Miro tano."]


def test_a_dictionary_with_nothing_else_says_why(read, write):
    with pytest.raises(UserError, match="every entry is marked as restricted"):
        read(write("a.lift", f"<lift>{entry('zorblim', HIDDEN)}</lift>"))
