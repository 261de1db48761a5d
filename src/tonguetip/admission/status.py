"""`tonguetip status`: what has come in, what waits, and what was decided."""

from tonguetip.admission.lacks import lacks
from tonguetip.admission.summary import CHANGED, LACKS, WAITS, listed
from tonguetip.consent import inbox, quarantine
from tonguetip.consent.originals import changed_originals
from tonguetip.consent.register import STORE, load_register
from tonguetip.corpus.account import load_account
from tonguetip.corpus.description import described
from tonguetip.releasing import history
from tonguetip.storage import paths
from tonguetip.workspace import Workspace


def status(workspace: Workspace) -> str:
    root = workspace.root
    register = load_register(root / paths.RAW)
    is_read = (root / paths.ACCOUNT).exists()
    read = {source.file: source for source in load_account(root).sources} if is_read else {}
    sources = [described(source) for file, source in read.items() if not file.startswith(STORE)]
    for source in register.sources:
        found = read.get(source.file)
        if found and not source.exclude and found.consent == source.consent:
            sources.append(described(found))
        else:
            state = "excluded" if source.exclude else "waiting for `tonguetip retrain`"
            notes = [source.consent, source.contributor and f"from {source.contributor}"]
            sources.append(f"{source.name}: {state} ({'; '.join(filter(None, notes))})")
    sections = {
        "Sources": sources,
        "Related text and analyses": [
            f"{claim.file} ({claim.consent}; from {', '.join(claim.givers) or 'you'})"
            for claim in register.claims
        ],
        "Speakers": sorted({name for source in read.values() for name in source.speakers}),
        "Consent for the inbox": [f"{n}: {c}" for n, c in register.contributors.items()],
        "Inbox": [str(path.relative_to(root)) for path in inbox.waiting(root)]
        + inbox.ignored(root),
        "Quarantine": [
            f"{file.path.relative_to(root)}\n{file.reason}" for file in quarantine.held(root)
        ],
        "Champion": [_champion(workspace)],
        LACKS: lacks(workspace),
        CHANGED: changed_originals(root),
        "History": [
            f"{d.when[:16].replace('T', ' ')} UTC  {d.title}  {d.release}\n{d.reason}"
            for d in history.decisions(root)
        ],
    }
    lines = []
    for title, entries in sections.items():
        lines += listed(title, entries) or (["Quarantine: empty"] if title == "Quarantine" else [])
    if history.waiting(root):
        lines.append(WAITS)
    if (root / paths.UNFINISHED_PURGE).exists():
        lines.append("A withdrawal was interrupted. Run `tonguetip retrain` to finish it.")
    return "\n".join(lines)


def _champion(workspace: Workspace) -> str:
    champion = history.champion(workspace.root)
    if not champion:
        return "none yet. Run `tonguetip retrain`"
    figures = champion.verified().figures
    line = (
        f"{champion.name}: {figures['family']}, {champion.lineage.words:,} words, "
        f"{figures['test']['keys_saved']:.1f}% of key presses saved, "
        f"{figures['shipped']['size_mb']:.2f} MB"
    )
    if history.waiting(workspace.root):
        line += "\nIt is not released yet."
    elif not champion.is_copied_to(workspace.root / paths.RELEASE):
        line += "\nrelease/ is not a copy of it. `tonguetip retrain` makes it one."
    return line
