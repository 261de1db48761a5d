"""The corpus as it stands now, with the review applied: what ingest stores and a sheet lists."""

from typing import NamedTuple

from tonguetip.corpus.account import Account
from tonguetip.corpus.cleaning.rules import Rules
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.records import Extra, Sentence
from tonguetip.review.outcome import Outcome
from tonguetip.review.usage import Usage


class ReviewedCorpus(NamedTuple):
    published: list[Sentence]
    private: list[Sentence]
    listed: list[Extra]  # the words of published word lists
    shared: list[Extra]  # the words of private text that may ship
    account: Account
    orthography: Orthography
    rules: Rules
    outcome: Outcome
    usage: Usage
