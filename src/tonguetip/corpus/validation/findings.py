"""Explain what the suites found: for each failure, what is wrong, where it is and what to do."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tonguetip.corpus.validation import advice, defaults
from tonguetip.corpus.validation.advice import Fix
from tonguetip.corpus.validation.occurrences import (
    Occurrence,
    isolated,
    of_row,
    of_sentence,
    of_word,
    place,
    places,
)
from tonguetip.corpus.validation.spelling import script_of, scripts_of
from tonguetip.corpus.validation.tables import MeasuredCorpus
from tonguetip.corpus.validation.verdicts import ExpectationVerdict
from tonguetip.storage import paths

_QUOTATION_MARKS = "'‘`"


class CorpusFinding(NamedTuple):
    """One fault in the report: what it is, how often and where, and the ways to fix it."""

    says: str
    fixes: tuple[Fix, ...]
    times: int
    occurrences: list[Occurrence]


class Check(NamedTuple):
    """The expectations that share a title, as one row of the report."""

    title: str
    fatal: bool
    findings: list[CorpusFinding]  # none if it passed


Explainer = Callable[[MeasuredCorpus, ExpectationVerdict], list[CorpusFinding]]


def explain(corpus: MeasuredCorpus, verdicts: list[ExpectationVerdict]) -> list[Check]:
    """Make the report's checks from the verdicts, with the critical ones first."""
    titled: dict[str, list[ExpectationVerdict]] = defaultdict(list)
    for verdict in sorted(verdicts, key=lambda verdict: not verdict.critical):
        titled[verdict.title].append(verdict)
    checks, respelt = [], _respelt_words(corpus, verdicts)
    for title, group in titled.items():
        failed = [verdict for verdict in group if not verdict.passed]
        findings = [found for one in _merged(failed) for found in _findings(corpus, one, respelt)]
        findings.sort(key=lambda finding: -finding.times)
        checks.append(Check(title, any(verdict.critical for verdict in failed), findings))
    return checks


def _merged(failed: list[ExpectationVerdict]) -> list[ExpectationVerdict]:
    """Join the two tests of look-alikes, so that a letter which fails both is reported once."""
    alike = [verdict for verdict in failed if _explainer(verdict) is _look_alikes]
    if not alike:
        return failed
    joined = alike[0]._replace(rows=[row for verdict in alike for row in verdict.rows])
    return [joined if one is alike[0] else one for one in failed if one not in alike[1:]]


def _respelt_words(corpus: MeasuredCorpus, verdicts: list[ExpectationVerdict]) -> set[str]:
    """Find the words that the fixes for look-alikes and clitic boundaries change."""
    respelt = set()
    for verdict in verdicts:
        if _explainer(verdict) is _clitic_boundaries:
            respelt.update(_failed_words(corpus, verdict))
        elif _explainer(verdict) is _look_alikes:
            for rare in _failed_characters(corpus, verdict) & corpus.look_alikes.keys():
                respelt.update(corpus.look_alikes[rare].words)
    return respelt


def _findings(
    corpus: MeasuredCorpus, verdict: ExpectationVerdict, respelt: set[str]
) -> list[CorpusFinding]:
    """Explain one failure. Rows that another fix changes get none, since the two could clash."""
    waiting = _waiting(corpus, verdict, respelt)
    rest = verdict._replace(rows=[row for row in verdict.rows if row not in waiting])
    found = _explainer(verdict)(corpus, rest)
    if waiting:
        words = list(dict.fromkeys(word for words in waiting.values() for word in words))
        says = (
            "Words with a look-alike letter or a clitic boundary, in them or their usual spelling"
        )
        fix = Fix(
            "Settle that finding first. Any of these that is left then gets a fix of its own."
        )
        found.append(_about_words(corpus, says, words, fix))
    found = found or _any_failure(corpus, verdict)
    if verdict.notes:
        return [finding._replace(fixes=(Fix(verdict.notes),)) for finding in found]
    return found


def _waiting(
    corpus: MeasuredCorpus, verdict: ExpectationVerdict, respelt: set[str]
) -> dict[int, list[str]]:
    """Give the failing rows whose fix would name a respelt word, each with its words."""
    if _explainer(verdict) is _spelling_variants:
        words = zip(verdict.rows, _failed_words(corpus, verdict), strict=True)
        return {row: [w] for row, w in words if respelt & {w, corpus.usual_spellings[w]}}
    if _explainer(verdict) is _stray_letters:
        letters = list(corpus.characters)
        alike = {row: corpus.look_alikes.get(letters[row]) for row in verdict.rows}
        return {
            row: one.words for row, one in alike.items() if one and respelt.issuperset(one.words)
        }
    return {}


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
    found = [one for row in verdict.rows for one in of_row(corpus, verdict.table, row)]
    fixes = (
        advice.in_the_file("Correct the text"),
        Fix(f"Or change the expectation in `{suite}`."),
    )
    return [CorpusFinding(says, fixes, len(verdict.rows), found or [Occurrence("", [suite])])]


