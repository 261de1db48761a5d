"""The validate stage: check data/clean with Great Expectations, and write the corpus report."""

from tonguetip import console
from tonguetip.consent.private_text import shared_phrases
from tonguetip.consent.word_counts import listed_words
from tonguetip.corpus.records import Extra, Sentence, read_records
from tonguetip.corpus.validation.findings import explain
from tonguetip.corpus.validation.report import write_report
from tonguetip.corpus.validation.suite import write_default_suites
from tonguetip.corpus.validation.tables import MeasuredCorpus
from tonguetip.corpus.validation.verdicts import run_suites
from tonguetip.corpus.validation.word_list import WordList, word_list
from tonguetip.errors import UserError
from tonguetip.models.model import Material
from tonguetip.models.text import Text
from tonguetip.storage import paths
from tonguetip.storage.files import write_whole
from tonguetip.workspace import Workspace


def run(workspace: Workspace) -> None:
    console.say("Checking the corpus")
    validate(workspace)
    write_whole(workspace.root / paths.VALIDATED, "yes")  # constant, so nothing else reruns


def validate(workspace: Workspace) -> None:
    """Measure the corpus, run the suites and write the report. A critical failure then raises."""
    root, settings = workspace.root, workspace.settings
    write_default_suites(root)
    letters = settings.orthography.letters or ""
    corpus = MeasuredCorpus(root, workspace.blocked(), workspace.approved(), letters)
    checks = explain(corpus, run_suites(root, corpus.tables, settings.corpus.min_sentences))
    write_report(root, settings.corpus, corpus, checks, _word_list(workspace, corpus))

    for check in checks:
        if check.fatal:
            fault, page = check.findings[0], root / paths.CORPUS_REPORT
            place, fix = fault.occurrences[0].places[0], fault.fixes[0]
            told = [f"{place}: {fault.says}. {fix.says}", fix.lines, f"See {page}"]
            raise UserError("\n".join(filter(None, told)))
    if titles := ", ".join(check.title.lower() for check in checks if check.findings):
        console.say(f"To review in {paths.CORPUS_REPORT}: {titles}")


def _word_list(workspace: Workspace, corpus: MeasuredCorpus) -> WordList:
    """List the lexicon that a model of all this text has."""
    root, orthography, settings = workspace.root, corpus.orthography, workspace.settings
    listed = listed_words(read_records(root / paths.WORD_LISTS, Extra), corpus.account, orthography)
    private = read_records(root / paths.PRIVATE_SENTENCES, Sentence)
    shared = shared_phrases(private, corpus.account, orthography, held_out=set())
    text = Text.of((sentence.text for sentence in corpus.sentences), orthography, listed + shared)
    blocked, only = frozenset(workspace.blocked()), settings.words.approved_only
    lexicon = Material(
        text,
        orthography,
        settings.budget.size,
        blocked=blocked,
        approved=frozenset(corpus.approved),
        approved_only=only,
    ).lexicon
    return word_list(
        corpus,
        dict(zip(lexicon.words, lexicon.forms, strict=True)),
        {*corpus.uses, *corpus.approved, *(orthography.fold(extra.words[0]) for extra in listed)},
        blocked,
        approved_only=only,
    )
