"""The pages of a release, with everything that a user wrote escaped."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined


def render(template: str, tables: dict[str, Any], **more: Any) -> str:
    """`tables` is layout.json."""
    loader = PackageLoader("tonguetip.keyboard")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment.get_template(template).render(**tables, tables=tables, **more)
