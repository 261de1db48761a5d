"""The one error that users are meant to read."""


class UserError(Exception):
    """Something the user can put right. The message says where, what and how; no trace is shown."""
