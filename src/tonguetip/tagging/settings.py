"""The `tagging` section of params.yaml."""

from tonguetip.section import Section


class TaggingSettings(Section):
    enabled: bool
