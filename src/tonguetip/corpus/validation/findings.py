"""Explain what the suites found: for each failure, what is wrong, where it is and what to do."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import NamedTuple

from tonguetip.corpus.validation import defaults
from tonguetip.corpus.validation.spelling import script_of, scripts_of
from tonguetip.corpus.validation.tables import MeasuredCorpus
from tonguetip.corpus.validation.verdicts import ExpectationVerdict
from tonguetip.storage import paths


class CorpusFinding(NamedTuple):
    """One fault in the report: what it is, its fix, how often it occurs and where."""

    says: str
    fix: str
    times: int
    examples: list[tuple[str, str]]  # the text, and its file and place


class Check(NamedTuple):
    """The expectations that share a title, as one row of the report."""

    title: str
    fatal: bool
    findings: list[CorpusFinding]  # none if it passed


class Note(NamedTuple):
    """What is wrong with a word, and the fix. Words with the same note make one finding."""

    says: str
    fix: str


Explainer = Callable[[MeasuredCorpus, ExpectationVerdict], list[CorpusFinding]]


def explain(corpus: MeasuredCorpus, verdicts: list[ExpectationVerdict]) -> list[Check]:
    """Make the report's checks from the verdicts, with the critical ones first."""
    titled: dict[str, list[ExpectationVerdict]] = defaultdict(list)
    for verdict in sorted(verdicts, key=lambda verdict: not verdict.critical):
        titled[verdict.title].append(verdict)
    checks = []
    for title, group in titled.items():
        failed = [verdict for verdict in group if not verdict.passed]
        findings = [finding for one in _merged(failed) for finding in _findings(corpus, one)]
        checks.append(Check(title, any(verdict.critical for verdict in failed), findings))
    return checks


def _merged(failed: list[ExpectationVerdict]) -> list[ExpectationVerdict]:
    """Join the two tests of look-alikes, so that a letter which fails both is reported once."""
    alike = [verdict for verdict in failed if _explainer(verdict) is _look_alikes]
    if not alike:
        return failed
    joined = alike[0]._replace(rows=[row for verdict in alike for row in verdict.rows])
    return [joined if one is alike[0] else one for one in failed if one not in alike[1:]]


