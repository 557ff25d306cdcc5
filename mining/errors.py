"""Errors that a user can mend. Each message names the cause and the remedy."""


class MiningError(ValueError):
    """The base of every error that Stepmine expects."""


class InputError(MiningError):
    """Data or a typed answer cannot be read."""


class SettingError(MiningError):
    """A threshold or another setting makes no sense."""


class LimitError(MiningError):
    """The job is past a stated limit."""
