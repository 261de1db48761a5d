"""Each family's title, by its name."""

from tonguetip.models.families import FAMILIES

NAMES = {name: family.title for name, family in FAMILIES.items()}
