"""Praat TextGrids, long or short."""

import re

from tonguetip.corpus.readers import limits
from tonguetip.corpus.readers.file import File, Tier
from tonguetip.corpus.readers.tiers import role_of
from tonguetip.corpus.readers.utterances import utterances
from tonguetip.errors import UserError

_SILENCES = ("sil", "sp", "spn", "<p:>", "#", "_", "")  # as forced aligners label them
# After a tier's name come its start, its end and its size, with labels in the long format.
_TIER_SIZE = re.compile(rb'"(?:Interval|Text)Tier"[^"]*".*"(?:\D++[\d.e+-]++){2}\D++(\d+)')


def read(file: File) -> list[Tier]:
    """Read each interval tier, without its silences."""
    from praatio import textgrid

    limits.check_size(file.path.stat().st_size, limits.TEXT_BYTES)
    grid = textgrid.openTextgrid(
        str(file.path), True, reportingMode="silence", duplicateNamesMode="rename"
    )
    tiers = []
    for tier in grid.tiers:
        if not isinstance(tier, textgrid.IntervalTier):
            continue
        # The Montreal Forced Aligner names a tier `Ana - words`.
        speaker, _, holding = tier.name.rpartition(" - ")
        holding, _, after = holding.partition("@")
        speaker = speaker or after
        intervals = [(a, b, text) for a, b, text in tier.entries if text not in _SILENCES]
        passages = utterances(intervals, tier.name, speaker)
        tiers.append(Tier(passages, tier.name, role_of(holding), speaker=speaker, family=holding))
    _check_complete(file, [len(tier.entries) for tier in grid.tiers])
    return tiers


def _check_complete(file: File, found: list[int]) -> None:
    """Refuse a file with fewer intervals than it states, which praatio reads without complaint."""
    content = file.path.read_bytes().replace(b"\0", b"")  # its keywords are ASCII, even in UTF-16
    tiers = re.search(rb"<exists>\D*(\d+)", content)
    sizes = [int(size) for size in _TIER_SIZE.findall(content)]
    if (
        not tiers
        or int(tiers[1]) != len(found)
        or len(sizes) < len(found)
        or sizes[-1:] > found[-1:]
    ):
        raise UserError("it stops before its last tier ends. Save it again from Praat.")
