"""What went into the keyboard, in words."""

from pathlib import Path

from tonguetip.console import printable
from tonguetip.corpus.account import SourceAccount, load_account
from tonguetip.corpus.records import Extra, read_records
from tonguetip.storage import paths


def describe_sources(workspace: Path) -> str:
    """List the sources and speakers that went in, for the owner to check before sharing."""
    sources = load_account(workspace).sources
    lines = ["Sources:", *(f"  {described(source)}" for source in sources)]
    if speakers := sorted({name for source in sources for name in source.speakers}):
        lines.append(f"Speakers: {', '.join(speakers)}")
    register = workspace / paths.REGISTER
    if register.exists():
        lines.append(f"To leave out a file or a speaker, edit {register} and retrain.")
    if private := sum(source.private_words for source in sources):
        extras = read_records(workspace / paths.EXTRAS, Extra)
        shared = [extra for extra in extras if extra.private]
        words = [extra for extra in shared if len(extra.words) == 1]
        lines += [
            f"Private text: {sum(word.times for word in words):,} of its {private:,} words were "
            f"used, as {len(words):,} different words and {len(shared) - len(words):,} short "
            "phrases that two contributors wrote separately. The rest was held back.",
            "The corpus report lists those that no published text has: look there for names.",
            "Once all its writers have reviewed a file and agree, `tonguetip add` it again with "
            "--consent publish and its --contributor. In a chat, each sender does so.",
        ]
    return "\n".join(printable(line) for line in lines)


def described(source: SourceAccount) -> str:
    """Describe one source in a line: its name, size, consent and tiers."""
    size = "" if source.kind == "words" else f"{source.sentences:,} sentences, "
    notes = [
        consent_of(source),
        source.contributor and f"from {source.contributor}",
        ", ".join(source.tiers) and f"read from {', '.join(source.tiers)}",
    ]
    return f"{source.name}: {size}{source.words:,} words ({'; '.join(filter(None, notes))})"


def consent_of(source: SourceAccount) -> str:
    """Say what became of a source's words. Each sender of a chat agrees only for their own."""
    if source.kind != "chat" or not source.words:
        return source.consent
    if 0 < source.private_words < source.words:
        return f"publish, but for {source.private_words:,} words of senders who have not agreed"
    return "private" if source.private_words else "publish"
