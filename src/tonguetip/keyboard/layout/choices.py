"""A workspace's two keyboard files: made once, then read as the user left them."""

from typing import Any, NamedTuple

from tonguetip.corpus.records import PARTS, Extra, read_records
from tonguetip.keyboard.layout.derivation import count_letters, derive, with_every_letter
from tonguetip.keyboard.layout.keys import Layout, shown
from tonguetip.keyboard.layout.pages import tables
from tonguetip.keyboard.layout.translations import ENGLISH, read_translations
from tonguetip.storage import paths
from tonguetip.storage.files import write_whole
from tonguetip.workspace import Workspace

NAMING = "To use the language's own name, set corpus.name in params.yaml and retrain."


class Keyboard(NamedTuple):
    """A workspace's keys, ready to package."""

    layout: Layout
    tables: dict[str, Any]  # layout.json
    added: set[str]  # letters of the text that layout.txt lacks


def keyboard_of(workspace: Workspace) -> Keyboard:
    """Read layout.txt and translations.txt, first writing whichever is missing."""
    root, orthography, corpus = workspace.root, workspace.orthography, workspace.settings.corpus
    # Only text that may be published: a rare letter could give a private word away.
    texts = [text for part in PARTS for text in workspace.sentences(part)]
    extras = read_records(root / paths.EXTRAS, Extra)
    texts += [" ".join(extra.words) for extra in extras]
    if not (root / paths.LAYOUT).exists():
        derive(texts, orthography).write(root / paths.LAYOUT)
    if not (root / paths.TRANSLATIONS).exists():
        write_whole(root / paths.TRANSLATIONS, ENGLISH.read_bytes())
    chosen = Layout.read(root / paths.LAYOUT)
    layout = with_every_letter(chosen, count_letters(texts, orthography))
    about = corpus.model_dump(include={"language", "name", "credit", "licence"})
    about["name"] = " ".join(corpus.name.split()) or corpus.language
    translated = read_translations(root / paths.TRANSLATIONS, about["name"])
    return Keyboard(
        layout, tables(layout, orthography, about, translated), layout.typed - chosen.typed
    )


def describe_keys(workspace: Workspace) -> str:
    """Show the rows of letters, and what the user may want to change."""
    keyboard = keyboard_of(workspace)
    lines = ["The keys, which layout.txt changes:"]
    lines += ["  " + " ".join(map(shown, row)) for row in keyboard.layout.letters]
    if keyboard.added:
        letters = " ".join(map(shown, sorted(keyboard.added)))
        lines.append(f"In the text but not in layout.txt, so put on long presses: {letters}")
    if not workspace.settings.corpus.name.strip():
        lines.append(f"Phones will call it '{keyboard.tables['name']}'. {NAMING}")
    return "\n".join(lines)
