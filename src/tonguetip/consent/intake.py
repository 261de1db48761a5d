"""Taking in volunteers' files one by one. What cannot be taken goes to quarantine."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path

from tonguetip.consent.folders import folder_name
from tonguetip.consent.giving import Donation
from tonguetip.consent.outcomes import Outcome
from tonguetip.consent.register import Source, load_register, save_register
from tonguetip.consent.screening import Screen
from tonguetip.consent.sources import Sources, Withdrawn
from tonguetip.consent.store import outermost
from tonguetip.corpus.account import Consent
from tonguetip.corpus.readers import Reading, check_patterns_were_used
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.gathering import attachments, gathered, legible
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.workspace import Workspace


class NoConsent(UserError):
    """A file that is not a version of any source was given without a consent."""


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
    if not (folder := root / paths.INBOX / folder_name(name)).is_symlink():
        folder.mkdir(parents=True, exist_ok=True)
    if register.contributors.get(name) != consent:
        contributors = {**register.contributors, name: consent}
        save_register(root / paths.RAW, register.model_copy(update={"contributors": contributors}))
    return name, consent


class Intake:
    """Takes files into the corpus. Use it in a `with` block, at whose end they are saved.

    `unattended` is for the inbox: nobody has reviewed a chat, and the file will be deleted.
    With `only_again`, a file must be a version of one that was given before.
    """

    def __init__(
        self,
        workspace: Workspace,
        *,
        unattended: bool,
        trust: bool = False,
        only_again: bool = False,
    ) -> None:
        self._unattended, self._trust, self._only_again = unattended, trust, only_again
        self._screen = Screen(workspace, unattended=unattended)
        self.sources = Sources(workspace.root / paths.RAW, workspace.settings.corpus.tiers)
        self.outcomes = self.sources.outcomes
        self._archives: list[Path] = []
        self._unpacked = ExitStack()

    def __enter__(self) -> "Intake":
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        with self._unpacked:
            if not failure:
                self.sources.save(self._archives)

    def take(self, given: Sequence[Path], donation: Donation) -> None:
        """Add each file, folder or zip that passes the screening, and quarantine the others."""
        donation = replace(donation, unattended=self._unattended, trust=self._trust)
        if self._unattended and donation.consent == "publish":
            donation = replace(donation, consent=None)  # which keeps a chat private
        sent = attachments([File(path, legible(path.name)) for path in given if path.is_file()])
        self.outcomes += [Outcome("unread", f"{file.name} (sent in a chat).") for file in sent]
        unwanted = {file.path for file in sent}
        files = [f for path in given if path not in unwanted for f in self._files(path, donation)]
        self.sources.expect(files)
        offered = {}
        for file in files:
            try:
                screen = partial(self._check, file, donation)
                offered[file.name] = self.sources.add(file, donation, screen).offered
            except NoConsent:
                raise
            except Withdrawn as error:
                self.outcomes.append(Outcome("withdrawn", str(error)))
            except UserError as error:
                self.sources.hold(file, donation.contributor, str(error))
        if len(offered) == len(files):
            check_patterns_were_used(donation.tiers, offered)

    def _files(self, path: Path, donation: Donation) -> list[File]:
        if not path.exists() and (archive := outermost(path)):
            members = self._unpacked.enter_context(gathered([archive], donation.tiers, str))
            if found := [file for file in members if Path(file.origin) == path.resolve()]:
                return found
        whole, unread = File(path.resolve(), legible(path.name)), list[str]()
        try:
            files = self._unpacked.enter_context(gathered([path], donation.tiers, unread.append))
        except UserError as error:
            if not path.is_file():
                raise
            self.sources.hold(whole, donation.contributor, str(error))
            return []
        if unread and self._unattended:
            reason = f"{whole.name}: kept for what in it was not read: {unread[0]}."
            self.sources.hold(whole, donation.contributor, reason)
        elif unread:
            self.outcomes.append(Outcome("unread", f"{unread[0]}."))
        elif path.suffix.lower() == ".zip" and path.is_file():
            self._archives.append(path)
        return files

    def _check(
        self, file: File, donation: Donation, reading: Reading, replaced: Source | None
    ) -> None:
        if self._only_again and not replaced:
            raise NoConsent(
                f"{file.name}: this is new text, so nothing was added. Give it with --consent "
                "publish or --consent private, and with --contributor NAME unless it is your own."
            )
        if not self._trust:
            self._screen.check(file, reading, replaced, donation)
