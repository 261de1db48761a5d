"""The validate stage: check data/clean with Great Expectations, and write the corpus report."""

from pathlib import Path

from tonguetip import console
from tonguetip.consent.private_text import shared_phrases
from tonguetip.corpus.records import Extra, Sentence, read_records
from tonguetip.corpus.settings import CorpusSettings
from tonguetip.corpus.validation.findings import explain
from tonguetip.corpus.validation.report import write_report
from tonguetip.corpus.validation.suite import write_default_suites
from tonguetip.corpus.validation.tables import MeasuredCorpus
from tonguetip.corpus.validation.verdicts import run_suites
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import write_whole
from tonguetip.workspace import Workspace


def run(workspace: Workspace) -> None:
    console.say("Checking the corpus")
    validate(workspace.root, workspace.settings.corpus)
    write_whole(workspace.root / paths.VALIDATED, "yes")  # constant, so nothing else reruns


def validate(root: Path, settings: CorpusSettings) -> None:
    """Measure the corpus, run the suites and write the report. A critical failure then raises."""
    write_default_suites(root)
    corpus = MeasuredCorpus(root)
    checks = explain(corpus, run_suites(root, corpus.tables, settings.min_sentences))

    orthography, lexicon = corpus.orthography, corpus.lexicon.copy()
    for extra in read_records(root / paths.WORD_LISTS, Extra):
        lexicon.setdefault(orthography.fold(extra.words[0]), 0)
    private = read_records(root / paths.PRIVATE_SENTENCES, Sentence)
    shared = shared_phrases(private, corpus.account, orthography, held_out=set())
    shipped = {word for extra in shared for word in extra.words}
    only_private = sorted(word for word in shipped if orthography.fold(word) not in lexicon)
    page = root / paths.CORPUS_REPORT
    write_report(page, settings, corpus.account, orthography, checks, lexicon, only_private)

    for check in checks:
        if check.fatal:
            fault = check.findings[0]
            raise UserError(f"{fault.examples[0][1]}: {fault.says}. {fault.fix}. See {page}")
    if titles := ", ".join(check.title.lower() for check in checks if check.findings):
        console.say(f"To review in {paths.CORPUS_REPORT}: {titles}")
