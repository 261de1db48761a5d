"""What ingest took from each source and what it left out: data/clean/account.json."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from tonguetip.corpus.readers.file import Kind
from tonguetip.storage import paths

Consent = Literal["publish", "private"]


class RemovedText(BaseModel):
    """One example of what a cleaning step removed."""

    text: str  # empty if it is private
    place: str


class StepAccount(BaseModel):
    """What one cleaning step removed from one source."""

    count: int
    examples: list[RemovedText]


class SourceAccount(BaseModel):
    """What was taken from one source, and what was removed."""

    id: str
    file: str
    name: str
    contributor: str
    consent: Consent
    kind: Kind
    tiers: list[str]
    speakers: list[str]
    sentences: int
    words: int
    private_words: int = 0  # of those; in a chat, some senders may have agreed and some not
    removed: dict[str, StepAccount]  # by the keys of `cleaning.STEPS`


class Account(BaseModel):
    sources: list[SourceAccount]


def load_account(workspace: Path) -> Account:
    """Read the account that the last ingest wrote."""
    return Account.model_validate_json((workspace / paths.ACCOUNT).read_bytes())
