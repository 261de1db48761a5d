"""The `morphology` section of params.yaml."""

from tonguetip.section import Section


class MorphologySettings(Section):
    enabled: bool
