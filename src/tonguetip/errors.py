"""The errors that users are meant to read."""


class UserError(Exception):
    """Something the user can put right. The message says where, what and how; no trace is shown."""


class Unfit(UserError):
    """No model is within the budgets and checks. The message has figures only, so it is logged."""


class TryAgain(UserError):
    """A stage changed what earlier stages must do, so the pipeline has to start again."""
