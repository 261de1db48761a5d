"""Praat TextGrids, long or short."""

from tonguetip.corpus import limits
from tonguetip.corpus.readers.file import File, Tier
from tonguetip.corpus.readers.tiers import role_of
from tonguetip.corpus.readers.utterances import utterances
from tonguetip.errors import UserError

_SILENCES = ("sil", "sp", "spn", "<p:>", "#", "_", "")  # as forced aligners label them


def read(file: File) -> list[Tier]:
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
    # praatio reads a file that was cut short without complaint.
    if not file.path.read_bytes()[-200:].replace(b"\0", b"").rstrip().endswith((b'"', b"0")):
        raise UserError("it stops in the middle of a tier. Save it again from Praat.")
    return tiers