def _too_few(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    sources = corpus.account.sources
    fix = (
        "Add more text with `tonguetip add FILE --contributor NAME --consent publish`, or check "
        "the tier that was read and what cleaning dropped."
    )
    if any(source.consent == "private" or source.kind == "words" for source in sources):
        fix += (
            " Word lists and private text do not count, and a chat's messages are private until "
            "their sender gives it with `--consent publish`."
        )
    files = ", ".join(isolated(source.name) for source in sources[:5])
    if len(sources) > 5:
        files += " and others"
    says = (
        f"{verdict.observed:,} different {verdict.table} can be published, "
        f"and {verdict.kwargs['min_value']:.0f} are needed"
    )
    return [CorpusFinding(says, (Fix(fix),), 0, [Occurrence("", [files])])]


def _garbled(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    sources = (corpus.account.sources[row] for row in verdict.rows)
    return [
        CorpusFinding(
            "Garbled letters, so these passages were dropped",
            (advice.in_the_file("Retype them, or save the undamaged text over the file as UTF-8"),),
            step.count,
            [
                Occurrence(isolated(one.text), [place(corpus, source.file, one.place)])
                for one in step.examples
            ],
        )
        for source in sources
        if (step := source.removed.get("damaged"))
    ]


def _lost_letters(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    says = "A question mark inside a word, as when a letter could not be saved"
    letters = advice.as_yaml(corpus.orthography.letters.replace("?", "") + "?")
    fixes = (
        advice.in_the_file("Retype the letters, or save the undamaged text over the file as UTF-8"),
        advice.setting("If ? is a letter", "letters", letters),
    )
    found = [of_sentence(corpus, row) for row in verdict.rows]
    return [CorpusFinding(says, fixes, len(found), found)]


def _other_languages(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    fixes = (
        advice.in_the_file(
            "The keyboard learns these too. Delete from the file those that are in that language"
        ),
        advice.setting(
            "Or have sentences in that language dropped. With a few hundred words of any everyday "
            "text in it, all on one line, in place of TEXT",
            "contact_example",
            ">-\n    TEXT",  # this form needs no quoting
        ),
    )
    return [
        CorpusFinding(
            f"Sentences that look like {name}",
            fixes,
            len(rows),
            [of_sentence(corpus, row) for row in rows],
        )
        for name, rows in _rows_by(corpus, verdict, "other_language").items()
    ]


def _duplicates(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    repeats = list(_rows_by(corpus, verdict, "key").values())
    findings, copies = [], _copied_sources(corpus, repeats)
    for file, rows in copies.items():
        fix = Fix(
            f"To leave it out, find the entry with `file: {file}` in `{paths.REGISTER}`, and "
            "change its `exclude: false` to `exclude: true`."
        )
        name = isolated(corpus.source_names[file])
        says = f"Every sentence of {name} is in another file too, accents and punctuation aside"
        findings.append(
            CorpusFinding(says, (fix,), len(rows), [of_sentence(corpus, r) for r in rows])
        )
    fix = advice.in_the_file(
        "A repeat cannot flatter the test, and only makes its words likelier. If it is a mistake, "
        "delete it from the file"
    )
    for rows in repeats:
        rows = [row for row in rows if corpus.sentences[row].source not in copies]
        if len(rows) > 1:
            says = isolated(corpus.sentences[rows[0]].text)
            found = [Occurrence("", places(corpus, rows))]
            findings.append(CorpusFinding(says, (fix,), len(rows), found))
    return findings


def _copied_sources(corpus: MeasuredCorpus, repeats: list[list[int]]) -> dict[str, list[int]]:
    """Find sources that can all be left out with no sentence lost, each with its rows."""
    holders = {}  # for each repeated row, the sources that have its sentence
    for rows in repeats:
        holders.update(dict.fromkeys(rows, {corpus.sentences[row].source for row in rows}))
    by_source = defaultdict(list)
    for row, sentence in enumerate(corpus.sentences):
        by_source[sentence.source].append(row)
    copies, private = {}, {s.file for s in corpus.account.sources if s.private_words}
    for file, rows in reversed(by_source.items()):  # of two alike, the first stays
        if file not in private and all(len(holders.get(row, ())) > 1 for row in rows):
            copies[file] = rows
            for row in rows:
                holders[row].discard(file)
    return copies


def _look_alikes(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    failed = _failed_characters(corpus, verdict)
    usual = {rare: one.usual for rare, one in corpus.look_alikes.items() if rare in failed}
    ruled = {rare: usual[rare] for rare in usual if _may_change_everywhere(corpus, rare)}
    by_rules, by_all = str.maketrans(ruled), str.maketrans(usual)
    findings = []
    for rare in usual:
        alike, condition = corpus.look_alikes[rare], "If they are one letter"
        if rare in ruled:
            fix = advice.spelling_rule(condition, rare, alike.usual)
        else:  # a word gets one correction, which holds with another letter's rule and without
            olds = (old for word in alike.words for old in (word, word.translate(by_rules)))
            pairs = {old: old.translate(by_all) for old in olds}
            fix = advice.corrections(condition, pairs.items())
        says = (
            f"{_named(rare)} looks like {_named(alike.usual)}, "
            f"which is written {alike.usual_times:,} times"
        )
        findings.append(_about_words(corpus, says, alike.words, fix))
    return findings


def _may_change_everywhere(corpus: MeasuredCorpus, rare: str) -> bool:
    """Tell whether a look-alike is never right: not in another script's words, nor as a quote."""
    if rare in _QUOTATION_MARKS:
        return corpus.characters[rare] == sum(s.text.count(rare) for s in corpus.sentences)
    script = script_of(rare)
    is_foreign = script not in ("", script_of(corpus.look_alikes[rare].usual))
    return not is_foreign or all(len(scripts_of(w)) > 1 for w in corpus.words if rare in w)


def _clitic_boundaries(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    # `=` is not removed unasked, since some orthographies, such as Ainu's, write it.
    says = "= inside words, so the keyboard offers it and has a key for it"
    fixes = (
        advice.spelling_rule("If speakers write the parts as one word", "=", ""),
        advice.spelling_rule("Or, if they write them apart", "=", " "),
    )
    return [_about_words(corpus, says, _failed_words(corpus, verdict), *fixes)]


def _stray_letters(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    failed, groups = _failed_characters(corpus, verdict), defaultdict(list)
    for word, letters in corpus.foreign_letters.items():
        strays = [letter for letter in letters if letter in failed]
        if strays and corpus.script in scripts_of(word):
            groups[f"{_named(strays[0])} in a {corpus.script.title()} word"].append(word)
    return [_about_words(corpus, says, words, *_unwanted(words)) for says, words in groups.items()]


def _stray_words(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    groups = defaultdict(list)
    for word in _failed_words(corpus, verdict):
        if letters := corpus.foreign_letters.get(word):
            script = script_of(letters[0]).title()
            groups[f"{script} letters in {corpus.script.title()} text"].append(word)
    return [_about_words(corpus, says, words, *_unwanted(words)) for says, words in groups.items()]


def _spelling_variants(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    findings = []
    for word in _failed_words(corpus, verdict):
        usual = corpus.usual_spellings[word]
        says = (
            f"{isolated(word)} may be {isolated(usual)}, "
            f"which is written {corpus.lexicon[usual]:,} times"
        )
        findings.append(
            _about_words(corpus, says, [word], advice.corrections("If so", [(word, usual)]))
        )
    return findings


def _long_words(corpus: MeasuredCorpus, verdict: ExpectationVerdict) -> list[CorpusFinding]:
    says = f"Over {verdict.kwargs['max_value']:.0f} letters with no break"
    words = _failed_words(corpus, verdict)
    fixes = [advice.in_the_file("Put spaces, or U+200B, between the words in the file")]
    if 2 * len(words) < len(corpus.words):  # or too little would be left
        fixes.append(advice.blocking(words))
    return [_about_words(corpus, says, words, *fixes)]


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


def _unwanted(words: Sequence[str]) -> tuple[Fix, Fix]:
    """Advise on words whose right spelling, if they have one, only a speaker knows."""
    return advice.blocking(words), advice.in_the_file("Or correct them in the file")


def _about_words(
    corpus: MeasuredCorpus, says: str, words: Sequence[str], *fixes: Fix
) -> CorpusFinding:
    """Make one finding of some words, with the commonest first."""
    found = [
        of_word(corpus, word) for word in sorted(words, key=lambda word: -corpus.lexicon[word])
    ]
    return CorpusFinding(says, fixes, sum(corpus.lexicon[word] for word in words), found)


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
    return f"{isolated(shown)} (U+{ord(character):04X} {name})"
