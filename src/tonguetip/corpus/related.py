"""The `related` section of params.yaml."""

from tonguetip.section import Section


class RelatedSettings(Section):
    pass