def _findings(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    found = _explainer(verdict)(corpus, verdict) or _any_failure(corpus, verdict)
    return [finding._replace(fix=verdict.notes.rstrip(".") or finding.fix) for finding in found]


def _explainer(verdict: ExpectationVerdict) -> Explainer:
    """Choose the function that explains a failure, by what the expectation tests.

    So a default keeps its advice under a new title, threshold or severity.
    """
    bounds = [key for key in ("min_value", "max_value") if verdict.kwargs.get(key) is not None]
    tested = (verdict.table, verdict.kind, verdict.kwargs.get("column"), *bounds)
    return _EXPLAINERS.get(tested, _any_failure)


def _any_failure(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    """Explain an expectation of the user's own, by its rule and the rows or figure that fail."""
    rule = ", ".join(f"{key}={value!r}" for key, value in verdict.kwargs.items())
    says, suite = f"Not met: {verdict.kind}({rule[:200]})", str(paths.suite(verdict.table))
    if verdict.observed is not None:
        says += f". Observed: {str(verdict.observed)[:200]}"
    examples = [_example(corpus, verdict.table, row) for row in verdict.rows[:20]]
    fix = f"Correct the text, or change the expectation in {suite}"
    return [CorpusFinding(says, fix, len(verdict.rows), examples or [("", suite)])]


def _example(corpus: MeasuredCorpus, table: str, row: int) -> tuple[str, str]:
    """Quote one row of a table, and say where it is from."""
    if table == "sources":
        return "", corpus.account.sources[row].name
    if table == "sentences":
        return corpus.sentences[row].text[:200], corpus.where(corpus.sentences[row])
    if table == "words":
        return _first_use(corpus, corpus.words[row])
    character = list(corpus.characters)[row]
    word, where = _first_use(corpus, next(word for word in corpus.words if character in word))
    return f"{_named(character)} in {word}", where


def _too_few(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    sources = corpus.account.sources
    fix = "Add more text, or check the tier that was read and what cleaning dropped"
    if any(source.consent == "private" or source.kind == "words" for source in sources):
        fix += (
            ". Word lists and private text do not count, and a chat is private "
            "unless it is given with --consent publish"
        )
    files = ", ".join(source.name for source in sources[:5])
    if len(sources) > 5:
        files += " and others"
    says = (
        f"{verdict.observed:,} different {verdict.table} can be published, "
        f"and {verdict.kwargs['min_value']:.0f} are needed"
    )
    return [CorpusFinding(says, fix, 0, [("", files)])]


def _garbled(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    sources = (corpus.account.sources[row] for row in verdict.rows)
    return [
        CorpusFinding(
            "Garbled letters, so these passages were dropped",
            "Retype them, or go back to the original file and save it as UTF-8",
            step.count,
            [(example.text, f"{source.name}, {example.place}") for example in step.examples],
        )
        for source in sources
        if (step := source.removed.get("damaged"))
    ]


def _lost_letters(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    says = "A question mark inside a word, as when a letter could not be saved"
    fix = (
        "Go back to the original file and save it as UTF-8, or if ? is a letter, set "
        "orthography.letters"
    )
    examples = [_example(corpus, "sentences", row) for row in verdict.rows[:20]]
    return [CorpusFinding(says, fix, len(verdict.rows), examples)]


def _other_languages(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    fix = (
        "The keyboard learns these too. Check the tier that was read, or paste a few hundred words "
        "of that language into corpus.contact_example to drop them"
    )
    return [
        CorpusFinding(
            f"Sentences that look like {name}",
            fix,
            len(rows),
            [_example(corpus, "sentences", row) for row in rows[:5]],
        )
        for name, rows in _rows_by(corpus, verdict, "other_language").items()
    ]


def _duplicates(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    fix = (
        "Repeats stay on one side of the split. If a file is there twice, exclude one in "
        f"{paths.REGISTER}"
    )
    return [
        CorpusFinding(
            _isolated(corpus.sentences[rows[0]].text[:200]),
            fix,
            len(rows),
            [("", corpus.where(corpus.sentences[row])) for row in rows[:3]],
        )
        for rows in _rows_by(corpus, verdict, "key").values()
    ]


def _look_alikes(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    failed, notes = _failed_characters(corpus, verdict), {}
    for rare, alike in corpus.look_alikes.items():
        if rare in failed:
            merging = json.dumps({rare: alike.usual})
            note = Note(
                f"{_named(rare)} looks like {_named(alike.usual)}, "
                f"which is written {alike.usual_times:,} times",
                f"If they are one letter, set orthography.variants: {merging}",
            )
            notes.update(dict.fromkeys(alike.words, note))
    return _about_words(corpus, notes)


def _stray_letters(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    failed, notes = _failed_characters(corpus, verdict), {}
    for word, letters in corpus.foreign_letters.items():
        strays = [letter for letter in letters if letter in failed]
        if strays and corpus.script in scripts_of(word):
            notes[word] = Note(
                f"{_named(strays[0])} in a {corpus.script.title()} word",
                "If it is not a letter of the alphabet, correct it in the file, or replace it "
                "with orthography.variants",
            )
    return _about_words(corpus, notes)


def _stray_words(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    fix = (
        "Correct them in the file. To drop whole sentences in another language, set "
        "corpus.contact_example"
    )
    notes = {
        word: Note(f"{script_of(letters[0]).title()} letters in {corpus.script.title()} text", fix)
        for word in _failed_words(corpus, verdict)
        if (letters := corpus.foreign_letters.get(word))
    }
    return _about_words(corpus, notes)


def _clitic_boundaries(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    # `=` is not removed unasked, since some orthographies, such as Ainu's, write it.
    note = Note(
        "= inside words, so the keyboard offers it and has a key for it",
        'If speakers do not write it, set orthography.variants: {"=": ""} to join the parts, or '
        f'{{"=": " "}} to part them, and take the key out of {paths.LAYOUT}',
    )
    return _about_words(corpus, dict.fromkeys(_failed_words(corpus, verdict), note))


def _spelling_variants(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    notes = {}
    for word in _failed_words(corpus, verdict):
        usual = corpus.usual_spellings[word]
        notes[word] = Note(
            f"{_isolated(word)} may be {_isolated(usual)}, "
            f"which is written {corpus.lexicon[usual]:,} times",
            "Correct it in the file, or merge the letters that differ with orthography.variants",
        )
    return _about_words(corpus, notes)


def _long_words(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    note = Note(
        f"Over {verdict.kwargs['max_value']:.0f} letters with no break",
        "Put spaces or U+200B between words in the file, or set orthography.separator",
    )
    return _about_words(corpus, dict.fromkeys(_failed_words(corpus, verdict), note))


# By table, type of expectation, column and the bound that it sets.
_EXPLAINERS: dict[tuple[object, ...], Explainer] = {
    ("sources", defaults.BETWEEN, "damaged_passages", "max_value"): _garbled,
    ("sentences", defaults.DIFFERENT_VALUES, "key", "min_value"): _too_few,
    ("sentences", defaults.BETWEEN, "lost_letters", "max_value"): _lost_letters,
    ("sentences", defaults.BETWEEN, "other_language_share", "max_value"): _other_languages,
    ("sentences", defaults.UNIQUE, "key"): _duplicates,
    ("characters", defaults.BETWEEN, "look_alike_ratio", "max_value"): _look_alikes,
    ("characters", defaults.BETWEEN, "words_spelt_both_ways", "max_value"): _look_alikes,
    ("characters", defaults.BETWEEN, "mixed_script_words", "min_value"): _stray_letters,
    ("words", defaults.ROWS, None, "min_value"): _too_few,
    ("words", defaults.BETWEEN, "length", "max_value"): _long_words,
    ("words", defaults.BETWEEN, "main_script_share", "min_value"): _stray_words,
    ("words", defaults.BETWEEN, "clitic_boundaries", "max_value"): _clitic_boundaries,
    ("words", defaults.BETWEEN, "variant_ratio", "max_value"): _spelling_variants,
}


def _about_words(corpus: MeasuredCorpus, notes: Mapping[str, Note]) -> list[CorpusFinding]:
    """Make one finding of the words with each note, with the commonest as its examples."""
    grouped: dict[Note, list[str]] = defaultdict(list)
    for word in sorted(filter(notes.get, corpus.words), key=lambda word: -corpus.lexicon[word]):
        grouped[notes[word]].append(word)
    return [
        CorpusFinding(
            *note,
            times=sum(corpus.lexicon[word] for word in words),
            examples=[_first_use(corpus, word) for word in words[:5]],
        )
        for note, words in grouped.items()
    ]


def _first_use(corpus: MeasuredCorpus, word: str) -> tuple[str, str]:
    written, sentence = corpus.first_seen[word]
    return written[:80], corpus.where(sentence)


def _failed_words(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[str]:
    return [corpus.words[row] for row in verdict.rows]


def _failed_characters(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> set[str]:
    characters = list(corpus.characters)
    return {characters[row] for row in verdict.rows}


def _rows_by(
    corpus: MeasuredCorpus, verdict: ExpectationVerdict, column: str
) -> dict[str, list[int]]:
    """Group the failing rows by their value in a column."""
    values = corpus.tables[verdict.table][column].tolist()
    groups: dict[str, list[int]] = defaultdict(list)
    for row in verdict.rows:
        groups[values[row]].append(row)
    return groups


def _named(character: str) -> str:
    shown = f"◌{character}" if unicodedata.combining(character) else character
    name = unicodedata.name(character, "").lower()
    return f"{_isolated(shown)} (U+{ord(character):04X} {name})"


def _isolated(word: str) -> str:
    """Fence in a right-to-left word, which would otherwise turn the English around it."""
    word = unicodedata.normalize("NFC", word)
    is_rtl = any(unicodedata.bidirectional(c) in ("R", "AL") for c in word)
    return f"\u2068{word}\u2069" if is_rtl else word
