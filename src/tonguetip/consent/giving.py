"""What it means to give a file that someone has given before: whose it is, and who may publish."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from tonguetip.consent.register import Given, plain
from tonguetip.consent.writers import EVERYONE
from tonguetip.corpus.account import Consent

G = TypeVar("G", bound=Given)
_TERMS = set(Given.model_fields)


@dataclass(frozen=True)
class Donation:
    """Who gives some files, and how. With no `consent`, a chat is private and the rest is not."""

    contributor: str = ""
    consent: Consent | None = None
    terms: str = ""
    tiers: Sequence[str] = ()
    trust: bool = False  # a person has seen why a file would be held, and wants it all the same
    unattended: bool = False  # from the inbox: nobody is there, and the file will be deleted

    @property
    def name(self) -> str:
        return " ".join(self.contributor.split())

    def is_by(self, *names: str) -> bool:
        return plain(self.contributor) in map(plain, names)


def given_again(old: G, donation: Donation, *, is_chat: bool = False) -> G:
    """Record one more giving of a file. Private wins, and only its own giver can undo it.

    A file that was nobody's becomes the giver's. In a chat, each decides for their own messages.
    """
    name, consent, now = donation.name, donation.consent, old.model_dump(include=_TERMS)

    def listed(key: str, is_in: bool) -> None:
        others = tuple(other for other in now[key] if not donation.is_by(other))
        if not is_in or others == now[key]:
            now[key] = (*others, name) if is_in else others

    if name and not old.contributor and not donation.unattended:
        now["contributor"] = name
        for key in ("also_from", "agreed", "withheld_by"):
            listed(key, False)
    is_theirs = donation.is_by(now["contributor"])
    if name and not is_theirs:
        listed("also_from", True)
        if consent:
            listed("agreed", is_chat and consent == "publish")
            listed("withheld_by", consent == "private")
    if consent == "private":
        now["agreed"] = tuple(other for other in now["agreed"] if name and other != EVERYONE)
        if is_theirs or not name or not is_chat:
            now["consent"] = "private"
    elif consent and is_theirs and (is_chat or not now["withheld_by"]):
        now["consent"] = "publish"
    speaks_for_all = is_chat and not name and consent == now["consent"] == "publish"
    if speaks_for_all and not now["withheld_by"] and EVERYONE not in now["agreed"]:
        now["agreed"] += (EVERYONE,)
    if donation.terms and (is_theirs or not name):
        now["terms"] = donation.terms
    elif donation.terms and donation.terms not in old.terms:
        now["terms"] = "; ".join(filter(None, [old.terms, f"{name}: {donation.terms}"]))
    return old.model_copy(update=now)


def consent_of(given: Given, donation: Donation) -> Consent:
    """Give the consent that holds for one giver's share of a file."""
    if donation.is_by(*given.withheld_by):
        return "private"
    return "publish" if donation.is_by(*given.agreed) else given.consent


def standing(before: Given, now: Given, donation: Donation, *, is_chat: bool = False) -> list[str]:
    """Say what giving a file again has changed, and why anything that was asked was not done."""
    said, name = [], donation.name
    is_second = bool(name) and not donation.is_by(now.contributor)
    if now.contributor != before.contributor:
        said.append(f"It is now {now.contributor}'s, with consent: {now.consent}.")
    elif now.consent != before.consent:
        said.append(f"Its consent is now: {now.consent}.")
    if is_second:
        first = now.contributor or "The workspace's owner"
        said.append(f"{first} gave it first. {name} is recorded too, and can withdraw it.")
    if is_second and is_chat:
        theirs = "may be published" if donation.is_by(*now.agreed) else "are private"
        said.append(f"{name}'s own messages {theirs}.")
    elif now.consent == "private" and donation.consent == "publish":
        deciders = " and then by ".join([*now.withheld_by, now.contributor or "the owner"])
        said.append(f"It stays private until it is given with --consent publish by {deciders}.")
    elif now.consent != before.consent and is_second:
        said.append("It is private for everyone, since private wins.")
    elif now.withheld_by and donation.consent == "publish" and not name:
        said.append(f"{' and '.join(now.withheld_by)} gave it as private, so not all agree.")
    if now.terms != before.terms:
        said.append("The terms are recorded.")
    return said
