"""Which sources and words the released keyboard lacks, and why."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from tonguetip.admission.changes import Giver, words_in
from tonguetip.admission.standing import ADMITTED, ROLLED_BACK, WAITING, Standings
from tonguetip.admission.training_text import TrainingText
from tonguetip.consent import quarantine
from tonguetip.consent.register import load_register
from tonguetip.corpus.cleaning.cleaner import STEPS
from tonguetip.corpus.records import Extra, read_records
from tonguetip.releasing import history
from tonguetip.releasing.stored import Stored
from tonguetip.storage import paths
from tonguetip.workspace import Workspace

_SHOWN = 8  # words, as examples
# By a sentence's standing with the champion, which may be a release that waits for approval.
_WHY = {
    ADMITTED: "it is waiting for `tonguetip approve`.",
    WAITING: "it has not won the gate, and will compete again with the next new text. {fix}",
    ROLLED_BACK: "it was rolled back. {fix}",
}


def lacks(workspace: Workspace) -> list[str]:
    """Describe each lack in a sentence or two, with what would end it."""
    root, released = workspace.root, history.released(workspace.root)
    if not released or not (root / paths.ACCOUNT).exists():
        return []
    standings = Standings.of(root, released)
    known = set(map(workspace.orthography.fold, words_in(released)))
    return [
        *_unread(workspace, standings),
        *_left_out(standings),
        *_unlearned(workspace, standings, known.union(workspace.blocked())),
        *_unoffered(workspace, released, standings, known),
    ]


def examples(words: Iterable[str]) -> str:
    """Count some words and show the first: `3 words: a, b, c`."""
    found = list(words)
    shown = ", ".join(found[:_SHOWN]) + (", …" if len(found) > _SHOWN else "")
    return f"{len(found):,} {'word' if len(found) == 1 else 'words'}: {shown}"


def _unread(workspace: Workspace, standings: Standings) -> Iterator[str]:
    """Describe the sources that are excluded, in quarantine, or not yet read as they now are."""
    read = {source.file: source for source in standings.account.sources}
    for source in load_register(workspace.root / paths.RAW).sources:
        giver, found = Giver(source.name, source.contributor), read.get(source.file)
        if source.exclude != (not found) or (found and found.consent != source.consent):
            yield f"{giver}: it is new or has changed since the last run. Run `tonguetip retrain`."
        elif source.exclude:
            yield f"{giver}: it is excluded in {paths.REGISTER}."
    for held in quarantine.held(workspace.root):
        yield f"{held.path.name}: it is in quarantine, for a reason that `tonguetip status` gives."


def _left_out(standings: Standings) -> Iterator[str]:
    """Describe what ingest set aside of each source for the sake of people, not of spelling."""
    for source in standings.account.sources:
        giver = Giver(source.name, source.contributor)
        if source.private_words:
            yield (
                f"{giver}: {source.private_words:,} of its {source.words:,} words are private, "
                "and give only what two people wrote separately."
            )
        for step in ("excluded", "restricted", "formulaic"):
            if step in source.removed:
                yield f"{giver}: {STEPS[step][0].lower()} ({source.removed[step].count:,})."


def _unlearned(workspace: Workspace, standings: Standings, known: set[str]) -> Iterator[str]:
    """Describe the published sources with sentences that wait, or that were rolled back."""
    root, pending = workspace.root, history.waiting(workspace.root)
    then = Standings.of(root, pending).of_sentences if pending else standings.of_sentences
    texts: dict[tuple[str, str], list[str]] = defaultdict(list)
    for sentence, now, later in zip(standings.sentences, standings.of_sentences, then, strict=True):
        if now is not ADMITTED:
            texts[sentence.source, _WHY[later]].append(sentence.text)
    sources = {source.file: source for source in standings.account.sources}
    for (file, why), sentences in texts.items():
        source, words = sources[file], _missing(workspace, sentences, known)
        count = f"{len(sentences):,} of its {source.sentences:,} sentences"
        count += f", and {examples(words)}" if words else ""
        fix = f"To ship it as it is: tonguetip approve {source.id[:8]}"
        yield f"{Giver(source.name, source.contributor)}: {count}\nWhy: {why.format(fix=fix)}"


def _unoffered(
    workspace: Workspace, released: Stored, standings: Standings, known: set[str]
) -> Iterator[str]:
    """Describe the words that it does not know, of admitted text, word lists and the review."""
    pairs = zip(standings.sentences, standings.of_sentences, strict=True)
    listed = read_records(workspace.root / paths.WORD_LISTS, Extra)
    texts = [sentence.text for sentence, standing in pairs if standing is ADMITTED]
    texts += [*(extra.words[0] for extra in listed), *workspace.approved()]
    fold, blocked = workspace.orthography.fold, set(workspace.blocked())
    approved, pending = set(workspace.approved()), history.waiting(workspace.root)
    coming = set(map(fold, words_in(pending))) if pending else set()
    by_reason: dict[str, list[str]] = defaultdict(list)
    missing = _missing(workspace, texts, known)
    offered = _offered_to(released, workspace) if set(map(fold, missing)) - blocked else set()
    for word in missing:
        if fold(word) in blocked:
            why = "blocked or dropped"
        elif fold(word) in coming:
            why = "waiting for `tonguetip approve`"
        elif workspace.settings.words.approved_only and fold(word) not in approved:
            why = "words.approved_only is set, and not kept in the review"
        elif fold(word) not in offered:
            why = "decided since the last release. Run `tonguetip retrain`"
        else:
            why = "too rare to fit budget.size_mb, or too long"
        by_reason[why].append(word)
    for why, words in by_reason.items():
        yield f"{examples(words)}\nWhy: {why}."


def _offered_to(release: Stored, workspace: Workspace) -> set[str]:
    """Give the folded words of all that a release was made from."""
    text = TrainingText.read(release.inputs)
    texts = [*text.texts, *(word for extra in text.extras for word in extra.words)]
    return set(map(workspace.orthography.fold, _missing(workspace, texts, set())))


def _missing(workspace: Workspace, texts: Iterable[str], known: set[str]) -> list[str]:
    """List the words of some texts that are not known, each once, as first written."""
    orthography = workspace.orthography
    tokens = dict.fromkeys(token for text in texts for token in text.split())
    found: dict[str, str] = {}
    for word in orthography.words("\n".join(tokens)):
        if (folded := orthography.fold(word)) not in known:
            found.setdefault(folded, orthography.normalise(word))
    return list(found.values())
