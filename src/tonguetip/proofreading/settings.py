"""The `proofreading` section of params.yaml."""

from tonguetip.section import Section


class ProofreadingSettings(Section):
    enabled: bool
