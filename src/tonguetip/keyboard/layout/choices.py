"""A workspace's two keyboard files: made once, then read as the user left them."""

from typing import Any, NamedTuple

from tonguetip.corpus.cleaning.rules import read_spelling
from tonguetip.corpus.records import PARTS, Extra, read_records
from tonguetip.keyboard.layout.derivation import count_letters, derive, with_every_letter
from tonguetip.keyboard.layout.keys import Layout, replace_keys, shown
from tonguetip.keyboard.layout.merging import merged_keys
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
    texts = _typed_texts(workspace)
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


def retire_merged_keys(workspace: Workspace) -> list[str]:
    """Take out of layout.txt each key for a letter that is merged away, and list those keys."""
    path, orthography = workspace.root / paths.LAYOUT, workspace.orthography
    rules = read_spelling(workspace.root / paths.SPELLING_RULES)
    merges = [*((rule.old, rule.new) for rule in rules), *orthography.variants.items()]
    layout, texts = Layout.read(path), _typed_texts(workspace)
    if successors := merged_keys(layout, merges, texts, orthography):
        replace_keys(path, successors)
    return list(successors)


def _typed_texts(workspace: Workspace) -> list[str]:
    """Gather all that may be published, and no more: a rare letter could give a word away."""
    texts = [text for part in PARTS for text in workspace.sentences(part)]
    extras = read_records(workspace.root / paths.EXTRAS, Extra)
    return [*texts, *(" ".join(extra.words) for extra in extras), *workspace.approved()]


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
