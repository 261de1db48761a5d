"""The validate stage: check data/clean with Great Expectations, and write the corpus report."""

from pathlib import Path

from tonguetip import console
from tonguetip.consent.private_text import shared_phrases
from tonguetip.corpus.account import load_account
from tonguetip.corpus.records import Extra, Sentence, load_orthography, read_records
from tonguetip.corpus.settings import CorpusSettings
from tonguetip.corpus.validation.checks import count_words, run_checks
from tonguetip.corpus.validation.report import write_report
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import write_whole
from tonguetip.workspace import Workspace


def run(workspace: Workspace) -> None:
    console.say("Checking the corpus")
    validate(workspace.root, workspace.settings.corpus)
    write_whole(workspace.root / paths.VALIDATED, "yes")  # constant, so nothing else reruns


def validate(workspace: Path, corpus: CorpusSettings) -> None:
    account, orthography = load_account(workspace), load_orthography(workspace)
    sentences = read_records(workspace / paths.SENTENCES, Sentence)
    lexicon, first_seen = count_words(sentences, orthography)
    checks = run_checks(sentences, lexicon, first_seen, account, orthography, corpus)

    for extra in read_records(workspace / paths.WORD_LISTS, Extra):
        lexicon.setdefault(orthography.fold(extra.words[0]), 0)
    private = read_records(workspace / paths.PRIVATE_SENTENCES, Sentence)
    shared = shared_phrases(private, account, orthography, held_out=set())
    let_out = {word for extra in shared for word in extra.words}
    only_private = sorted(word for word in let_out if orthography.fold(word) not in lexicon)
    page = workspace / paths.CORPUS_REPORT
    write_report(page, corpus, account, orthography, checks, lexicon, only_private)

    failed = [check for check in checks if check.findings]
    for check in failed:
        if check.fatal:
            fault = check.findings[0]
            raise UserError(f"{fault.examples[0][1]}: {fault.says}. {fault.fix}. See {page}")
    if failed:
        titles = ", ".join(check.title.lower() for check in failed)
        console.say(f"To review in reports/corpus.html: {titles}")
