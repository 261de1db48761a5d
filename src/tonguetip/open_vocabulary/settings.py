"""The `open_vocabulary` section of params.yaml."""

from tonguetip.section import Section


class OpenVocabularySettings(Section):
    enabled: bool
