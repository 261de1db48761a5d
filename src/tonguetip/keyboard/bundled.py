"""The built code that keyboards carry, made from apps/."""

from pathlib import Path

HOSTS = Path(__file__).with_name("hosts")
