"""Taking in volunteers' files one by one. What cannot be taken goes to quarantine."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from tonguetip.consent import quarantine
from tonguetip.consent.folders import folder_name
from tonguetip.consent.register import Source, load_register, save_register
from tonguetip.consent.screening import Screen
from tonguetip.consent.sources import Donation, Sources, Withdrawn
from tonguetip.console import printable
from tonguetip.corpus.account import Consent
from tonguetip.corpus.readers import Reading, check_patterns_were_used
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.gathering import attachments, gathered, legible
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import content_hash
from tonguetip.workspace import Workspace

Fate = Literal["added", "known", "quarantined", "withdrawn", "unread"]
_HEADS = {"added": "Added ", "quarantined": "In quarantine: ", "unread": "Not read: "}


class Outcome(NamedTuple):
    fate: Fate
    says: str

    def __str__(self) -> str:
        return "\n  ".join(map(printable, f"{_HEADS.get(self.fate, '')}{self.says}".splitlines()))


def record_consent(
    root: Path, name: str, consent: Consent, *, may_widen: bool
) -> tuple[str, Consent]:
    """Record the consent for a person's inbox, and give their name and consent as recorded.

    Without `may_widen` a private inbox stays so: publishing one file does not publish the next.
    """
    register = load_register(root / paths.RAW)
    name = register.contributor(name) or " ".join(name.split())
    if not may_widen and register.contributors.get(name) == "private":
        consent = "private"
    (root / paths.INBOX / folder_name(name)).mkdir(parents=True, exist_ok=True)
    if register.contributors.get(name) != consent:
        contributors = {**register.contributors, name: consent}
        save_register(root / paths.RAW, register.model_copy(update={"contributors": contributors}))
    return name, consent


class Intake:
    """Takes files into the corpus. Use it in a `with` block, at whose end they are saved.

    `unattended` is for the inbox: nobody has reviewed a chat, and the file will be deleted.
    """

    def __init__(self, workspace: Workspace, *, unattended: bool, trust: bool = False) -> None:
        self._root, self._unattended, self._trust = workspace.root, unattended, trust
        self._screen = Screen(workspace)
        self.sources = Sources(self._root / paths.RAW, workspace.settings.corpus.tiers)
        self.outcomes: list[Outcome] = []
        self._taken: set[str] = set()
        self._unpacked = ExitStack()

    def __enter__(self) -> "Intake":
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        with self._unpacked:
            if not failure and self._taken:
                self.sources.save()
                quarantine.release(self._root, self._taken)

    def take(self, given: Sequence[Path], donation: Donation) -> None:
        """Add each file, folder or zip that passes the screening, and quarantine the others."""
        sent = attachments([File(path, legible(path.name)) for path in given if path.is_file()])
        self.outcomes += [Outcome("unread", f"{file.name} (sent in a chat).") for file in sent]
        given = [path for path in given if path not in {file.path for file in sent}]
        files = [file for path in given for file in self._files(path, donation)]
        self.sources.expect(files)
        offered = {}
        for file in files:
            try:
                offered[file.name] = self._add(file, donation)
            except Withdrawn as error:
                self.outcomes.append(Outcome("withdrawn", str(error)))
            except UserError as error:
                self.hold(file, donation.contributor, str(error))
        tiers = {name: reading.offered for name, reading in offered.items() if reading}
        if len(offered) == len(files):
            check_patterns_were_used(donation.tiers, tiers)

    def hold(self, file: File, contributor: str, reason: str) -> None:
        """Put a file in quarantine, unless its text was withdrawn."""
        if content_hash(file.path) in self.sources.register.withdrawn:
            self.outcomes.append(Outcome("withdrawn", f"{file.name}: this text was withdrawn."))
        else:
            quarantine.hold(self._root, file, contributor, reason)
            self.outcomes.append(Outcome("quarantined", reason))

    def _files(self, path: Path, donation: Donation) -> list[File]:
        whole, unread = File(path.resolve(), legible(path.name)), list[str]()
        try:
            files = self._unpacked.enter_context(gathered([path], donation.tiers, unread.append))
        except UserError as error:
            if not path.is_file():
                raise
            self.hold(whole, donation.contributor, str(error))
            return []
        if unread and self._unattended:
            reason = f"{whole.name}: kept for what in it was not read: {unread[0]}."
            self.hold(whole, donation.contributor, reason)
        elif unread:
            self.outcomes.append(Outcome("unread", f"{unread[0]}."))
        return files

    def _add(self, file: File, donation: Donation) -> Reading | None:
        known, reading = self.sources.holding(file), None
        if not known or not self._unattended:
            if self._unattended and donation.consent == "publish":
                donation = replace(donation, consent=None)  # which keeps a chat private
            reading = self.sources.add(file, donation, partial(self._check, file))
        now = self.sources.holding(file)
        assert now
        if known == now:
            self.outcomes.append(Outcome("known", f"{file.name} is in the corpus already."))
        else:
            says = f"{file.name}, from {now.contributor}, with consent: {now.consent}."
            self.outcomes.append(Outcome("added", says))
        self._taken.add(content_hash(file.path))
        return reading

    def _check(self, file: File, reading: Reading, replaced: Source | None) -> None:
        if not self._trust:
            self._screen.check(file, reading, replaced)
